//! Keeps the keyboard's focus where it can be seen and used.

use std::cell::RefCell;

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo_timers::callback::Timeout;
use js_sys::Array;
use sycamore::web::{document, window};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlElement, KeyboardEvent, MutationObserver, MutationObserverInit};

const OPEN_LINE: &str = ".line[tabindex='0']";

thread_local! {
    /// The element that last got the focus, and the one before it.
    static FOCUSED: RefCell<[Option<Element>; 2]> = RefCell::default();
}

/// Moves the focus to the first match, and tells whether there is one.
pub fn on(selector: &str) -> bool {
    let element = document().query_selector(selector).ok().flatten();
    // An SVG element has the same `focus` as an HTML one. One that cannot take it leaves it where it is.
    element.is_some_and(|element| element.unchecked_into::<HtmlElement>().focus().is_ok())
}

pub fn watch() {
    let on_arrow = |event: &Event| {
        let is_arrow = event.dyn_ref().is_some_and(|key: &KeyboardEvent| key.key().starts_with("Arrow"));
        // From wherever the arrows have no other use, they lead onto the board.
        if is_arrow && !is_in(".stage, dialog, input, .status") && on(OPEN_LINE) {
            event.prevent_default();
        }
    };
    EventListener::new_with_options(
        &document(),
        "keydown",
        EventListenerOptions::enable_prevent_default(),
        on_arrow,
    )
    .forget();
    // It costs a little at every line, which only those who use keys need to pay.
    let first = EventListenerOptions { phase: EventListenerPhase::Capture, passive: true };
    EventListener::once_with_options(&window(), "keydown", first, |_| keep_in_the_page()).forget();
    EventListener::new(&document(), "focusin", |_| {
        FOCUSED.with_borrow_mut(|focused| *focused = [document().active_element(), focused[0].take()]);
    })
    .forget();
}

/// Whatever removes or disables the element that has the focus, another gets it.
fn keep_in_the_page() {
    let on_change = Closure::<dyn Fn()>::new(|| drop(Timeout::new(0, rescue).forget()));
    let options = MutationObserverInit::new();
    options.set_subtree(true);
    options.set_child_list(true);
    options.set_attribute_filter(&Array::of1(&"disabled".into()));
    if let Ok(observer) = MutationObserver::new(on_change.into_js_value().unchecked_ref()) {
        // This fails only for options that contradict each other.
        let _ = observer.observe_with_options(&document(), &options);
    }
}

/// To the same control in its new form, else to where the focus was before, else to what matters most.
fn rescue() {
    let is_usable = |element: &Element| element.is_connected() && !element.has_attribute("disabled");
    let [Some(last), earlier] = FOCUSED.with_borrow(Clone::clone) else { return };
    if is_usable(&last) || is_in("main :enabled, main [tabindex], dialog[open] *") && !is_in(":disabled") {
        return;
    }
    let same = last.get_attribute("data-action").map(|name| format!("[data-action={name}]:enabled"));
    let was_in_notice = last.closest(".dismiss").is_ok_and(|found| found.is_some());
    if let Some(earlier) = earlier.filter(|earlier| was_in_notice && is_usable(earlier)) {
        return drop(earlier.unchecked_into::<HtmlElement>().focus());
    }
    let others = [
        "dialog[open] h2",
        ".review h1, .replay h1, .moments h1",
        OPEN_LINE,
        ".primary",
        ".below button:enabled",
        "h1[tabindex]",
    ];
    same.as_deref().into_iter().chain(others).any(on);
}

pub fn is_in(selector: &str) -> bool {
    document()
        .active_element()
        .is_some_and(|element| element.closest(selector).is_ok_and(|found| found.is_some()))
}
