//! Expert reads the fight for control to its end, but only so far ahead.
//!
//! Its limit is work, not time, and it starts each line with an empty table, so it is equally strong
//! on every device. Where it cannot count it draws a plausible safe line, as a person would.

use rand::seq::SliceRandom;

use super::playouts::{complexity, contest, playout};
use super::{Choice, Clock};
use crate::chains::{self, free_capture};
use crate::chance::Random;
use crate::game::Game;
use crate::line::Line;
use crate::solver::{Progress, Resources, Solver, Stop};

/// Positions that it may search for the exact answer, and again for its playouts.
const WORK: u64 = 6_000;
/// It looks for a feel of who will get control only with this many chains or fewer.
const JUDGED_CHAINS: usize = 34;
const HORIZON: usize = 14;

pub fn search(game: &Game, clock: Clock, random: &mut Random) -> Option<Choice> {
    if let Some(line) = free_capture(game.position()) {
        return Some(Choice::unproved(line));
    }
    if complexity(game) > JUDGED_CHAINS {
        return None;
    }
    let stop = |progress: Progress| progress.nodes > WORK || clock() >= 1.0;
    exact(game, &stop, random).or_else(|| judged(game, &stop, random).map(Choice::unproved))
}

/// With a table that holds all its work, and is the same on every device.
fn new_solver() -> Solver {
    Solver::new(Resources { memory: 256 << 10, threads: 1 })
}

fn exact(game: &Game, stop: Stop, random: &mut Random) -> Option<Choice> {
    let (position, mut solver) = (game.position(), new_solver());
    let solution = solver.solve(position, stop).ok()?;
    let mut others: Vec<Line> = match position.captures().next() {
        None => chains::openings(position),
        Some(_) => Vec::new(),
    };
    // A person gives a box away only when no safe line does as well.
    others.shuffle(random);
    others.sort_by_key(|&line| !position.is_safe(line));
    let as_good = others
        .into_iter()
        .find(|&line| solver.line_reaches(position, line, solution.value, stop) == Ok(true));
    Some(Choice { line: as_good.or(solution.line)?, value: Some(solution.value) })
}

fn judged(game: &Game, stop: Stop, random: &mut Random) -> Option<Line> {
    if game.position().captures().next().is_some() {
        return None;
    }
    let mut solver = new_solver();
    let trial = |line, random: &mut Random| playout(game, line, HORIZON, &mut solver, stop, random);
    contest(game.position().safe_lines().collect(), 2, random, trial)
}
