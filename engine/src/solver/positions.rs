//! Questions about a board, put as questions about a graph.
//!
//! Boxes on offer are settled here. Their taker takes all or declines, so one value for the rest of the board
//! decides the matter, and the search sees only positions with nothing on offer.

use crate::chains::{self, Offer};
use crate::rules::{Line, Position};
use crate::solver::graph::Graph;
use crate::solver::limits::{Resources, Stop, Unsolved};
use crate::solver::ordering::Network;
use crate::solver::search::Prover;
use crate::solver::values;

/// No board has this many boxes. Goals are held within it, so that sums with them cannot overflow.
const FARTHEST_GOAL: i32 = 200;

/// A position's value, and a line that gets it. A finished game has no line.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Solution {
    pub value: i32,
    pub line: Option<Line>,
}

/// Solves positions, and remembers what it proved for the next one.
pub struct Solver {
    pub(super) prover: Prover<'static>,
    pub(crate) uses_values: bool,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new(Resources::default())
    }
}

impl Solver {
    /// A solver that takes memory only as its searches need it.
    pub fn new(resources: Resources) -> Self {
        Self { prover: Prover::new(resources, Network::trained()), uses_values: false }
    }

    /// Lets it look up a way to tie in the first positions of the 4×4 board, which are too large to
    /// search: [`Self::opening_that_reaches`] then finds that line at once, to a player who has
    /// always drawn it. Whether more than a tie can be had is still a search.
    #[must_use]
    pub fn with_book(mut self) -> Self {
        self.prover.uses_book = true;
        self
    }

    /// Lets it look up the first positions of 4×4 and of some smaller boards, each of which would take it seconds.
    #[must_use]
    pub fn with_values(self) -> Self {
        Self { uses_values: true, ..self }
    }

    /// How many positions it has searched so far.
    pub fn nodes(&self) -> u64 {
        self.prover.nodes()
    }

    pub fn value(&mut self, position: &Position, stop: Stop) -> Result<i32, Unsolved> {
        if let Some(value) = self.look_up(position) {
            return Ok(value);
        }
        let offer = Offer::of(position);
        let rest = self.begin(&offer, stop)?;
        Ok(offer.value(self.prover.value(&rest, stop)?))
    }

    /// The mover's net if they draw `line`, which is undrawn, and all play best from then on.
    pub fn line_value(&mut self, position: &Position, line: Line, stop: Stop) -> Result<i32, Unsolved> {
        let after = self.value(&position.with(line), stop)?;
        Ok(match i32::from(position.closes(line)) {
            0 => -after,
            closed => closed + after,
        })
    }

    /// The value of every undrawn line, in reading order.
    pub fn analyze(&mut self, position: &Position, stop: Stop) -> Result<Vec<(Line, i32)>, Unsolved> {
        position.undrawn().iter().map(|line| Ok((line, self.line_value(position, line, stop)?))).collect()
    }

    pub fn solve(&mut self, position: &Position, stop: Stop) -> Result<Solution, Unsolved> {
        if position.undrawn().first().is_some_and(|line| self.look_up(&position.with(line)).is_some()) {
            let best = self
                .analyze(position, stop)?
                .into_iter()
                .min_by_key(|&(line, value)| (-value, position.closes(line) == 0, !position.is_safe(line)));
            return Ok(Solution {
                value: best.map_or(0, |(_, value)| value),
                line: best.map(|(line, _)| line),
            });
        }
        let offer = Offer::of(position);
        let rest_value = self.value(&offer.rest, stop)?;
        let line = match chains::taking_line(position, offer.is_worth_declining(rest_value)) {
            None => self.opening_that_reaches(position, rest_value, stop)?,
            taking => taking,
        };
        Ok(Solution { value: offer.value(rest_value), line })
    }

    /// Best play for both, to the end of the game. It begins with the line that [`Self::solve`] gives.
    pub fn principal_variation(&mut self, position: &Position, stop: Stop) -> Result<Vec<Line>, Unsolved> {
        let (mut position, mut lines) = (*position, Vec::new());
        while let Some(line) = self.solve(&position, stop)?.line {
            position.draw(line);
            lines.push(line);
        }
        Ok(lines)
    }

    /// Whether the value is at least `goal`: a much cheaper question than what it is.
    pub fn reaches(&mut self, position: &Position, goal: i32, stop: Stop) -> Result<bool, Unsolved> {
        if let Some(value) = self.look_up(position) {
            return Ok(value >= goal);
        }
        let goal = goal.clamp(-FARTHEST_GOAL, FARTHEST_GOAL);
        let offer = Offer::of(position);
        let deal = offer.deal();
        let rest = self.begin(&offer, stop)?;
        if self.prover.reaches(&rest, deal.rest_to_take(goal), stop)? {
            return Ok(true);
        }
        Ok(deal.can_decline() && !self.prover.reaches(&rest, deal.rest_to_decline(goal) + 1, stop)?)
    }

    /// Whether drawing `line`, which is undrawn, nets at least `goal`.
    pub fn line_reaches(
        &mut self,
        position: &Position,
        line: Line,
        goal: i32,
        stop: Stop,
    ) -> Result<bool, Unsolved> {
        let goal = goal.clamp(-FARTHEST_GOAL, FARTHEST_GOAL);
        let after = position.with(line);
        match i32::from(position.closes(line)) {
            0 => Ok(!self.reaches(&after, 1 - goal, stop)?),
            closed => self.reaches(&after, goal - closed, stop),
        }
    }

    /// With nothing on offer, a line that nets at least `goal`, if there is one.
    pub fn opening_that_reaches(
        &mut self,
        position: &Position,
        goal: i32,
        stop: Stop,
    ) -> Result<Option<Line>, Unsolved> {
        // The table usually still holds the proof, so the line that it names is tried first.
        let mut openings = chains::openings(position);
        openings.sort_by_cached_key(|&line| {
            let offer = Offer::of(&position.with(line));
            let holds_the_taker_down =
                |rest: Graph| -offer.deal().if_taken(self.prover.known(&rest).high) >= goal;
            (!Graph::of(&offer.rest).is_some_and(holds_the_taker_down), offer.boxes)
        });
        for line in openings {
            if self.line_reaches(position, line, goal, stop)? {
                return Ok(Some(line));
            }
        }
        Ok(None)
    }

    fn look_up(&self, position: &Position) -> Option<i32> {
        self.uses_values.then(|| values::value(position))?
    }

    /// Begins a new question, about the graph that is left once the `offer` is taken.
    fn begin(&mut self, offer: &Offer, stop: Stop) -> Result<Graph, Unsolved> {
        let rest = Graph::of(&offer.rest).ok_or(Unsolved::TooLarge)?;
        self.prover.age_table(&rest, stop);
        Ok(rest)
    }
}
