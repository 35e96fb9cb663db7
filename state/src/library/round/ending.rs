//! How a round ends: at its last line, by resignation or on time.

use dots_engine::{Names, Outcome, Players, Seat};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use strum::{Display, EnumString, VariantArray};

use super::clocks::Clocks;
use super::{Round, Standing};
use crate::library::GameId;
use crate::library::timestamp::Timestamp;

/// How a person lost a game of two before its last line.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Display, EnumString, VariantArray, SerializeDisplay, DeserializeFromStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Forfeit {
    Resigned,
    #[strum(serialize = "time")]
    OnTime,
}

impl Round {
    pub fn is_over(&self) -> bool {
        self.game.is_over() || self.forfeit.is_some()
    }

    pub fn ended(&self) -> Option<Timestamp> {
        self.ended
    }

    /// Who has lost before the last line, and how.
    pub fn forfeit(&self) -> Option<(Seat, Forfeit)> {
        Some((self.resigner(), self.forfeit?))
    }

    /// Whether its review opens on its moments: it is a finished game of two, to which nobody has added a study.
    pub fn has_moments(&self) -> bool {
        self.is_over()
            && self.game.players() == Players::Two
            && self.game.moves().len() > 1
            && self.study.is_empty()
    }

    pub fn can_resign(&self) -> bool {
        self.is_under_way() && self.game.players() == Players::Two
    }

    /// The one person here, or of two the one to move. By link, it may have been the friend.
    pub fn resigner(&self) -> Seat {
        self.link.as_ref().and_then(|link| link.resigner).or(self.own_seat()).unwrap_or(self.game.to_move())
    }

    /// Those who share first place, once it is over.
    pub fn winners(&self) -> Vec<Seat> {
        match self.forfeit() {
            Some((loser, _)) => vec![Players::Two.after(loser)],
            None if self.is_over() => self.game.leaders(),
            None => Vec::new(),
        }
    }

    /// How it ended for the people at the table: a win if one of them has won alone, and a tie if one shares first place.
    pub fn outcome(&self) -> Option<Outcome> {
        let winners = self.winners();
        let is_here = |seat: Seat| self.own_seat().map_or(!self.seating.is_computer(seat), |own| own == seat);
        let has_person = winners.iter().copied().any(is_here);
        match (has_person, winners.len()) {
            (_, 0) => None,
            (false, _) => Some(Outcome::Loss),
            (true, 1) => Some(Outcome::Win),
            (true, _) => Some(Outcome::Tie),
        }
    }

    /// Whether it is a win or a tie that came after an undo or a hint.
    pub fn is_helped_result(&self) -> bool {
        self.standing == Standing::Helped && self.outcome().is_some_and(|outcome| outcome != Outcome::Loss)
    }

    /// How many it has earned, at a stop of the Journey. Like a win, they take a whole game with no help.
    pub fn stars(&self) -> usize {
        let counts = self.standing == Standing::Fair && self.game.is_over();
        self.stop.filter(|_| counts).map_or(0, |stop| stop.goals().stars_for(self.game.score(stop.seat())))
    }

    /// The id under which the log has its ending.
    pub fn result_id(&self) -> GameId {
        self.result.unwrap_or(self.id())
    }

    /// Fixes what the result says: who played, and when.
    pub(crate) fn end(&mut self, names: Names, timestamp: Timestamp) {
        let has_played = |seat: Seat| self.game.moves().iter().any(|drawn| drawn.seat() == seat);
        if !self.game.players().seats().all(|seat| self.seating.is_computer(seat) || has_played(seat))
            && self.forfeit.is_none()
        {
            self.standing = self.standing.max(Standing::Unplayed);
        }
        self.names = Some(names);
        self.ended = Some(timestamp);
        self.clocks.iter_mut().for_each(Clocks::stop);
    }
}
