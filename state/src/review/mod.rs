//! The analysis board: a game with its variations, what searches have found of them, and positions that are set up.

mod analysis;
mod debrief;
mod setup;
mod tree;

pub use analysis::{Analysis, Outlook};
pub use debrief::{Beat, Debrief};
pub use setup::SetupEditor;
pub use tree::{Exploration, Place, Run, Tree};
