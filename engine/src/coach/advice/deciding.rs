//! Whether a position is one in which the game is decided.

use crate::chains::{free_capture, openings, taking_line};
use crate::rules::{Game, Line, Position};
use crate::solver::{Solver, Stop, Unsolved};

/// Whether the mover has a win or a tie that a sensible line would throw away.
pub fn is_deciding(game: &Game, solver: &mut Solver, stop: Stop) -> Result<bool, Unsolved> {
    let (position, lead) = (game.position(), game.lead(game.to_move()));
    let margin = lead + solver.value(position, stop)?;
    if margin < 0 {
        return Ok(false);
    }
    for line in sensible_lines(position) {
        if !solver.line_reaches(position, line, margin.min(1) - lead, stop)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// The lines that a careful player chooses among. To find one of them over a plain blunder is no credit.
fn sensible_lines(position: &Position) -> Vec<Line> {
    if let Some(capture) = free_capture(position) {
        vec![capture]
    } else if position.captures().next().is_some() {
        [false, true].into_iter().filter_map(|decline| taking_line(position, decline)).collect()
    } else if position.safe_lines().next().is_some() {
        position.safe_lines().collect()
    } else {
        openings(position)
    }
}
