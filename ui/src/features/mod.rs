//! Each feature's screens and sheets.

pub mod exercise;
pub mod game;
pub mod journey;
pub mod learn;
pub mod me;
pub mod play;
pub mod puzzles;
pub mod review;
pub mod sharing;
