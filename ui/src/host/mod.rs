//! The UI's only door to the platform.

mod browser;
mod history;
mod indexed;
mod local;
mod outbox;
mod tauri;
mod worker;

use dots_engine::questions::AnyQuestion;
use dots_state::library::Theme;
use dots_state::matchup::Matchup;
use dots_state::play::Event;
use dots_state::storage::Store;
use serde_json::Value;
use sycamore::web::window;
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

pub use dots_state::storage::{Pending, Refused};
pub use history::History;

/// What became of an export.
pub enum Export {
    Written,
    /// A browser never tells whether a download arrived.
    Downloading,
    Declined,
}

/// What goes to the system's share sheet.
pub enum Shared {
    Text(String),
    /// The JSON of an export.
    File(String),
    /// A PNG file. Where there is no share sheet, it is saved.
    Picture(Vec<u8>),
}

/// News of the page's offline copy.
pub enum Release {
    /// There is one now.
    Kept,
    /// It has a later release than this page, which goes on with its own files.
    Newer,
}

pub trait Host {
    fn store(&self) -> &dyn Store;

    /// Asks that what is stored is never cleared to make room, and tells whether that is so.
    fn protect_store(&self) -> Pending<bool> {
        ready(true)
    }

    /// Searches off the page's thread, for the JSON of its answer. Searches are numbered upward, and a new one ends the last.
    fn think(&self, number: u32, question: &AnyQuestion) -> Pending<Result<Value, Refused>>;
    fn cancel(&self, number: u32);

    fn copy(&self, text: String) -> Pending<Result<(), Refused>>;
    fn export(&self, json: String) -> Pending<Result<Export, Refused>>;
    fn has_share_sheet(&self) -> bool;
    /// Tells whether it went anywhere, which it has not if the player closed the sheet.
    fn share(&self, shared: Shared) -> Pending<Result<bool, Refused>>;
    fn can_print(&self) -> bool {
        true
    }

    fn buzz(&self, strong: bool);

    /// On the system's bars around the page.
    fn show_theme(&self, _theme: Theme) {}

    /// Whether searches fail here because the browser is too old for them.
    fn is_too_old_to_search(&self) -> bool {
        false
    }

    /// Whether the sound device may be opened before it is needed. That can hang WebKitGTK.
    fn opens_sound_early(&self) -> bool {
        false
    }

    /// The page's address without its query, where it has one that others can open.
    fn site(&self) -> Option<String> {
        None
    }

    /// The settings that the page's address asks for.
    fn link(&self) -> Option<Matchup> {
        None
    }

    /// Has `open` told of each link that the system hands to the app, from the one that started it on.
    fn follow_links(&self, _open: Box<dyn Fn(String)>) {}

    /// Whether a start returns to the screen that was last open. A new tab does not.
    fn is_installed(&self) -> bool {
        true
    }

    /// What this tab, of several, noted for itself before it was reloaded.
    fn bookmark(&self) -> Option<String> {
        None
    }

    fn set_bookmark(&self, _json: &str) {}

    /// Makes the offline copy, where the page needs one, and keeps that up to date.
    fn follow_releases(&self, _report: Box<dyn Fn(Release)>) {}

    /// Called once the first screen is up, with a way to report what happens outside the page.
    fn connect(&'static self, _report: Box<dyn Fn(Event)>) {}
}

/// The host lives as long as the page.
pub fn detect() -> &'static dyn Host {
    if js_sys::Reflect::has(&js_sys::global(), &"__TAURI__".into()) == Ok(true) {
        tauri::Tauri::start()
    } else {
        Box::leak(Box::<browser::Browser>::default())
    }
}

/// One of the page's own files.
pub async fn fetch_text(file: &str) -> Result<String, Refused> {
    let response: Response = JsFuture::from(window().fetch_with_str(file)).await.map_err(|_| Refused)?.into();
    let text = response.text().ok().filter(|_| response.ok()).ok_or(Refused)?;
    JsFuture::from(text).await.ok().and_then(|text| text.as_string()).ok_or(Refused)
}

fn ready<T: 'static>(value: T) -> Pending<T> {
    Box::pin(std::future::ready(value))
}
