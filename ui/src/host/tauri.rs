//! The host inside the app: each call is a Tauri command.

use std::rc::Rc;

use dots_engine::questions::AnyQuestion;
use dots_state::library::Theme;
use dots_state::storage::{File, PageName, Store};
use gloo_events::EventListener;
use js_sys::{JSON, Promise, Reflect};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use sycamore::web::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::{Export, Host, Pending, Refused, Shared};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["__TAURI__", "core"])]
    fn invoke(command: &str, arguments: JsValue) -> Result<Promise, JsValue>;
}

/// Sends the command at once, so that commands leave in the order they were called.
fn call<T: DeserializeOwned>(command: &str, arguments: &Value) -> Pending<Result<T, Refused>> {
    let sent = JSON::parse(&arguments.to_string()).and_then(|arguments| invoke(command, arguments));
    Box::pin(async {
        let reply =
            async { JSON::stringify(&JsFuture::from(sent?).await?) }.await.map_err(|_: JsValue| Refused)?;
        serde_json::from_str(&reply.as_string().ok_or(Refused)?).map_err(|_| Refused)
    })
}

/// For commands whose failure changes nothing for the player.
fn tell(command: &str, arguments: &Value) {
    let sent = call::<()>(command, arguments);
    spawn_local(async { sent.await.unwrap_or_default() });
}

pub struct Tauri;

impl Tauri {
    pub fn start() -> &'static Self {
        tell("restart", &json!({}));
        &Self
    }
}

impl Store for Tauri {
    fn read(&self, file: File) -> Pending<Result<Option<String>, Refused>> {
        call("read", &json!({ "file": file }))
    }

    fn write_save(&self, json: String, keeps_previous: bool) -> Pending<Result<(), Refused>> {
        call("write_save", &json!({ "json": json, "keepsPrevious": keeps_previous }))
    }

    fn pages(&self) -> Pending<Result<Vec<PageName>, Refused>> {
        call("pages", &json!({}))
    }

    fn add_pages(&self, pages: Vec<(PageName, String)>, replaced: Vec<File>) -> Pending<Result<(), Refused>> {
        call("add_pages", &json!({ "pages": pages, "replaced": replaced }))
    }

    fn set_aside(&self, file: File) -> Pending<Result<(), Refused>> {
        call("set_aside", &json!({ "file": file }))
    }

    fn erase(&self) -> Pending<Result<(), Refused>> {
        call("erase", &json!({}))
    }
}

impl Host for Tauri {
    fn store(&self) -> &dyn Store {
        self
    }

    fn think(&self, number: u32, question: &AnyQuestion) -> Pending<Result<Value, Refused>> {
        call("think", &json!({ "number": number, "question": question }))
    }

    fn cancel(&self, number: u32) {
        tell("cancel", &json!({ "number": number }));
    }

    fn copy(&self, text: String) -> Pending<Result<(), Refused>> {
        call("copy", &json!({ "text": text }))
    }

    fn export(&self, json: String) -> Pending<Result<Export, Refused>> {
        let is_written = call("export", &json!({ "json": json }));
        Box::pin(async { Ok(if is_written.await? { Export::Written } else { Export::Declined }) })
    }

    fn has_share_sheet(&self) -> bool {
        Reflect::get(&js_sys::global(), &"HAS_SHARE_SHEET".into()).is_ok_and(|has| has.is_truthy())
    }

    fn share(&self, shared: Shared) -> Pending<Result<bool, Refused>> {
        match shared {
            Shared::Text(text) => call("share_text", &json!({ "text": text })),
            Shared::File(json) => call("share_file", &json!({ "json": json })),
            Shared::Picture(png) => call("share_picture", &json!({ "png": png })),
        }
    }

    fn follow_links(&self, open: Box<dyn Fn(String)>) {
        let open: Rc<dyn Fn(String)> = open.into();
        let take = move || {
            let (link, open) = (call::<Option<String>>("take_link", &json!({})), Rc::clone(&open));
            spawn_local(async move { link.await.into_iter().flatten().for_each(&*open) });
        };
        take();
        EventListener::new(&window(), "link", move |_| take()).forget();
    }

    /// A phone's web view has no print dialog.
    fn can_print(&self) -> bool {
        !self.has_share_sheet()
    }

    fn show_theme(&self, theme: Theme) {
        tell("show_theme", &json!({ "theme": theme }));
    }

    fn buzz(&self, strong: bool) {
        tell("buzz", &json!({ "strong": strong }));
    }
}
