//! The unfinished games, and the last finished ones.

use std::cmp::Reverse;

use super::GameId;
use super::moment::tick_after;
use super::round::Round;

/// No game in it is an older copy of another.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Games {
    /// The last touched first.
    rounds: Vec<Round>,
}

/// Each stage has room of its own, so that finished games never push out unfinished ones.
#[derive(Clone, Copy, PartialEq)]
enum Stage {
    /// Nobody would miss it. It is kept only as the game to come back to.
    Blank,
    Unfinished,
    Finished,
}

impl Stage {
    fn of(round: &Round) -> Self {
        let was_opened_in_format_1 = round.lineage.is_unrecorded() && round.given > 0;
        match round.ended {
            Some(_) => Self::Finished,
            None if round.is_under_way() || was_opened_in_format_1 => Self::Unfinished,
            None => Self::Blank,
        }
    }

    fn room(self) -> usize {
        match self {
            // For a few tabs.
            Self::Blank => 4,
            // One of them is in play.
            Self::Unfinished => Games::SHELF + 1,
            Self::Finished => Games::FINISHED,
        }
    }
}

impl Games {
    /// How many unfinished games are kept beside the one in play.
    pub const SHELF: usize = 10;
    pub const FINISHED: usize = 200;

    /// The last played first.
    pub fn unfinished(&self) -> impl Iterator<Item = &Round> {
        self.rounds.iter().filter(|round| Stage::of(round) == Stage::Unfinished)
    }

    /// The last ended first.
    pub fn finished(&self) -> Vec<&Round> {
        let mut finished: Vec<&Round> = self.rounds.iter().filter(|round| round.ended.is_some()).collect();
        finished.sort_by_key(|round| Reverse((round.ended, round.id())));
        finished
    }

    /// The game of this id, or else the latest that has come of it.
    pub fn find(&self, id: GameId) -> Option<&Round> {
        let descendant = || self.rounds.iter().find(|round| round.lineage.step_of(id).is_some());
        self.rounds.iter().find(|round| round.id() == id).or_else(descendant)
    }

    pub(crate) fn all(&self) -> &[Round] {
        &self.rounds
    }

    /// `round` itself, or what has become of it.
    pub(crate) fn successor(&self, round: &Round) -> Option<&Round> {
        self.rounds.iter().find(|known| known.includes(round))
    }

    pub(crate) fn next_tick(&self, now: u64) -> u64 {
        tick_after(self.rounds.first().map_or(0, |latest| latest.touched), now)
    }

    pub(crate) fn merge(&mut self, others: impl IntoIterator<Item = Round>) {
        others.into_iter().for_each(|round| self.insert(round));
        self.rounds.sort_by_key(|round| Reverse((round.touched, round.id(), round.seed)));
        let mut counts = [0; 3];
        self.rounds.retain(|round| {
            let stage = Stage::of(round);
            counts[stage as usize] += 1;
            counts[stage as usize] <= stage.room()
        });
    }

    pub(crate) fn take_finished(&mut self) -> Self {
        Self { rounds: self.rounds.extract_if(.., |round| round.ended.is_some()).collect() }
    }

    pub(crate) fn into_rounds(self) -> Vec<Round> {
        self.rounds
    }

    fn insert(&mut self, round: Round) {
        if !self.rounds.iter().any(|known| *known == round || replaces(known, &round)) {
            self.rounds.retain(|known| !replaces(&round, known));
            self.rounds.push(round);
        }
    }
}

/// Between two accounts of the very same copy, any rule will do that every device shares.
fn replaces(one: &Round, other: &Round) -> bool {
    let rank = |round: &Round| (round.touched, round.to_value().to_string());
    one.includes(other) && (!other.includes(one) || rank(one) > rank(other))
}
