//! The players' clocks. The session has none of its own: it is told how much time has passed.

use dots_engine::Seat;

use super::{Aftermath, Session};
use crate::library::Forfeit;

impl Session {
    /// Whose time is running. Nobody's is before a person's first line, or while the game is out of sight.
    pub fn running_clock(&self) -> Option<Seat> {
        let is_running = self.is_visible && self.round.is_persons_turn() && self.round.is_under_way();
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

    /// Time is stored with each line, and by this when the game is put away: a tick is not worth a write.
    pub(super) fn keep_time(&mut self, after: &mut Aftermath) {
        let stored = self.library.games.successor(&self.round).filter(|stored| self.round.includes(stored));
        if stored.is_some_and(|stored| stored.clocks != self.round.clocks) {
            self.revise(after, |_| {});
        }
    }
}
