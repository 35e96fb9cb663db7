//! Questions about a board, put as questions about a graph.
//!
//! Boxes on offer are settled here. If they can be declined, their taker chooses who moves in the rest, and so wins.
//! If not, taking them changes nothing.

use super::graph::Graph;
use super::search::Search;
use super::table::{Nimber, Table};
use crate::chains::{self, Offer};
use crate::rules::{Line, Position};
use crate::solver::{Bounds, Resources, Stop, Unsolved};

/// Solves Nimstring, on one thread, and remembers the shapes that it solved for the next position.
pub struct Nimstring {
    memory: usize,
    table: Option<Table>,
    nodes: u64,
}

impl Default for Nimstring {
    fn default() -> Self {
        Self::new(Resources::default().memory)
    }
}

impl Nimstring {
    /// One whose table has at most `memory` bytes, which it takes when it is first asked.
    pub fn new(memory: usize) -> Self {
        Self { memory, table: None, nodes: 0 }
    }

    /// How many positions it has searched so far.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Whether the player to move wins. In a finished game they have lost.
    pub fn wins(&mut self, position: &Position, stop: Stop) -> Result<bool, Unsolved> {
        let Offer { handout, rest, .. } = Offer::of(position);
        Ok(handout.is_some() || !self.search(&rest, stop).is_lost(&Graph::of(&rest))?)
    }

    /// Whether drawing `line`, which is undrawn, wins.
    pub fn line_wins(&mut self, position: &Position, line: Line, stop: Stop) -> Result<bool, Unsolved> {
        let keeps_the_turn = position.closes(line) > 0;
        Ok(self.wins(&position.with(line), stop)? == keeps_the_turn)
    }

    /// A line that wins, if there is one. With nothing on offer, it gives away as few boxes as it can.
    pub fn winning_line(&mut self, position: &Position, stop: Stop) -> Result<Option<Line>, Unsolved> {
        if !self.wins(position, stop)? {
            return Ok(None);
        }
        let offer = Offer::of(position);
        if offer.boxes > 0 {
            return Ok(chains::taking_line(position, !self.wins(&offer.rest, stop)?));
        }
        let mut openings = chains::openings(position);
        openings.sort_by_cached_key(|&line| chains::given(position, line));
        for line in openings {
            if self.line_wins(position, line, stop)? {
                return Ok(Some(line));
            }
        }
        Ok(None)
    }

    /// The nimber, or `None` if boxes on offer can be declined: such a position is loony, and wins in any sum.
    pub fn nimber(&mut self, position: &Position, stop: Stop) -> Result<Option<Nimber>, Unsolved> {
        let Offer { handout, rest, .. } = Offer::of(position);
        handout.is_none().then(|| self.search(&rest, stop).nimber(&Graph::of(&rest))).transpose()
    }

    fn search<'a>(&'a mut self, position: &Position, stop: Stop<'a>) -> Search<'a> {
        let table = self.table.get_or_insert_with(|| Table::new(self.memory));
        Search { table, nodes: &mut self.nodes, stop, bounds: Bounds::widest(position.boxes_left().into()) }
    }
}
