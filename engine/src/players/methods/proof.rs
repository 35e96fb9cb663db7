//! Proves what it can in its time, and judges the rest.
//!
//! It asks the cheap questions first: can it tie, can it win, and only then by how much.

use rand::seq::SliceRandom;

use super::playouts::{complexity, contest, playout};
use super::{Choice, Deadline, Phase, TimeManager, careful};
use crate::chains::{self, Offer, free_capture, taking_line};
use crate::random::{Random, any};
use crate::rules::{Game, Line, Outcome, Players, Position};
use crate::solver::{Solver, Unsolved};

/// With more chains than this no proof fits in a second.
pub const PROVABLE_CHAINS: usize = 36;
/// With more than this, playouts are noise.
const JUDGED_CHAINS: usize = 72;
const HORIZON: usize = 17;
/// So near the end there is no room for traps that cost boxes.
const STRICT_LINES: usize = 24;

pub fn search(game: &Game, solver: &mut Solver, time: TimeManager, random: &mut Random) -> Option<Choice> {
    let mut proof = Proof { game, position: game.position(), solver, time, random };
    if game.position().captures().next().is_some() {
        return proof.take();
    }
    match complexity(game) {
        chains if chains <= PROVABLE_CHAINS => {
            proof.prove().or_else(|| proof.judge(time.deadline(Phase::Polish)))
        }
        chains if chains <= JUDGED_CHAINS => {
            proof.recall().or_else(|| proof.judge(time.deadline(Phase::Opening)))
        }
        _ => None,
    }
}

/// Its line, if a proof settles in time whether it can tie. There must be nothing on offer.
pub fn prove(game: &Game, solver: &mut Solver, time: TimeManager, random: &mut Random) -> Option<Choice> {
    let mut proof = Proof { game, position: game.position(), solver, time, random };
    (complexity(game) <= PROVABLE_CHAINS).then(|| proof.prove())?
}

struct Proof<'a> {
    game: &'a Game,
    position: &'a Position,
    solver: &'a mut Solver,
    time: TimeManager<'a>,
    random: &'a mut Random,
}

impl Proof<'_> {
    /// Takes what is on offer. The only question is whether to decline the end of it.
    fn take(&mut self) -> Option<Choice> {
        let offer = Offer::of(self.position);
        if free_capture(self.position).is_some() || offer.handout.is_none() {
            return taking_line(self.position, false).map(Choice::unproved);
        }
        let is_inside = self.game.moves().last().is_some_and(|last| last.boxes() > 0);
        let deadline = self.time.deadline(if is_inside { Phase::InsideAChain } else { Phase::Polish });
        let can_take_all =
            self.solver.reaches(&offer.rest, offer.deal().break_even(), &deadline.stop()).ok()?;
        taking_line(self.position, !can_take_all).map(Choice::unproved)
    }

    /// A line that ties, if the book has one.
    fn recall(&mut self) -> Option<Choice> {
        let lead = self.game.lead(self.game.to_move());
        self.line_that_reaches(-lead, self.time.now()).ok()?.map(Choice::unproved)
    }

    fn prove(&mut self) -> Option<Choice> {
        let lead = self.game.lead(self.game.to_move());
        let tying = self.line_that_reaches(-lead, self.time.deadline(Phase::Proof)).ok()?;
        let Ok(winning) = self.line_that_reaches(1 - lead, self.time.deadline(Phase::Proof)) else {
            return tying.map(Choice::unproved);
        };
        let saving = winning.or(tying);
        // A win in hand is worth little more time. Without one, the exact value is what is left to play for.
        let deadline = match winning {
            Some(_) => self.time.as_long_again(Phase::Opening, Phase::Polish),
            None => self.time.deadline(Phase::Polish),
        };
        if saving.is_none()
            && self.game.lines_left() > STRICT_LINES
            && self.position.safe_lines().next().is_some()
        {
            return self.trap(self.position.safe_lines().collect(), -lead).map(Choice::unproved);
        }
        let Ok(solution) = self.solver.solve(self.position, &deadline.stop()) else {
            return saving.map(Choice::unproved);
        };
        let line = match Outcome::of(lead + solution.value) {
            Outcome::Win => self.lines_that_reach(solution.value, deadline).next(),
            outcome => {
                let equals =
                    self.lines_that_reach(solution.value, self.time.deadline(Phase::Opening)).collect();
                self.trap(equals, i32::from(outcome == Outcome::Tie) - lead)
            }
        };
        Some(Choice { line: line.or(solution.line)?, value: Some(solution.value) })
    }

    /// One of the lines that the proof covers, at random.
    fn line_that_reaches(&mut self, goal: i32, deadline: Deadline) -> Result<Option<Line>, Unsolved> {
        let stop = &deadline.stop();
        if !self.solver.reaches(self.position, goal, stop)? {
            return Ok(None);
        }
        let proved = self.lines_that_reach(goal, self.time.now()).next();
        if proved.is_some() {
            Ok(proved)
        } else {
            self.solver.opening_that_reaches(self.position, goal, stop)
        }
    }

    /// In random order, as many as there is time to prove.
    fn lines_that_reach(&mut self, goal: i32, deadline: Deadline) -> impl Iterator<Item = Line> {
        let mut lines = chains::openings(self.position);
        lines.shuffle(self.random);
        let (position, solver) = (self.position, &mut *self.solver);
        lines
            .into_iter()
            .filter(move |&line| solver.line_reaches(position, line, goal, &deadline.stop()) == Ok(true))
    }

    /// The line after which most of the natural replies would let it reach `goal` after all.
    fn trap(&mut self, lines: Vec<Line>, goal: i32) -> Option<Line> {
        let Self { game, solver, time, .. } = self;
        contest(lines, 6, self.random, |line, random| {
            let (me, mut reply, mut next) = (game.to_move(), (*game).clone(), Some(line));
            while next.is_some_and(|line| reply.draw(line).is_ok()) && reply.to_move() != me {
                next = any(reply.position().captures(), random)
                    .or_else(|| careful::line(reply.position(), Players::Two, random));
            }
            let gained = reply.lead(me) - game.lead(me);
            solver
                .reaches(reply.position(), goal - gained, &time.deadline(Phase::Polish).stop())
                .map(u32::from)
        })
    }

    fn judge(&mut self, deadline: Deadline) -> Option<Choice> {
        let Self { game, solver, .. } = self;
        let stop = &deadline.stop();
        let trial = |line, random: &mut Random| {
            if deadline.is_past() {
                Err(Unsolved::Stopped)
            } else {
                playout(game, line, HORIZON, solver, stop, random)
            }
        };
        contest(self.position.safe_lines().collect(), 24, self.random, trial).map(Choice::unproved)
    }
}
