//! What the coach's screens and sheets need of the app.

use dots_engine::players::Level;
use dots_state::library::{Day, Log, Today};
use dots_state::matchup::Matchup;
use dots_state::play::Session;
use gloo_timers::callback::Interval;
use sycamore::prelude::*;
use sycamore::web::queue_microtask;

use super::App;

/// Nothing tells a page of midnight, or of a new time zone, so it looks this often.
const CALENDAR_MS: u32 = 20_000;

impl App {
    /// The date where the player is, which a view follows.
    pub fn today(self) -> Today {
        self.today.get()
    }

    pub(super) fn follow_calendar(self) {
        let look = move || {
            if today() != self.today.get_untracked() {
                self.today.set(today())
            }
        };
        create_effect(on((self.is_hidden, self.stack), move || queue_microtask(look)));
        Interval::new(CALENDAR_MS, look).forget();
    }

    /// Something that is worked out from the person's log, and anew only when that changes.
    pub fn select_from_log<T: PartialEq>(self, part: impl Fn(&Log) -> T + 'static) -> ReadSignal<T> {
        let results = self.select(|session| (session.person(), session.log().len()));
        create_selector(on(results, move || self.session.with_untracked(|session| part(session.log()))))
    }

    /// Starts a game on the usual board, which is the one that the course prepares for.
    pub fn challenge(self, level: Level) {
        self.play(Matchup { level, ..Matchup::default().hosted_by(self.session.with(Session::person)) });
    }
}

/// By the device's own clock and time zone.
pub(super) fn today() -> Today {
    let now = js_sys::Date::new_0();
    Today::at((now.get_time() / 1000.0) as u64, -now.get_timezone_offset() as i32)
}

/// The day of a date such as `2027-01-07`.
pub(super) fn day_named(date: &str) -> Option<Day> {
    let midnight = js_sys::Date::new(&date.into());
    // A browser reads far more than dates, and takes 31 February for a day in March.
    let is_exact =
        midnight.get_time() >= 0.0 && String::from(midnight.to_iso_string()).split('T').next() == Some(date);
    is_exact.then(|| Today::at((midnight.get_time() / 1000.0) as u64, 0).day)
}
