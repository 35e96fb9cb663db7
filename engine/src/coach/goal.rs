//! What an exercise asks for, and when no more thought is needed to get it.

use serde_with::{DeserializeFromStr, SerializeDisplay};
use strum::{Display, EnumString, VariantArray};

use super::advice::{Verdict, hinted_line};
use crate::chains::given;
use crate::rules::{Game, Line, Outcome, Position};
use crate::solver::{Solver, Stop};

/// What makes a line right.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Display, EnumString, VariantArray, SerializeDisplay, DeserializeFromStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Goal {
    /// It loses no box.
    Best,
    /// It keeps the win.
    Win,
    /// It does not lose.
    Tie,
}

impl Goal {
    /// To get `outcome`. A loss is nothing to play for.
    pub fn of(outcome: Outcome) -> Option<Self> {
        match outcome {
            Outcome::Win => Some(Self::Win),
            Outcome::Tie => Some(Self::Tie),
            Outcome::Loss => None,
        }
    }

    pub fn is_missed_by(self, verdict: &Verdict) -> bool {
        verdict.after < self.least_margin(verdict.before)
    }

    /// The least margin that reaches it, where `best` is the most that can be had.
    pub fn least_margin(self, best: i32) -> i32 {
        match self {
            Self::Best => best,
            Self::Win => 1,
            Self::Tie => 0,
        }
    }

    /// Whether the drawer of the last line now reaches it without a choice that matters: against best play, each
    /// line that takes a box or else gives the least is right. `None` if that is not solved in time.
    pub fn is_plain(self, game: &Game, solver: &mut Solver, stop: Stop) -> Option<bool> {
        let (mut game, player) = (game.clone(), game.moves().last()?.seat());
        let value = solver.value(game.position(), stop).ok()?;
        let least =
            self.least_margin(game.lead(player) + if game.to_move() == player { value } else { -value });
        while !game.is_over() {
            let position = *game.position();
            let next = if game.to_move() == player {
                let lines = obvious_lines(&position);
                for &line in &lines {
                    if !solver.line_reaches(&position, line, least - game.lead(player), stop).ok()? {
                        return Some(false);
                    }
                }
                lines.first().copied()
            } else {
                hinted_line(&position, solver, stop).ok()?
            };
            game.draw(next?).ok()?;
        }
        Some(game.lead(player) >= least)
    }
}

fn obvious_lines(position: &Position) -> Vec<Line> {
    let loss = |line| (position.closes(line) == 0).then(|| given(position, line));
    let least = position.undrawn().iter().map(loss).min();
    position.undrawn().iter().filter(|&line| Some(loss(line)) == least).collect()
}
