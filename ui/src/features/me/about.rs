//! The version, and the licences of all that the game ships.

use sycamore::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::host::fetch_text;
use crate::widgets::icons::Icon;

pub fn sheet() -> View {
    let licences = create_signal(String::new());
    spawn_local(async move {
        let text = fetch_text("licences.txt").await.unwrap_or_else(|_| t!("load-failed"));
        // The sheet may have been closed meanwhile.
        if licences.is_alive() {
            licences.set(text);
        }
    });
    let chevron = Icon::DOWN.view();
    view! {
        p { b { (t!("title")) } small("data-figure"="version") { (t!("version", version = env!("CARGO_PKG_VERSION"))) } }
        p(class="note") { (t!("data-note")) }
        details {
            summary("data-action"="privacy") { (t!("privacy")) (Icon::DOWN.view()) }
            div(class="prose") { (t!("privacy-policy").lines().map(String::from).map(|words| view! { p { (words) } }).collect::<Vec<_>>()) }
        }
        details {
            summary("data-action"="licences") { (t!("licences")) (chevron) }
            // It is focusable so that a keyboard can scroll it.
            div(class="licences raised", lang="en", tabindex="0") { (licences.get_clone()) }
        }
    }
}
