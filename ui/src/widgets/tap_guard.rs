//! A press on something that has just appeared, moved or gone was meant for what was there before. It does nothing.

use std::cell::RefCell;

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo_timers::callback::Timeout;
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent, PointerEvent};

pub const GUARD_MS: u32 = 333;
/// A click follows its release within this time.
const CLICK_MS: u32 = 50;
/// The second press of a double tap lands within this many pixels of the first.
const SAME_SPOT: f64 = 32.0;

/// What has changed.
#[derive(Clone, Copy)]
pub enum Extent {
    Notice,
    /// The sentence and the buttons below the board.
    Controls,
    /// Only the buttons that come with that sentence.
    Actions,
    Everything,
}

/// Where each extent lies.
const PLACES: [&str; 4] = ["main .top, .notice", ".below", ".say", "html"];

/// The times until which presses do nothing.
#[derive(Default)]
struct Guard {
    /// By extent.
    guarded_until_ms: [f64; 4],
    /// Of the last press on a control, which may have changed anything under it.
    spot: (f64, f64),
    spot_ms: f64,
    /// Until when a click is that of a press that did nothing.
    click_ms: f64,
    timer: Option<Timeout>,
}

thread_local!(static GUARD: RefCell<Guard> = RefCell::default());

/// Whenever `shown` changes, from now until the current view is gone.
pub fn after_changes<T: PartialEq + 'static>(extent: Extent, shown: impl Fn() -> T + 'static) {
    let mut is_first = true;
    create_effect(on(create_selector(shown), move || {
        if !std::mem::take(&mut is_first) {
            GUARD.with_borrow_mut(|guard| guard.guarded_until_ms[extent as usize] = guard.begin());
        }
    }));
}

/// Follows `value`, but not during a press, which would be lost if its button were made anew.
pub fn between_presses<T: Clone + PartialEq + 'static>(value: ReadSignal<T>) -> ReadSignal<T> {
    let (is_pressed, timer) = (create_signal(false), create_signal(None));
    let listeners = ["pointerdown", "pointerup", "pointercancel", "click"].map(|kind| {
        EventListener::new(&window(), kind, move |_| {
            timer.set((kind == "pointerup").then(|| Timeout::new(CLICK_MS, move || is_pressed.set(false))));
            is_pressed.set(matches!(kind, "pointerdown" | "pointerup"));
        })
    });
    on_cleanup(move || drop(listeners));
    let mut latest = value.get_clone_untracked();
    create_selector(move || {
        if !is_pressed.get() {
            latest = value.get_clone();
        }
        latest.clone()
    })
}

/// Hears each press before anything else does.
pub fn watch() {
    let listen = |kind: &'static str, stops: fn(&mut Guard, &MouseEvent) -> bool| {
        let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        let on_event = move |event: &Event| {
            if GUARD.with_borrow_mut(|guard| stops(guard, event.unchecked_ref())) {
                event.stop_propagation();
                event.prevent_default();
            }
        };
        EventListener::new_with_options(&window(), kind, options, on_event).forget();
    };
    listen("pointerdown", Guard::stops_press);
    listen("pointerup", Guard::release);
    listen("click", Guard::stops_click);
}

impl Guard {
    fn stops_press(&mut self, press: &MouseEvent) -> bool {
        let (x, y) = spot(press);
        let is_second_tap =
            press.time_stamp() < self.spot_ms && (x - self.spot.0).hypot(y - self.spot.1) < SAME_SPOT;
        // A mouse is steered by eye, where a finger is already on its way.
        let is_finger = press.dyn_ref().is_some_and(|press: &PointerEvent| press.pointer_type() != "mouse");
        let has_changed = |(place, guarded_until_ms): (&str, f64)| {
            press.time_stamp() < guarded_until_ms && is_in(press, place)
        };
        let stops =
            is_second_tap || is_finger && PLACES.into_iter().zip(self.guarded_until_ms).any(has_changed);
        self.click_ms = if stops { f64::INFINITY } else { 0.0 };
        if !stops {
            self.spot_ms = 0.0;
        }
        stops
    }

    fn release(&mut self, release: &MouseEvent) -> bool {
        self.click_ms = self.click_ms.min(release.time_stamp() + f64::from(GUARD_MS));
        false
    }

    /// A key's click has no press before it.
    fn stops_click(&mut self, click: &MouseEvent) -> bool {
        let is_by_pointer = click.detail() > 0;
        let stops = is_by_pointer && click.time_stamp() < self.click_ms;
        if is_by_pointer && !stops && !is_in(click, ".stage, [data-repeats]") {
            self.spot = spot(click);
            self.spot_ms = self.begin();
        }
        stops
    }

    /// Starts a guarded time, which the page's root shows, and returns its end.
    fn begin(&mut self) -> f64 {
        let mark = |is_guarded: bool| {
            document()
                .document_element()
                .map(|root| root.toggle_attribute_with_force("data-guarded", is_guarded))
        };
        mark(true);
        let end = window().performance().map_or(0.0, |clock| clock.now()) + f64::from(GUARD_MS);
        self.timer = Some(Timeout::new(GUARD_MS + 1, move || drop(mark(false))));
        end
    }
}

fn spot(event: &MouseEvent) -> (f64, f64) {
    (event.client_x().into(), event.client_y().into())
}

fn is_in(event: &Event, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| target.closest(selector).is_ok_and(|found| found.is_some()))
}
