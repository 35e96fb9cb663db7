//! The UI's only door to the platform.

mod browser;
mod tauri;
mod worker;

use std::pin::Pin;

use dots_engine::protocol::{Answer, Request};
use dots_engine::session::{Event, Saved, Settings, Trouble};

pub type Pending<T> = Pin<Box<dyn Future<Output = T>>>;

/// The platform said no. Each caller knows what to tell the player.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Refused;

pub trait Host {
    fn load(&self) -> Pending<(Saved, Option<Trouble>)>;
    fn save(&self, saved: Saved) -> Pending<Result<(), Refused>>;
    fn erase(&self) -> Pending<Result<(), Refused>>;

    /// Searches off the page's thread. Searches are numbered upward, and a new one ends the last.
    fn think(&self, number: u32, request: &Request) -> Pending<Result<Answer, Refused>>;
    fn cancel(&self, number: u32);

    fn copy(&self, text: String) -> Pending<Result<(), Refused>>;
    /// Hands the player a file, and tells whether they took it.
    fn export(&self, json: String) -> Pending<Result<bool, Refused>>;
    fn buzz(&self, strong: bool);

    /// Whether the sound device may be opened before it is needed. That can hang WebKitGTK.
    fn opens_sound_early(&self) -> bool {
        false
    }

    /// The page's address, where it has one that others can open.
    fn address(&self) -> Option<String> {
        None
    }

    fn show_in_address(&self, _settings: Settings) {}

    /// Called once the first screen is up, with a way to report what happens outside the page.
    fn connect(&self, _report: Box<dyn Fn(Event)>) {}
}

/// The host lives as long as the page.
pub fn detect() -> &'static dyn Host {
    if js_sys::Reflect::has(&js_sys::global(), &"__TAURI__".into()) == Ok(true) {
        &tauri::Tauri
    } else {
        Box::leak(Box::<browser::Browser>::default())
    }
}

fn ready<T: 'static>(value: T) -> Pending<T> {
    Box::pin(std::future::ready(value))
}
