//! Keeps the keyboard's focus where it can be seen and used.

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use sycamore::web::document;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent, MouseEvent};

const OPEN_LINE: &str = ".line[tabindex='0']";

/// Moves the focus to the first match, and tells whether there is one.
pub fn on(selector: &str) -> bool {
    let element = document().query_selector(selector).ok().flatten();
    // An SVG element has the same `focus` as an HTML one. One that cannot take it leaves it where it is.
    element.is_some_and(|element| element.unchecked_into::<HtmlElement>().focus().is_ok())
}

pub fn watch() {
    EventListener::new(&document(), "click", |event| {
        let is_by_key = event.dyn_ref().is_some_and(|click: &MouseEvent| click.detail() == 0);
        if is_by_key {
            rescue_soon();
        }
    })
    .forget();
    let on_key = |event: &web_sys::Event| match event.dyn_ref().map(KeyboardEvent::key).as_deref() {
        Some("Escape" | "z" | "Z") => rescue_soon(),
        // From wherever the arrows have no other use, they lead onto the board.
        Some(key)
            if key.starts_with("Arrow") && !is_in(".stage, dialog, input, .status") && on(OPEN_LINE) =>
        {
            event.prevent_default();
        }
        _ => {}
    };
    EventListener::new_with_options(
        &document(),
        "keydown",
        EventListenerOptions::enable_prevent_default(),
        on_key,
    )
    .forget();
}

/// Once a key has had its effect, the element that had the focus may be gone or disabled.
fn rescue_soon() {
    let rescue = || {
        if !is_in("main, dialog[open]") || is_in("button:disabled") {
            let _ = on("dialog[open] h2") || on(OPEN_LINE) || on(".primary") || on(".below button:enabled");
        }
    };
    Timeout::new(0, rescue).forget();
}

pub fn is_in(selector: &str) -> bool {
    document()
        .active_element()
        .is_some_and(|element| element.closest(selector).is_ok_and(|found| found.is_some()))
}
