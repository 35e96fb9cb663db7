//! Shares the time for one line among the steps of a search.

use crate::players::Budget;
use crate::solver::Progress;

/// Something that a search must be done with by a certain share of its time.
#[derive(Clone, Copy)]
pub enum Phase {
    /// Deciding whether to decline, in the middle of taking a chain.
    InsideAChain,
    /// Playouts early in a game, and whatever else is worth only part of the time.
    Opening,
    /// Proving, on a large board, that the exact search can take over.
    Handover,
    /// Proving a tie or a win.
    Proof,
    /// Broadening.
    Guess,
    /// The fight for control.
    Control,
    /// Making the most of what is proved.
    Polish,
}

#[derive(Clone, Copy)]
pub struct TimeManager<'a> {
    pub budget: Budget<'a>,
    /// The share of the budget by which each phase must end.
    pub shares: fn(Phase) -> f64,
}

#[derive(Clone, Copy)]
pub struct Deadline<'a> {
    pub budget: Budget<'a>,
    pub share: f64,
}

impl<'a> TimeManager<'a> {
    pub fn deadline(self, phase: Phase) -> Deadline<'a> {
        Deadline { budget: self.budget, share: (self.shares)(phase) }
    }

    /// It leaves only what the table already knows.
    pub fn now(self) -> Deadline<'a> {
        Deadline { budget: self.budget, share: 0.0 }
    }

    /// As long again as has been spent, but no sooner than `earliest` ends and no later than `latest`.
    pub fn as_long_again(self, earliest: Phase, latest: Phase) -> Deadline<'a> {
        let share = (2.0 * (self.budget)()).clamp((self.shares)(earliest), (self.shares)(latest));
        Deadline { budget: self.budget, share }
    }
}

impl Deadline<'_> {
    pub fn is_past(self) -> bool {
        (self.budget)() >= self.share
    }

    /// For a search that is to end by then.
    pub fn stop(self) -> impl Fn(Progress) -> bool + Sync {
        move |_| self.is_past()
    }

    /// The time after it, as a budget of its own.
    pub fn rest(self) -> impl Fn() -> f64 + Sync {
        move || ((self.budget)() - self.share).max(0.0) / (1.0 - self.share)
    }
}
