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
        let has_left_one = self
            .select(|room| room.replaced().is_some_and(|round| room.profile().log().is_owed(round.seed())));
        self.mention_a_rise(move || has_left_one.get().into(), || t!("left-at-stake"));
        self.mention_a_rise(
            move || self.climb.with(|climb| climb.as_ref().map_or(0, Climb::owed)),
            || t!("left-counted"),
        );
    }

    /// A game that was left must not cost rating unannounced.
    fn mention_a_rise(self, count: impl Fn() -> usize + 'static, sentence: fn() -> String) {
        let count = create_selector(count);
        let mut before = count.get_untracked();
        create_effect(on(count, move || {
            if std::mem::replace(&mut before, count.get()) < before && self.pref(&Prefs::RATINGS) {
                self.mention(sentence());
            }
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
