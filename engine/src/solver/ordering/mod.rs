//! Move ordering: which cut to try first. Nothing here can change a value, only the work that it takes.
//!
//! A cut's **priority** is what a neural [`Network`] makes of its [features](Featured), plus what the [`History`] of this
//! search says of it. A [`Queue`] hands out a node's cuts by priority.

mod features;
mod history;
mod network;
mod queue;
mod sketch;

pub use features::{WIDTH, rows};
pub use history::History;
pub use network::{Evaluator, Network, ONE, PRIORITY_ONE, WrongLength};
pub use queue::{CLASS, LANES, Queue, Ranked, places};
pub use sketch::Featured;
