//! How good a line was.

use serde::{Deserialize, Serialize};

use super::Hint;
use crate::rules::{Game, Line, Outcome, Players};
use crate::solver::{Solver, Stop};

/// How good a line was.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    /// Its drawer's margin before it.
    pub before: i32,
    pub after: i32,
    /// The best line, if this one was not as good.
    pub better: Option<Line>,
}

impl Verdict {
    /// How many boxes it lost. Each goes to the other player, so the margin falls by two.
    pub fn cost(&self) -> i32 {
        (self.before - self.after) / 2
    }

    /// The win or tie that it threw away, if it did.
    pub fn threw_away(&self) -> Option<Outcome> {
        Some(Outcome::of(self.before)).filter(|&had| Outcome::of(self.after) < had)
    }
}

/// With more than two players no line is provably best.
pub fn applies_to(game: &Game) -> bool {
    game.players() == Players::Two
}

/// The verdict on the game's last line, or `None` if there is none or it is not solved in time.
pub fn judge(game: &Game, solver: &mut Solver, stop: Stop) -> Option<Verdict> {
    let (last, earlier) = game.moves().split_last()?;
    let earlier = game.after(earlier.len());
    let (position, lead) = (earlier.position(), earlier.lead(last.seat()));
    let after = lead + solver.line_value(position, last.line(), stop).ok()?;
    let before = lead + solver.value(position, stop).ok()?;
    let better =
        if after < before { Hint::unexplained(&earlier, solver, stop).map(|hint| hint.line) } else { None };
    Some(Verdict { before, after, better })
}

/// The mover's margin after each undrawn line, as far as time allows.
pub fn margins(game: &Game, solver: &mut Solver, stop: Stop) -> Vec<(Line, i32)> {
    let (position, lead) = (game.position(), game.lead(game.to_move()));
    position
        .undrawn()
        .iter()
        .filter_map(|line| Some((line, lead + solver.line_value(position, line, stop).ok()?)))
        .collect()
}
