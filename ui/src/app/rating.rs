//! The player's rating, as the views may show it.

use dots_engine::players::Level;
use dots_state::library::{GameId, Prefs};
use dots_state::play::Session;
use dots_state::progress::{Ladder, Rating};
use sycamore::prelude::*;

use super::App;

impl App {
    /// Works the rating out anew whenever the log grows. The first screen does not wait for that.
    pub fn follow_ladder(self) {
        let results = self
            .select(|session| (!session.unread().results).then(|| (session.profile(), session.log().len())));
        create_effect(on(results, move || {
            if results.with(Option::is_some) {
                self.ladder.set(Some(self.session.with_untracked(Session::ladder)));
            }
        }));
    }

    /// The opponent for an even game.
    pub fn suggestion(self) -> Level {
        self.ladder.with(|ladder| ladder.as_ref().map(Ladder::suggestion)).unwrap_or(Level::Easy)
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
