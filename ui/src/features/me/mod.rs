//! What is the player's own: progress, games, preferences and data.

pub mod about;
pub mod data;
pub mod games;
pub mod preferences;
pub mod progress;
