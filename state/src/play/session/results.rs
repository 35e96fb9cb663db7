//! What goes into the log when a game ends, and when something else is noted.

use super::{Aftermath, Session};
use crate::library::{Entry, Forfeit, Key, Note};
use crate::progress::Ladder;

impl Session {
    pub(super) fn file(&mut self, note: Note, after: &mut Aftermath) {
        let id = note.id.unwrap_or_else(|| self.new_id());
        let entry =
            Entry { timestamp: self.log().next_timestamp(after.now), game: None, change: note.change };
        after
            .change
            .people
            .edit(self.person, |person| note.keys.iter().for_each(|key| person.log.add(key, id, entry)));
    }

    pub(super) fn forfeit(&mut self, how: Forfeit, after: &mut Aftermath) {
        self.round.forfeit = Some(how);
        self.finish(after);
    }

    /// Each of the device's people who has played gets the result.
    pub(super) fn finish(&mut self, after: &mut Aftermath) {
        self.round.end(self.record().names, self.log().next_timestamp(after.now));
        self.revise(after, |_| {});
        let (matchup, origin) = (self.matchup(), self.round.origin());
        for seat in matchup.seating.players().seats() {
            let Some(id) = self.known(matchup.player_at(seat)).person() else { continue };
            let key = Key::of(&self.round, seat);
            let change = match key {
                // With part of the log still unread, the change is left to be worked out from all of it.
                Key::Game(game) if game.is_rated() && !self.unread.results => {
                    Some(Ladder::of(&self.library, id).rating().change_for(game.outcome, game.level.rating()))
                }
                _ => None,
            };
            let entry = Entry {
                timestamp: self.library.log(id).next_timestamp(after.now),
                game: Some(origin),
                change,
            };
            // A sitting ends a game at most once, so its id is the result's alone.
            after.change.people.edit(id, |person| person.log.add(&key, self.sitting, entry));
        }
        if self.round.is_tallied() && !self.log().has_ending_of(origin) {
            self.tallies.count(&self.round);
        }
    }
}
