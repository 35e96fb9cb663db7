//! What goes into the log when a game ends, and when something else is noted.

use super::{Aftermath, Session};
use crate::library::{Entry, Forfeit, Key, Note};
use crate::progress::Ladder;

impl Session {
    pub(super) fn file(&mut self, note: Note, after: &mut Aftermath) {
        let id = note.id.unwrap_or_else(|| self.new_id());
        let entry =
            Entry { moment: self.library.log().next_moment(after.now), game: None, change: note.change };
        note.keys.iter().for_each(|key| after.change.log_mut().add(key, id, entry));
    }

    pub(super) fn forfeit(&mut self, how: Forfeit, after: &mut Aftermath) {
        self.round.forfeit = Some(how);
        self.finish(after);
    }

    pub(super) fn finish(&mut self, after: &mut Aftermath) {
        let moment = self.library.log().next_moment(after.now);
        self.round.end(&self.library.names(), moment);
        self.revise(after, |_| {});
        let (log, key) = (self.library.log(), Key::of(&self.round));
        let change = match key {
            // With part of the log still unread, the change is left to be worked out from all of it.
            Key::Game(game) if game.is_rated() && !self.unread.results => {
                Some(Ladder::of(log).rating().change_for(game.outcome, game.level.rating()))
            }
            _ => None,
        };
        // A sitting ends a game at most once, so its id is the result's alone.
        after.change.log_mut().add(
            &key,
            self.sitting,
            Entry { moment, game: Some(self.round.origin()), change },
        );
        if self.round.is_tallied() && !log.has_ending_of(self.round.origin()) {
            self.tallies.count(&self.round);
        }
    }
}
