//! The player's rating, as the views may show it.

use dots_engine::climb::Climb;
use dots_engine::profile::Prefs;
use sycamore::prelude::*;

use super::App;

impl App {
    /// Works the climb out anew whenever the log grows. The first screen does not wait for that.
    pub fn follow_climb(self) {
        let results = self.select(|room| room.profile().log().len());
        create_effect(on(results, move || {
            self.climb.set(Some(self.room.with_untracked(|room| Climb::of(room.profile().log()))));
        }));
    }

    pub fn shows_ratings(self) -> bool {
        self.room.with(|room| room.profile().prefs().get(&Prefs::RATINGS))
    }

    /// Something of the player's rating, if they have one and want to see it.
    pub fn of_rating<T>(self, part: impl FnOnce(&Climb) -> Option<T>) -> Option<T> {
        let is_shown = self.shows_ratings();
        self.climb.with(|climb| climb.as_ref().filter(|climb| is_shown && climb.has_begun()).and_then(part))
    }
}
