//! Steps through a game by keys.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use crate::widgets::focus;

/// It hears a key before anything else does, since otherwise any arrow would lead onto the board.
pub fn step_by_keys(go_by: impl Fn(isize) + 'static) {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    let listener = EventListener::new_with_options(&document(), "keydown", options, move |event| {
        if let Some(steps) = event.dyn_ref().and_then(steps) {
            event.prevent_default();
            event.stop_propagation();
            go_by(steps);
        }
    });
    on_cleanup(move || drop(listener));
}

fn steps(key: &KeyboardEvent) -> Option<isize> {
    match key.key().as_str() {
        // A field handles its own keys, and Alt with an arrow is the browser's Back or Forward.
        _ if key.alt_key() || focus::is_in("dialog, input, textarea") => None,
        "PageUp" => Some(-1),
        "PageDown" => Some(1),
        _ if focus::is_in(".stage") => None,
        "ArrowLeft" => Some(-1),
        "ArrowRight" => Some(1),
        "Home" => Some(isize::MIN),
        "End" => Some(isize::MAX),
        _ => None,
    }
}
