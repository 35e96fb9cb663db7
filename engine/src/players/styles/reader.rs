//! Expert and its neighbours read the fight for control to its end, but each only from so far away.
//!
//! Their limit is work, not time, and they start each line with an empty table, so they are equally strong
//! on every device. Where one cannot count it draws a plausible safe line, as a person would.

use rand::seq::SliceRandom;

use crate::chains::{self, free_capture};
use crate::players::methods::playouts::{complexity, contest, playout};
use crate::players::{Budget, Choice};
use crate::random::Random;
use crate::rules::{Game, Line};
use crate::solver::{Progress, Resources, Solver, Stop};

/// A playout is solved once this few chains are left.
const HORIZON: usize = 14;
/// So that the table holds all the work.
const BYTES_PER_NODE: usize = 32;

#[derive(Clone, Copy)]
pub struct Reader {
    /// It begins to think with this many chains or fewer, safe lines included.
    pub sight: usize,
    /// Positions that it may search for the exact answer.
    pub work: u64,
    /// Where those are too few, its way to get a feel of who will get control.
    pub playouts: Option<Playouts>,
}

#[derive(Clone, Copy)]
pub struct Playouts {
    /// Positions that it may search in all of them together.
    pub work: u64,
    /// How many each line gets before the worse half drops out.
    pub batch: usize,
}

impl Reader {
    pub fn search(self, game: &Game, budget: Budget, random: &mut Random) -> Option<Choice> {
        if let Some(line) = free_capture(game.position()) {
            return Some(Choice::unproved(line));
        }
        if complexity(game) > self.sight {
            return None;
        }
        let after = |work: u64| move |progress: Progress| progress.nodes > work || budget() >= 1.0;
        self.exact(game, &after(self.work), random).or_else(|| {
            let Playouts { work, batch } = self.playouts?;
            self.judged(game, batch, &after(work), random).map(Choice::unproved)
        })
    }

    /// Its table is the same on every device.
    fn new_solver(self) -> Solver {
        Solver::new(Resources {
            memory: (self.work as usize).next_power_of_two() * BYTES_PER_NODE,
            threads: 1,
        })
    }

    fn exact(self, game: &Game, stop: Stop, random: &mut Random) -> Option<Choice> {
        let (position, mut solver) = (game.position(), self.new_solver());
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

    fn judged(self, game: &Game, batch: usize, stop: Stop, random: &mut Random) -> Option<Line> {
        if game.position().captures().next().is_some() {
            return None;
        }
        let mut solver = self.new_solver();
        let trial = |line, random: &mut Random| playout(game, line, HORIZON, &mut solver, stop, random);
        contest(game.position().safe_lines().collect(), batch, random, trial)
    }
}
