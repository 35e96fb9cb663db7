//! The players' clocks. The session has none of its own: it is told how much time has passed.

use dots_engine::Seat;

use super::{Aftermath, Session};
use crate::library::{Forfeit, Round};

impl Session {
    /// Whose time is running. Nobody's is before a person's first line, while the game is out of sight, or once
    /// it has gone on in another tab.
    pub fn running_clock(&self) -> Option<Seat> {
        let is_running = self.is_visible
            && self.round.is_persons_turn()
            && self.round.is_under_way()
            && self.later_copy().is_none();
        self.round.clocks.as_ref().filter(|_| is_running).map(|_| self.game().to_move())
    }

    pub(super) fn spend(&mut self, milliseconds: u32, after: &mut Aftermath) {
        if let (Some(seat), Some(clocks)) = (self.running_clock(), &mut self.round.clocks) {
            clocks.spend(seat, milliseconds);
            if clocks.left(seat) == 0 {
                self.forfeit(Forfeit::OnTime, after);
            }
        }
    }

    /// Another tab that has only looked at the game has spent some of its time, which makes no second game of it.
    pub(super) fn take_over_time(&mut self) {
        if let Some(later) = self
            .later_copy()
            .filter(|later| later.clocks.is_some() && later.game == self.round.game && !later.is_over())
            .cloned()
        {
            (self.round, self.sitting) = (later, self.new_id());
        }
    }

    fn later_copy(&self) -> Option<&Round> {
        self.library.games.successor(&self.round).filter(|stored| !self.round.includes(stored))
    }

    /// Time is stored with each line, and by this when the game is put away: a tick is not worth a write.
    pub(super) fn keep_time(&mut self, after: &mut Aftermath) {
        let stored = self.library.games.successor(&self.round).filter(|stored| self.round.includes(stored));
        if stored.is_some_and(|stored| stored.clocks != self.round.clocks) {
            self.revise(after, |_| {});
        }
    }
}
