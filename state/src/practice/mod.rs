//! Lessons, puzzles and the player's own mistakes, as pure state machines.

mod drill;
mod examination;
mod exercise;
mod first_game;
mod quiz;
mod sprint;
mod task;
mod turns;
mod worksheet;

pub use drill::{Answer, Drill, Help, Sight, Stage};
pub use examination::{Discovery, Examination};
pub use exercise::{Assignment, Exercise, Progress, Reaction};
pub use first_game::{Cue, FirstGame};
pub use quiz::{Ask, Quiz, Slip};
pub use sprint::{Lap, Sprint};
pub use task::{Input, Task};
pub use worksheet::{Problem, Worksheet};
