//! Puts the engine's facts into the player's language. Every word comes from `locales/`.

#[macro_use]
mod catalog;

mod cast;
mod coaching;
mod game;
mod problems;
#[cfg(test)]
mod tests;

pub use cast::Cast;
pub use catalog::{Catalog, Language, message, speak};
pub use coaching::{advice, signed, verdict};
pub use game::{drew, level, line_name, scores, setup, size, start, summary, tally, turn};
pub use problems::{record_error, trouble};
