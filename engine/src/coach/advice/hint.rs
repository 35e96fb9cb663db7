//! The best line, and why.

use serde::{Deserialize, Serialize};

use super::Idea;
use super::forecast::hinted_line;
use crate::players::{Budget, Computer, Deadline, HINT_PROOF, Level};
use crate::rules::{Game, Line};
use crate::solver::{Solver, Stop};

/// A line to draw.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    pub line: Line,
    /// The mover's margin, if the line is proved best.
    pub margin: Option<i32>,
    pub idea: Option<Idea>,
}

impl Hint {
    /// The best line and why, or `None` if the game is over or not solved in time.
    pub fn proved(game: &Game, solver: &mut Solver, stop: Stop) -> Option<Self> {
        let hint = Self::unexplained(game, solver, stop)?;
        let idea = Idea::of(game.position(), hint.line, solver, stop).ok().flatten();
        Some(Self { idea: idea.filter(|idea| hint.margin >= Some(0) || !idea.is_promising()), ..hint })
    }

    /// As [`Self::proved`], without the searches for an idea.
    pub fn unexplained(game: &Game, solver: &mut Solver, stop: Stop) -> Option<Self> {
        let solution = solver.solve(game.position(), stop).ok()?;
        let line = hinted_line(game.position(), solver, stop).unwrap_or(solution.line)?;
        Some(Self { line, margin: Some(game.lead(game.to_move()) + solution.value), idea: None })
    }

    /// For when no search can run: Hard's rules.
    pub fn guess(game: &Game) -> Option<Self> {
        Some(Self { line: Level::Hard.by_rules(game, 0)?, margin: None, idea: None })
    }

    /// The best line where it can be proved, and otherwise Master's guess.
    pub fn in_time(game: &Game, computer: &mut Computer, budget: Budget) -> Option<Self> {
        let proof = Deadline { budget, share: HINT_PROOF };
        Self::proved(game, &mut computer.0.solver, &proof.stop()).or_else(|| {
            let choice = computer.choose(game, Level::Master, 0, &proof.rest())?;
            Some(Self { line: choice.line, margin: None, idea: None })
        })
    }
}
