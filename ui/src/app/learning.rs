//! What the coach's screens and sheets need of the app.

use dots_engine::players::Level;
use dots_state::library::{Day, Log};
use dots_state::matchup::Matchup;
use dots_state::play::Session;
use sycamore::prelude::*;

use super::App;

impl App {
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

/// By the player's own calendar.
pub fn today() -> Day {
    let now = js_sys::Date::new_0();
    Day::new(((now.get_time() / 60_000.0 - now.get_timezone_offset()) / (24.0 * 60.0)) as u64)
}
