//! What goes into the log when a game ends or is left, and when something else is noted.

use rand::RngExt;

use super::{Aftermath, Session};
use crate::library::{Forfeit, GameId, Key, Note};

impl Session {
    pub(super) fn file(&mut self, note: Note, after: &mut Aftermath) {
        let id = note.id.unwrap_or_else(|| GameId(self.random.random()));
        let moment = self.library.log.next_moment(after.now);
        for key in &note.keys {
            after.change.log.add(key, id, moment);
        }
    }

    pub(super) fn forfeit(&mut self, how: Forfeit, after: &mut Aftermath) {
        self.round.forfeit = Some(how);
        self.finish(after);
    }

    pub(super) fn finish(&mut self, after: &mut Aftermath) {
        let moment = self.library.log.next_moment(after.now);
        self.round.end(&self.library.prefs.names(), moment);
        self.revise(after, |_| {});
        // A sitting ends a game at most once, so its id is the result's alone.
        after.change.log.add(&Key::of(&self.round), self.sitting, moment);
        if self.round.matchup().is_rated() && self.round.seed != self.sitting {
            // Another tab or device may have noted it as left.
            after.change.log.add(&Key::Settled, self.round.seed, moment);
        }
        if self.round.is_tallied() {
            self.tallies.count(&self.round);
        }
        self.note_games_left(after);
    }

    /// The log remembers the rated games that wait on the shelf, since in time they fall off it.
    pub(super) fn note_games_left(&self, after: &mut Aftermath) {
        let log = &self.library.log;
        for round in self.shelf().filter(|round| round.is_at_stake() && !log.was_left(round.seed)) {
            after.change.log.add(&Key::Left(round.level), round.seed, log.next_moment(after.now));
        }
    }
}
