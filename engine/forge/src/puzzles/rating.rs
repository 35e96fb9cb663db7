//! Rates a puzzle as if it were a player: it meets the whole ladder, and wins whenever an opponent fails it.

use anyhow::{Context, Result};
use dots_engine::coach::Goal;
use dots_engine::players::{Computer, Level, UNTIMED};
use dots_engine::solver::{NEVER, Solver};
use dots_engine::{Game, Line};
use strum::VariantArray;

const TRIES: u32 = 8;
/// Once so many opponents in a row have never failed, those above them are taken not to.
const FLAWLESS_IN_A_ROW: usize = 2;
const RATING_STEP: usize = 10;

/// The rating at which Elo's formula expects as many failures as there were.
pub fn of(game: &Game, goal: Goal, solver: &mut Solver) -> Result<i32> {
    let failed = failures(game, goal, solver)?;
    let ladder: Vec<i32> = Level::VARIANTS.iter().map(|level| level.rating()).collect();
    let expected = |rating: i32| -> f64 {
        ladder.iter().map(|level| 1.0 / (1.0 + 10_f64.powf(f64::from(level - rating) / 400.0))).sum()
    };
    let (weakest, strongest) = (Level::Button.rating(), Level::Master.rating());
    Ok((weakest..strongest)
        .step_by(RATING_STEP)
        .find(|&rating| expected(rating) >= failed)
        .unwrap_or(strongest))
}

/// The share of its tries that each opponent fails, summed.
fn failures(game: &Game, goal: Goal, solver: &mut Solver) -> Result<f64> {
    let mut computer = Computer::default();
    let (mut failed, mut flawless) = (0, 0);
    for &level in Level::VARIANTS {
        let before = failed;
        for number in 0..TRIES {
            // With the same seeds, opponents of one style would all be lucky together.
            let seed = u64::from(level as u32 * TRIES + number);
            let choose = |game: &Game| computer.choose(game, level, seed, UNTIMED).map(|choice| choice.line);
            failed += u32::from(!solves(game.clone(), goal, choose, solver)?);
        }
        flawless = if failed == before { flawless + 1 } else { 0 };
        if flawless == FLAWLESS_IN_A_ROW {
            break;
        }
    }
    Ok(f64::from(failed) / f64::from(TRIES))
}

/// Whether every line that it chooses keeps the goal, against perfect defence.
fn solves(
    mut game: Game,
    goal: Goal,
    mut choose: impl FnMut(&Game) -> Option<Line>,
    solver: &mut Solver,
) -> Result<bool> {
    let seat = game.to_move();
    while game.lead(seat) - i32::from(game.position().boxes_left()) < goal.least_margin(0) {
        let is_own = game.to_move() == seat;
        let line = if is_own { choose(&game) } else { solver.solve(game.position(), NEVER)?.line };
        let line = line.context("the goal was never in reach")?;
        if is_own
            && !solver.line_reaches(game.position(), line, goal.least_margin(0) - game.lead(seat), NEVER)?
        {
            return Ok(false);
        }
        game.draw(line)?;
    }
    Ok(true)
}
