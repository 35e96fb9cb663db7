//! The ways to a puzzle: today's, the packs, and the player's own mistakes.

pub mod daily;
pub mod mistakes;
pub mod packs;
