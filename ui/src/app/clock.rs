//! Tells the session how much time passes on a person's clock.

use dots_state::play::Event;
use gloo_timers::callback::Interval;
use sycamore::prelude::*;

use super::{App, Stack};

const TICK_MS: u32 = 200;
/// A longer gap is a device that slept, and not a player who thought.
const LONGEST_TICK_MS: f64 = 1000.0;

impl App {
    /// A sheet over the game stops the clock too: nobody should lose on time there. The board is hidden meanwhile.
    pub(super) fn run_clock(self) {
        let running =
            self.select(|session| session.running_clock().map(|seat| (session.round().seed(), seat)));
        let running = create_selector(move || running.get().filter(|_| self.stack.with(Stack::is_at_game)));
        create_effect(on(running, move || {
            self.inner
                .clock
                .replace(running.get().map(|_| ticks(move |passed| self.send(Event::Elapsed(passed)))));
        }));
    }

    /// Tells `passed` the milliseconds that pass in sight, for as long as the current view lasts.
    pub fn follow_time(self, passed: impl Fn(u32) + 'static) {
        let timer = ticks(move |milliseconds| {
            if !self.is_hidden.get_untracked() {
                passed(milliseconds)
            }
        });
        on_cleanup(move || drop(timer));
    }
}

fn ticks(passed: impl Fn(u32) + 'static) -> Interval {
    let mut last = js_sys::Date::now();
    Interval::new(TICK_MS, move || {
        let before = std::mem::replace(&mut last, js_sys::Date::now());
        passed((last - before).clamp(0.0, LONGEST_TICK_MS) as u32);
    })
}
