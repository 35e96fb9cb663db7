//! The ways to find a line that several opponents share.
//!
//! Opponents of a fixed strength are built from these, so none of them ever changes what it chooses. Master grows
//! by other deadlines, or by a new method.

pub mod broadening;
pub mod careful;
pub mod playouts;
pub mod proof;
pub mod steering;
mod time;

pub use steering::Estimate;
pub use time::{Deadline, Phase, TimeManager};

use crate::nimstring::Nimstring;
use crate::rules::Line;
use crate::solver::{Resources, Solver};

/// The tables for guesses and for Nimstring are this many times smaller than the solver's.
const SMALLER_IF_SPARE: usize = 8;

/// The computer's line.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Choice {
    pub line: Line,
    /// The position's value, where the search proved it and the line keeps it.
    pub value: Option<i32>,
}

impl Choice {
    pub(super) fn unproved(line: Line) -> Self {
        Self { line, value: None }
    }
}

/// The searches that the methods draw on, each with what it remembers.
pub struct Searchers {
    pub solver: Solver,
    pub nimstring: Nimstring,
    /// What a guess may use.
    pub spare: Resources,
}

impl Searchers {
    pub fn new(solver: Solver, resources: Resources) -> Self {
        let spare = Resources { memory: resources.memory / SMALLER_IF_SPARE, ..resources };
        Self { solver, nimstring: Nimstring::new(spare.memory), spare }
    }
}
