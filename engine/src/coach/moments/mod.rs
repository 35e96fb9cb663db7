//! The few moments of a game from which its player can learn most.

mod praise;
mod pupil;
mod slip;

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

pub use praise::{Merit, Praise};
pub use pupil::Pupil;

use super::{Cause, Goal, Hint, Verdict, refute};
use crate::players::{Budget, Computer, Deadline};
use crate::rules::{Game, Line, Outcome};
use crate::solver::{Solver, Stop};
use slip::{Slip, harvest};

const MOST_MOMENTS: usize = 3;
/// With more safe lines left than this, a beginner cannot be asked to look ahead.
const BEGINNERS_SIGHT: usize = 6;
/// The shares of the time by which the lines are to be judged, and their causes found.
const JUDGING: f64 = 0.6;
const EXPLAINING: f64 = 0.9;

/// A line that was a mistake, and stands for all of the player's that had the same cause.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moment {
    /// Of its move.
    pub index: usize,
    pub cause: Cause,
    /// Where the position is solved, it is proved to be better.
    pub better: Line,
    /// The lines that pass for right at another try.
    pub right: Vec<Line>,
    /// What follows the mistake, as far as it shows the cause.
    pub follows: Vec<Line>,
    /// `None` if the position was too hard to solve.
    pub verdict: Option<Verdict>,
    pub times: usize,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moments {
    /// At most three, the most useful first.
    pub mistakes: Vec<Moment>,
    pub praise: Option<Praise>,
}

/// What the solver makes of a line.
enum Judgement {
    Best,
    Wrong(Moment),
}

impl Moments {
    /// It solves from the end backward while the `budget` lasts, and only lines that are `in_reach`.
    pub fn find(
        game: &Game,
        pupil: Pupil,
        computer: &mut Computer,
        budget: Budget,
        in_reach: impl Fn(usize) -> bool,
    ) -> Self {
        let (solver, deadline) = (&mut computer.0.solver, |share: f64| Deadline { budget, share });
        let (mut all, mut best) = (Vec::new(), Vec::new());
        for index in pupil.own_moves(game).rev() {
            let has_time = in_reach(index) && !deadline(JUDGING).is_past();
            match has_time.then(|| judge(game, index, pupil, solver, &deadline(JUDGING).stop())).flatten() {
                Some(Judgement::Best) => best.push(index),
                Some(Judgement::Wrong(moment)) => all.push(moment),
                None => all.extend(unproved_slip(game, index, pupil)),
            }
        }
        all.sort_by_key(|moment| Reverse(moment.weight()));
        for moment in all.iter_mut().filter(|moment| !moment.cause.is_plain()) {
            moment.explain(game, solver, &deadline(EXPLAINING).stop());
        }
        let mut mistakes = choose(game, all, pupil);
        let has_goal =
            |moment: &Moment| moment.verdict.and_then(|verdict| goal_for(verdict, pupil)).is_some();
        for moment in mistakes.iter_mut().filter(|moment| !moment.cause.is_plain() || has_goal(moment)) {
            moment.find_right_lines(game, solver, &deadline(1.0).stop());
        }
        Self { mistakes, praise: Praise::find(game, pupil, |index| best.contains(&index)) }
    }
}

impl Moment {
    pub fn threw_away(&self) -> Option<Outcome> {
        self.verdict?.threw_away()
    }

    /// How many boxes a plain mistake left on offer, or else how many it cost.
    pub fn boxes(&self) -> i32 {
        match self.cause {
            Cause::GaveBoxes { boxes } | Cause::LeftBoxes { boxes } => boxes.into(),
            _ => self.verdict.map_or(0, |verdict| verdict.cost()),
        }
    }

    fn of_slip(game: &Game, index: usize, slip: Slip, better: Line, verdict: Option<Verdict>) -> Self {
        let follows = harvest(*game.after(index + 1).position());
        Self { index, cause: slip.cause, better, right: slip.instead, follows, verdict, times: 1 }
    }

    fn weight(&self) -> (Option<Outcome>, bool, i32) {
        (self.threw_away(), self.verdict.is_some(), self.boxes())
    }

    fn explain(&mut self, game: &Game, solver: &mut Solver, stop: Stop) {
        // That no safe line or capture is better has been seen already.
        if let Some(found) =
            refute(&game.after(self.index + 1), solver, stop).filter(|found| !found.cause.is_plain())
        {
            (self.cause, self.follows) = (found.cause, found.lines);
        }
    }

    fn find_right_lines(&mut self, game: &Game, solver: &mut Solver, stop: Stop) {
        let (before, Some(verdict)) = (game.after(self.index), self.verdict) else { return };
        let goal = verdict.threw_away().and_then(Goal::of).unwrap_or(Goal::Best);
        let (position, least) =
            (before.position(), goal.least_margin(verdict.before) - before.lead(before.to_move()));
        let is_right = |&line: &Line| {
            line == self.better || solver.line_reaches(position, line, least, stop) == Ok(true)
        };
        let tried: Vec<Line> =
            if self.cause.is_plain() { self.right.clone() } else { position.undrawn().iter().collect() };
        self.right = tried.into_iter().filter(is_right).collect();
    }
}

/// `None` if it is not solved in time.
fn judge(game: &Game, index: usize, pupil: Pupil, solver: &mut Solver, stop: Stop) -> Option<Judgement> {
    let (before, drawn) = (game.after(index), game.moves()[index]);
    let (position, lead) = (before.position(), before.lead(drawn.seat()));
    let (value, most) =
        (solver.line_value(position, drawn.line(), stop).ok()?, solver.value(position, stop).ok()?);
    if value == most {
        return Some(Judgement::Best);
    }
    let best = Hint::unexplained(&before, solver, stop)?.line;
    let verdict = Verdict { before: lead + most, after: lead + value, better: Some(best) };
    let enough = goal_for(verdict, pupil).map_or(value + 1, |goal| goal.least_margin(verdict.before) - lead);
    let verdict = Some(verdict);
    if let Some(slip) = Slip::of(position, drawn.line()) {
        // It is plain only if one of the plain lines would have been good enough.
        for line in
            Some(best).filter(|best| slip.instead.contains(best)).into_iter().chain(slip.instead.clone())
        {
            if solver.line_reaches(position, line, enough, stop).ok()? {
                return Some(Judgement::Wrong(Moment::of_slip(game, index, slip, line, verdict)));
            }
        }
    }
    Some(Judgement::Wrong(Moment {
        index,
        cause: Cause::Cost,
        better: best,
        right: vec![best],
        follows: Vec::new(),
        verdict,
        times: 1,
    }))
}

/// A beginner is asked only to avoid a plain mistake, and anybody else to keep what it threw away.
fn goal_for(verdict: Verdict, pupil: Pupil) -> Option<Goal> {
    Goal::of(verdict.threw_away().filter(|_| !pupil.is_beginner())?)
}

/// A player who is past the beginning gets the benefit of the doubt.
fn unproved_slip(game: &Game, index: usize, pupil: Pupil) -> Option<Moment> {
    let slip = Slip::of(game.after(index).position(), game.moves()[index].line())?;
    let better = *slip.instead.first().filter(|_| pupil.is_beginner() || !slip.may_be_meant)?;
    Some(Moment::of_slip(game, index, slip, better, None))
}

/// One for each cause that the pupil is ready for. Only if there is none is another told, by what it cost.
fn choose(game: &Game, mut all: Vec<Moment>, pupil: Pupil) -> Vec<Moment> {
    let comes_first = |moment: &Moment| {
        let is_plain_to_beginner = pupil.is_beginner() && moment.cause.is_plain();
        // To a beginner many boxes say more than a win that they never saw.
        let (thrown, is_proved, boxes) = moment.weight();
        Reverse((is_plain_to_beginner, thrown.filter(|_| !is_plain_to_beginner), is_proved, boxes))
    };
    all.sort_by_key(comes_first);
    let gravest = all.first().map(|moment| Moment { cause: Cause::Cost, ..moment.clone() });
    let mut chosen: Vec<Moment> = Vec::new();
    let is_in_sight = |moment: &Moment| {
        moment.cause.is_plain()
            || !pupil.is_beginner()
            || game.after(moment.index).position().safe_lines().count() <= BEGINNERS_SIGHT
    };
    for moment in all.into_iter().filter(|moment| pupil.is_ready_for(moment.cause) && is_in_sight(moment)) {
        match chosen.iter_mut().find(|earlier| earlier.cause.name() == moment.cause.name()) {
            Some(earlier) => earlier.times += 1,
            None => chosen.push(moment),
        }
    }
    chosen.truncate(MOST_MOMENTS);
    if chosen.is_empty() { Vec::from_iter(gravest) } else { chosen }
}
