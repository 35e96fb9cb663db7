//! The player's rating, as the views may show it.

use dots_state::library::{GameId, Prefs};
use dots_state::progress::{Ladder, Rating};
use sycamore::prelude::*;

use super::App;

impl App {
    /// Works the rating out anew whenever the log grows. The first screen does not wait for that.
    pub fn follow_ladder(self) {
        let results = self.select(|session| session.library().log().len());
        create_effect(on(results, move || {
            self.ladder.set(Some(self.session.with_untracked(|session| Ladder::of(session.library().log()))));
        }));
        let has_left_one = self.select(|session| {
            session.replaced().is_some_and(|round| session.library().log().is_owed(round.seed()))
        });
        self.mention_a_rise(move || has_left_one.get().into(), || t!("left-at-stake"));
        self.mention_a_rise(
            move || self.ladder.with(|ladder| ladder.as_ref().map_or(0, Ladder::owed)),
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
        self.session.with(|session| session.library().prefs().get(&Prefs::RATINGS))
    }

    /// Something of the player's rating, if they have one and want to see it.
    pub fn of_rating<T>(self, part: impl FnOnce(&Rating<GameId>) -> Option<T>) -> Option<T> {
        let is_shown = self.shows_ratings();
        self.ladder.with(|ladder| {
            ladder.as_ref().map(Ladder::rating).filter(|rating| is_shown && rating.has_begun()).and_then(part)
        })
    }
}
