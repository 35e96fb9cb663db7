//! Master: the best that we can do. No other opponent uses this file, so it can change freely.

use super::methods::steering::Pace;
use super::methods::{Phase, Searchers, TimeManager, broadening, steering};
use super::{Budget, Choice};
use crate::chains::given;
use crate::random::{Random, cheapest};
use crate::rules::Game;
use crate::solver::internals::depth_of_values;
use crate::solver::{NEVER, Solver};

/// The share of a hint's time that goes to proving. The rest is kept for Master's guess.
pub const HINT_PROOF: f64 = 0.6;
/// On a larger board, patience leaves the shapes unsolved for too long.
const PATIENT_BOXES: u8 = 36;

pub fn search(game: &Game, searchers: &mut Searchers, budget: Budget, random: &mut Random) -> Option<Choice> {
    // Only the book's own ties lead to positions that it can hold in any time, so the values serve where it has none.
    searchers.solver.uses_values = false;
    let has_no_tie = |_: &Choice| {
        searchers.solver.reaches(game.position(), -game.lead(game.to_move()), &|_| true) != Ok(true)
    };
    let looked_up = look_up(game, random).filter(has_no_tie);
    let choice = looked_up.or_else(|| think(game, searchers, TimeManager { budget, shares }, random));
    searchers.solver.uses_values = true;
    choice
}

/// It steers on a large board, and broadens on a small one.
fn think(game: &Game, searchers: &mut Searchers, time: TimeManager, random: &mut Random) -> Option<Choice> {
    if !steering::suits(game.board()) {
        return broadening::search(game, searchers, time, random);
    }
    let pace = if game.board().box_count() <= PATIENT_BOXES { Pace::PATIENT } else { Pace::BRISK };
    steering::search(game, searchers, time, pace, random)
}

/// One of the best lines, if the value of each is stored.
fn look_up(game: &Game, random: &mut Random) -> Option<Choice> {
    let drawn = game.board().line_count() - game.lines_left();
    depth_of_values(game.board()).filter(|&depth| drawn < depth)?;
    let values = Solver::default().with_values().analyze(game.position(), NEVER).ok()?;
    let value = values.iter().map(|&(_, value)| value).max()?;
    let best = values.iter().filter(|&&(_, other)| other == value).map(|&(line, _)| line);
    Some(Choice { line: cheapest(best, |line| given(game.position(), line), random)?, value: Some(value) })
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
