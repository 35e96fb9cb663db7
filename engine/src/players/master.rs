//! Master: the best that we can do. No other opponent uses this file, so it can change freely.

use super::methods::{Phase, Searchers, TimeManager, broadening, steering};
use super::{Budget, Choice};
use crate::random::Random;
use crate::rules::Game;

/// The share of a hint's time that goes to proving. The rest is kept for Master's guess.
pub const HINT_PROOF: f64 = 0.6;

/// It steers on a large board, and broadens on a small one.
pub fn search(game: &Game, searchers: &mut Searchers, budget: Budget, random: &mut Random) -> Option<Choice> {
    let method = if steering::suits(game.board()) { steering::search } else { broadening::search };
    method(game, searchers, TimeManager { budget, shares }, random)
}

fn shares(phase: Phase) -> f64 {
    match phase {
        Phase::InsideAChain => 0.3,
        Phase::Opening => 0.5,
        Phase::Handover => 0.8,
        Phase::Proof => 0.85,
        Phase::Guess => 0.9,
        Phase::Control => 0.94,
        Phase::Polish => 0.95,
    }
}
