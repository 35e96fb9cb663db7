//! The results of games, lessons and puzzles.

mod day;
mod key;
mod log;
mod mistake;

pub use day::{Day, Month, Today};
pub use key::{Attempt, Challenge, Friend, Key, Timing};
pub(crate) use log::{Entry, Results};
pub use log::{Log, Note};
pub use mistake::Mistake;
