//! Why a best line is best. Each idea is checked against the position, never guessed.

use serde::{Deserialize, Serialize};

use super::forecast::{Ending, Forecast, LongChain, hinted_line};
use crate::chains::{Chain, Offer, given};
use crate::rules::{Line, Position};
use crate::solver::{Solver, Stop, Unsolved};

/// What it foretells comes true when both players follow the hints.
///
/// Declining costs its `handout`, and `buys` that many more of the boxes on the rest of the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Idea {
    /// It takes a box, and there is no choice to decline.
    Take,
    /// It takes one of the last boxes of the game.
    TakeTheRest { boxes: u8 },
    /// It takes a box, and so should the next lines: declining buys no more than it costs.
    TakeAll { boxes: u8, handout: u8, buys: u8 },
    /// It takes a box, but the last of them should be left.
    TakeThenDecline { handout: u8, buys: u8 },
    /// It leaves the handout. If only long chains are left, the other player then opens `next`.
    Decline { handout: u8, buys: u8, next: Option<LongChain> },
    /// It is safe, and every line that gives a box is worse.
    Safe,
    /// It is safe, and leads to this many long chains, a count that favours the mover.
    Count { chains: u8 },
    /// It is safe, and the other player runs out of safe lines first.
    LastSafeLine { wins_control: bool },
    /// It is safe, and the other player opens the first long chain.
    Control,
    /// It is safe, and the mover opens the first long chain, yet gets most of the boxes that are left.
    WithoutControl,
    /// It gives boxes away, and every safe line is worse.
    Sacrifice { boxes: u8, wins_control: bool },
    /// It opens a chain of two in the middle, where opening its end would be worse.
    Middle,
    /// No line is safe, and it opens a loop, where opening any long chain would be worse.
    LoopFirst,
    /// No line is safe, and none gives fewer boxes.
    Least { boxes: u8 },
}

impl Idea {
    /// Whether it sounds like the way to a win, which would mislead a player who has lost.
    pub(super) fn is_promising(self) -> bool {
        matches!(
            self,
            Self::Count { .. }
                | Self::Control
                | Self::WithoutControl
                | Self::Sacrifice { wins_control: true, .. }
        )
    }

    /// The idea of `line`, which is a best line, if one can be derived.
    pub fn of(
        position: &Position,
        line: Line,
        solver: &mut Solver,
        stop: Stop,
    ) -> Result<Option<Self>, Unsolved> {
        let mut facts = Facts { position, line, solver, stop };
        if !position.undrawn().contains(line) {
            Ok(None)
        } else if position.captures().next().is_some() {
            facts.with_boxes_on_offer()
        } else if position.is_safe(line) {
            facts.of_safe_line()
        } else {
            facts.of_opening()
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
    fn with_boxes_on_offer(&mut self) -> Result<Option<Idea>, Unsolved> {
        let (offer, takes) = (Offer::of(self.position), self.position.closes(self.line) > 0);
        if offer.rest.undrawn().is_empty() {
            return Ok(takes.then_some(Idea::TakeTheRest { boxes: offer.boxes }));
        }
        let Some(handout) = offer.handout else { return Ok(takes.then_some(Idea::Take)) };
        let rest = self.solver.value(&offer.rest, self.stop)?;
        let (boxes, buys) = (offer.boxes, (-rest).max(0) as u8);
        Ok(match (takes, offer.is_worth_declining(rest)) {
            (true, false) => Some(Idea::TakeAll { boxes, handout, buys }),
            (true, true) => Some(Idea::TakeThenDecline { handout, buys }),
            (false, true) => {
                let is_forced = Chain::all(&offer.rest).iter().all(Chain::is_long);
                let next = if is_forced { hinted_line(&offer.rest, self.solver, self.stop)? } else { None };
                let next = next.map(|line| LongChain::of(&Chain::through(&offer.rest, line)));
                Some(Idea::Decline { handout, buys, next })
            }
            (false, false) => None,
        })
    }

    fn of_safe_line(&mut self) -> Result<Option<Idea>, Unsolved> {
        let safe = self.openings(|chain| chain.boxes.is_empty());
        if self.beats(&self.openings(|chain| !chain.boxes.is_empty()))? && self.equals(&safe)? == safe.len() {
            return Ok(Some(Idea::Safe));
        }
        let forecast = self.forecast()?;
        let other_runs_out = forecast.runs_out().is_some_and(|(_, is_own)| !is_own);
        Ok(match forecast.ending() {
            Some(Ending { has_control: false, .. }) => {
                (self.solver.value(self.position, self.stop)? > 0).then_some(Idea::WithoutControl)
            }
            Some(Ending { count: Some(chains), is_in_sight: false, .. }) => Some(Idea::Count { chains }),
            ending if other_runs_out => Some(Idea::LastSafeLine { wins_control: ending.is_some() }),
            ending => ending.map(|_| Idea::Control),
        })
    }

    fn of_opening(&mut self) -> Result<Option<Idea>, Unsolved> {
        let (own, boxes) = (Chain::through(self.position, self.line), given(self.position, self.line));
        let safe = self.openings(|chain| chain.boxes.is_empty());
        let is_middle = own.boxes.len() == 2 && own.opening() == self.line;
        Ok(if self.beats(&safe)? {
            let wins_control = self.forecast()?.ending().is_some_and(|ending| ending.has_control);
            Some(Idea::Sacrifice { boxes, wins_control })
        } else if !safe.is_empty() {
            None
        } else if is_middle && self.beats(&own.lines[..1])? {
            Some(Idea::Middle)
        } else if own.is_loop() && self.beats(&self.openings(|chain| chain.is_long() && !chain.is_loop()))? {
            Some(Idea::LoopFirst)
        } else {
            let is_least = self.openings(|_| true).iter().all(|&line| given(self.position, line) >= boxes);
            is_least.then_some(Idea::Least { boxes })
        })
    }

    fn forecast(&mut self) -> Result<Forecast, Unsolved> {
        Forecast::of(self.position, self.line, self.solver, self.stop)
    }

    fn openings(&self, keep: fn(&Chain) -> bool) -> Vec<Line> {
        Chain::all(self.position).iter().filter(|chain| keep(chain)).map(Chain::opening).collect()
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
    fn beats(&mut self, others: &[Line]) -> Result<bool, Unsolved> {
        Ok(!others.is_empty() && self.equals(others)? == 0)
    }
}
