//! Hard knows the double deal, and plays the last lines perfectly.

use crate::players::{Budget, Choice};
use crate::random::{Random, cheapest};
use crate::rules::Position;
use crate::solver::Solver;

pub const EXACT_LINES: usize = 16;

/// A best line, once few enough are left. Of equal lines it prefers one that takes a box.
pub fn search(position: &Position, budget: Budget, random: &mut Random) -> Option<Choice> {
    if position.undrawn().len() > EXACT_LINES {
        return None;
    }
    let values = Solver::default().analyze(position, &|_| budget() >= 1.0).ok()?;
    let value = values.iter().map(|&(_, value)| value).max()?;
    let best = values.iter().filter(|&&(_, other)| other == value).map(|&(line, _)| line);
    let line = cheapest(best, |line| position.closes(line) == 0, random)?;
    Some(Choice { line, value: Some(value) })
}
