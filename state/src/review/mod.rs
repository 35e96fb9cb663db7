//! The analysis board: a game with its variations, and what searches have found of them.

mod analysis;
mod tree;

pub use analysis::{Analysis, Outlook};
pub use tree::{Exploration, Place, Run, Tree};
