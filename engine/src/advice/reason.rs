//! Why a best line is best. Each reason is checked against the position, never guessed.

use serde::{Deserialize, Serialize};

use crate::chains::{Chain, Offer};
use crate::line::Line;
use crate::position::Position;
use crate::solver::{Solver, Stop, Unsolved};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct LongChain {
    pub boxes: u8,
    pub is_loop: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    /// It takes a box, and there is no choice to decline.
    Take,
    /// It takes a box, and so should the next lines: control is not worth the handout.
    TakeAll { boxes: u8 },
    /// It takes a box, but the last of them should be left.
    TakeThenDecline { handout: u8 },
    /// It leaves the handout. The other player's best is then to open `next`, if that is a long chain.
    Decline { handout: u8, next: Option<LongChain> },
    /// It is safe, and with best play the other player opens the first long chain.
    Control,
    /// It is safe, and every line that gives a box is worse.
    Safe,
    /// It gives boxes away, and every safe line is worse.
    Sacrifice { boxes: u8, wins_control: bool },
    /// It opens a chain of two in the middle, where opening its end would be worse.
    Middle,
    /// No line is safe, and it opens a loop, where opening any long chain would be worse.
    LoopFirst,
    /// No line is safe, and none gives fewer boxes.
    Least { boxes: u8 },
}

impl Reason {
    /// The reason for `line`, which is a best line, if one can be derived.
    pub fn of(
        position: &Position,
        line: Line,
        solver: &mut Solver,
        stop: Stop,
    ) -> Result<Option<Self>, Unsolved> {
        let mut facts = Facts { position, line, solver, stop };
        if position.captures().next().is_some() {
            facts.with_boxes_on_offer()
        } else {
            facts.with_none_on_offer()
        }
    }
}

struct Facts<'a> {
    position: &'a Position,
    line: Line,
    solver: &'a mut Solver,
    stop: Stop<'a>,
}

impl Facts<'_> {
    fn with_boxes_on_offer(&mut self) -> Result<Option<Reason>, Unsolved> {
        let (offer, takes) = (Offer::of(self.position), self.position.closes(self.line) > 0);
        let Some(handout) = offer.handout else { return Ok(takes.then_some(Reason::Take)) };
        let rest = self.solver.solve(&offer.rest, self.stop)?;
        Ok(match (takes, offer.is_worth_declining(rest.value)) {
            (true, false) => Some(Reason::TakeAll { boxes: offer.boxes }),
            (true, true) => Some(Reason::TakeThenDecline { handout }),
            (false, true) => {
                let is_forced = Chain::all(&offer.rest).iter().all(Chain::is_long);
                let next = rest.line.filter(|_| is_forced).map(|line| Chain::through(&offer.rest, line));
                let next =
                    next.map(|chain| LongChain { boxes: chain.boxes.len() as u8, is_loop: chain.is_loop() });
                Some(Reason::Decline { handout, next })
            }
            (false, false) => None,
        })
    }

    fn with_none_on_offer(&mut self) -> Result<Option<Reason>, Unsolved> {
        let (position, chains) = (self.position, Chain::all(self.position));
        let given = |line| Offer::of(&position.with(line)).boxes;
        let openings = |keep: fn(&Chain) -> bool| {
            chains.iter().filter(|chain| keep(chain)).map(Chain::opening).collect::<Vec<_>>()
        };
        let (own, boxes) = (Chain::through(position, self.line), given(self.line));
        let safe = openings(|chain| chain.boxes.is_empty());
        let is_middle = own.boxes.len() == 2 && own.opening() == self.line;
        Ok(if boxes == 0 && self.beats(openings(|chain| !chain.boxes.is_empty()))? && self.ties(&safe)? {
            Some(Reason::Safe)
        } else if boxes == 0 {
            self.other_opens_first()?.then_some(Reason::Control)
        } else if !safe.is_empty() {
            if self.beats(safe)? {
                Some(Reason::Sacrifice { boxes, wins_control: self.other_opens_first()? })
            } else {
                None
            }
        } else if is_middle && self.beats(vec![own.lines[0]])? {
            Some(Reason::Middle)
        } else if own.is_loop() && self.beats(openings(|chain| chain.is_long() && !chain.is_loop()))? {
            Some(Reason::LoopFirst)
        } else {
            chains.iter().all(|chain| given(chain.opening()) >= boxes).then_some(Reason::Least { boxes })
        })
    }

    /// How many of `others` are as good as the line.
    fn equals(&mut self, others: &[Line]) -> Result<usize, Unsolved> {
        let value = self.solver.value(self.position, self.stop)?;
        others
            .iter()
            .map(|&other| self.solver.line_reaches(self.position, other, value, self.stop).map(usize::from))
            .sum()
    }

    /// Whether there are `others`, and all are worse than the line.
    fn beats(&mut self, others: Vec<Line>) -> Result<bool, Unsolved> {
        Ok(!others.is_empty() && self.equals(&others)? == 0)
    }

    fn ties(&mut self, others: &[Line]) -> Result<bool, Unsolved> {
        Ok(self.equals(others)? == others.len())
    }

    /// Plays best lines on until someone opens a long chain or a loop.
    fn other_opens_first(&mut self) -> Result<bool, Unsolved> {
        let (mut position, mut next, mut is_others_line) = (*self.position, Some(self.line), false);
        while let Some(line) = next {
            if Chain::through(&position, line).is_long() && position.captures().next().is_none() {
                return Ok(is_others_line);
            }
            is_others_line ^= position.closes(line) == 0;
            position.draw(line);
            next = self.solver.solve(&position, self.stop)?.line;
        }
        Ok(false)
    }
}
