//! The strongest methods on a budget of work in place of time, with no book and no memory.

use crate::players::methods::{Phase, Searchers, TimeManager, broadening, proof, steering};
use crate::players::{Budget, Choice, counting_budget};
use crate::random::Random;
use crate::rules::Game;
use crate::solver::{Resources, Solver};

/// The table holds all the work, and is the same on every device.
const RESOURCES: Resources = Resources { memory: 4 << 20, threads: 1 };

#[derive(Clone, Copy)]
pub struct Apprentice {
    /// At its [`counting_budget`].
    pub looks: u32,
    pub method: Method,
}

#[derive(Clone, Copy)]
pub enum Method {
    /// Only proofs and playouts.
    Plain,
    /// It also broadens on a small board, and steers on a large one.
    Whole,
}

impl Apprentice {
    pub fn search(self, game: &Game, budget: Budget, random: &mut Random) -> Option<Choice> {
        let spent = counting_budget(self.looks);
        let time = TimeManager { budget: &|| if budget() >= 1.0 { 1.0 } else { spent() }, shares };
        let searchers = &mut Searchers::new(Solver::new(RESOURCES), RESOURCES);
        match self.method {
            Method::Plain => proof::search(game, &mut searchers.solver, time, random),
            Method::Whole if steering::suits(game.board()) => {
                steering::search(game, searchers, time, steering::Pace::BRISK, random)
            }
            Method::Whole => broadening::search(game, searchers, time, random),
        }
    }
}

/// Its own, so that it stays as it is when Master's change.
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
