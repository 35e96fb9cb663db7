//! Once Nimstring is solved, the fight is about the price of control. Its holder draws only lines that keep it, and
//! wants a large prize for few sacrifices. The other player wants to spoil it.
//!
//! This is alpha-beta to the holder's next line. All scores are the holder's.

use rand::seq::SliceRandom;

use super::prize::{self, BOX};
use crate::chains::{Chain, Offer};
use crate::nimstring::Nimstring;
use crate::players::methods::Deadline;
use crate::random::Random;
use crate::rules::{Line, Position};
use crate::solver::Unsolved;

/// With more lines to choose from, there is no time to weigh every reply to each.
const READABLE_LINES: usize = 72;

/// A line that is not loony, with the boxes that it offers taken.
#[derive(Clone, Copy)]
struct Step {
    line: Line,
    given: i32,
    rest: Position,
    prize: i32,
}

pub struct Fight<'a> {
    pub nimstring: &'a mut Nimstring,
    pub deadline: Deadline<'a>,
    pub random: &'a mut Random,
}

impl Fight<'_> {
    /// For the holder: a line that keeps control, unless the sacrifice would cost more than the prize.
    pub fn hold(&mut self, position: &Position) -> Option<Line> {
        let step = self.best_keeping(position)?;
        // The prize counts twice: one player loses it, and the other gains it.
        if step.given > 0 && step.given > 2 * prize::at_best(&step.rest) {
            let giving_up = position.safe_lines().min_by_key(|&line| prize::built(&position.with(line)));
            return giving_up.or(Some(step.line));
        }
        Some(step.line)
    }

    /// For the other player: the line to which the holder's best answer is worst. So it makes short chains and small
    /// loops, and sets problems that only a sacrifice solves.
    pub fn spoil(&mut self, position: &Position) -> Option<Line> {
        self.worst_reply(position, i32::MIN).0
    }

    /// Of the lines that keep control, the best that there is time to read, or else the most promising.
    fn best_keeping(&mut self, position: &Position) -> Option<Step> {
        let steps = self.steps(position, |step| step.given - step.prize);
        let is_readable = steps.len() <= READABLE_LINES;
        let (mut best, mut most) = (None, i32::MIN);
        for step in steps {
            if self.keeps_control(&step) != Ok(true) {
                continue;
            }
            let floor = most + step.given;
            let reply = is_readable.then(|| self.worst_reply(&step.rest, floor));
            let Some((_, Ok(score))) = reply else { return best.or(Some(step)) };
            if score > floor {
                (best, most) = (Some(step), score - step.given);
            }
        }
        best
    }

    /// The worst line so far, and its score unless the time ran out. One that scores `floor` or less is bad enough.
    fn worst_reply(&mut self, position: &Position, floor: i32) -> (Option<Line>, Result<i32, Unsolved>) {
        let steps = self.steps(position, |step| step.given + step.prize);
        let Some(first) = steps.first() else { return (None, Ok(prize::built(position))) };
        let (mut line, mut least) = (first.line, i32::MAX);
        for step in &steps {
            match self.best_answer(&step.rest).map(|score| score + step.given) {
                Ok(score) if score < least => (line, least) = (step.line, score),
                Ok(_) => {}
                Err(cause) => return (Some(line), Err(cause)),
            }
            if least <= floor {
                break;
            }
        }
        (Some(line), Ok(least))
    }

    fn best_answer(&mut self, position: &Position) -> Result<i32, Unsolved> {
        if self.deadline.is_past() {
            return Err(Unsolved::Stopped);
        }
        for step in self.steps(position, |step| step.given - step.prize) {
            if self.keeps_control(&step)? {
                return Ok(step.prize - step.given);
            }
        }
        Ok(prize::built(position))
    }

    /// Late as it may be, the table can still answer.
    fn keeps_control(&mut self, step: &Step) -> Result<bool, Unsolved> {
        Ok(!self.nimstring.wins(&step.rest, &self.deadline.stop())?)
    }

    /// The cheapest first, and equals in random order.
    fn steps(&mut self, position: &Position, cost: impl Fn(&Step) -> i32) -> Vec<Step> {
        let step = |chain: &Chain| {
            let line = chain.opening();
            let Offer { boxes, rest, .. } = Offer::of(&position.with(line));
            Step { line, given: BOX * i32::from(boxes), rest, prize: prize::built(&rest) }
        };
        let mut steps: Vec<Step> =
            Chain::all(position).iter().filter(|chain| !chain.is_long()).map(step).collect();
        steps.shuffle(self.random);
        steps.sort_by_key(cost);
        steps
    }
}
