//! The exact solver for two players.
//!
//! The **value** of a position is the net number of the remaining boxes that the player to move gets
//! under best play.
//!
//! ```
//! use dots_engine::{Game, solver::{NEVER, Solver}};
//!
//! let game: Game = "2x2".parse()?;
//! assert_eq!(Solver::default().value(game.position(), NEVER)?, 2); // the first player wins 3–1
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

/// A constant array of `count` values, from a formula for each place.
macro_rules! tabulate {
    ($count:expr, $blank:expr, |$at:ident| $value:expr) => {{
        let (mut all, mut $at) = ([$blank; $count], 0);
        while $at < $count {
            all[$at] = $value;
            $at += 1;
        }
        all
    }};
}

#[doc(hidden)]
pub mod book;
mod bounds;
mod canonical;
mod cuts;
mod features;
mod graph;
mod habits;
mod isolated;
mod key;
mod layout;
mod limits;
mod network;
mod order;
mod packed;
mod piece;
mod prover;
mod ranking;
mod search;
mod stage;
mod survey;
mod table;
mod team;

pub use bounds::Bounds;
pub use limits::{NEVER, Progress, Resources, Stop, Unsolved};

/// For the program that trains the network and writes the book. It may change in any release.
#[doc(hidden)]
pub mod internals {
    pub use super::cuts::{Candidates, Cut};
    pub use super::features::{WIDTH, rows};
    pub use super::graph::{GROUND, Graph};
    pub use super::layout::Layout;
    pub use super::network::{Network, ONE};
    pub use super::prover::Prover;
}

use crate::chains::{self, Offer};
use crate::line::Line;
use crate::position::Position;
use graph::Graph;
use network::Network;
use prover::Prover;

/// A position's value, and a line that gets it. A finished game has no line.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Solution {
    pub value: i32,
    pub line: Option<Line>,
}

/// Solves positions, and remembers what it proved for the next one.
pub struct Solver {
    prover: Prover<'static>,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new(Resources::default())
    }
}

impl Solver {
    /// A solver that takes memory only as its searches need it.
    pub fn new(resources: Resources) -> Self {
        Self { prover: Prover::new(resources, Network::trained()) }
    }

    /// Lets it look up a way to tie in the first positions of the 4×4 board, which are too large to
    /// search: [`Self::opening_that_reaches`] then finds that line at once, to a player who has
    /// always drawn it. Whether more than a tie can be had is still a search.
    #[must_use]
    pub fn with_book(mut self) -> Self {
        self.prover.uses_book = true;
        self
    }

    /// How many positions it has searched so far.
    pub fn nodes(&self) -> u64 {
        self.prover.nodes()
    }

    pub fn value(&mut self, position: &Position, stop: Stop) -> Result<i32, Unsolved> {
        let offer = Offer::of(position);
        Ok(offer.value(self.prover.value(&graph_of(&offer)?, stop)?))
    }

    /// The mover's net if they draw `line`, which is undrawn, and all play best from then on.
    pub fn line_value(&mut self, position: &Position, line: Line, stop: Stop) -> Result<i32, Unsolved> {
        let (closed, after) = (i32::from(position.closes(line)), self.value(&position.with(line), stop)?);
        Ok(if closed > 0 { closed + after } else { -after })
    }

    /// The value of every undrawn line, in reading order.
    pub fn analyze(&mut self, position: &Position, stop: Stop) -> Result<Vec<(Line, i32)>, Unsolved> {
        position.undrawn().iter().map(|line| Ok((line, self.line_value(position, line, stop)?))).collect()
    }

    pub fn solve(&mut self, position: &Position, stop: Stop) -> Result<Solution, Unsolved> {
        let offer = Offer::of(position);
        let rest_value = self.prover.value(&graph_of(&offer)?, stop)?;
        let line = match chains::taking_line(position, offer.is_worth_declining(rest_value)) {
            None => self.opening_that_reaches(position, rest_value, stop)?,
            taking => taking,
        };
        Ok(Solution { value: offer.value(rest_value), line })
    }

    /// Whether the value is at least `goal`: a much cheaper question than what it is.
    pub fn reaches(&mut self, position: &Position, goal: i32, stop: Stop) -> Result<bool, Unsolved> {
        let offer = Offer::of(position);
        let (rest, boxes) = (graph_of(&offer)?, i32::from(offer.boxes));
        let goal = goal.clamp(-1000, 1000);
        Ok(self.prover.reaches(&rest, goal - boxes, stop)?
            || match offer.handout {
                Some(handout) => {
                    !self.prover.reaches(&rest, boxes - 2 * i32::from(handout) - goal + 1, stop)?
                }
                None => false,
            })
    }

    /// Whether drawing `line`, which is undrawn, nets at least `goal`.
    pub fn line_reaches(
        &mut self,
        position: &Position,
        line: Line,
        goal: i32,
        stop: Stop,
    ) -> Result<bool, Unsolved> {
        let (after, goal) = (position.with(line), goal.clamp(-1000, 1000));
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
            let at_most = graph_of(&offer).map_or(i32::MAX / 2, |rest| self.prover.known(&rest).high);
            (i32::from(offer.boxes) + at_most > -goal, offer.boxes)
        });
        for line in openings {
            if self.line_reaches(position, line, goal, stop)? {
                return Ok(Some(line));
            }
        }
        Ok(None)
    }
}

fn graph_of(offer: &Offer) -> Result<Graph, Unsolved> {
    Graph::of(&offer.rest).ok_or(Unsolved::TooLarge)
}
