//! The computer's opponents: a ladder of [`Level`]s.
//!
//! ```
//! use dots_engine::players::{Computer, Level, UNTIMED};
//! use dots_engine::Game;
//!
//! let mut game: Game = "3x3".parse()?;
//! let mut computer = Computer::default();
//! while let Some(choice) = computer.choose(&game, Level::Hard, 7, UNTIMED) {
//!     game.draw(choice.line)?;
//! }
//! assert!(game.is_over());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! `level.rs` names each opponent and gives it one of the `styles/`, whose strength is fixed. `master.rs` is the one
//! that may grow stronger. Both are built from the `methods/`.

mod budget;
mod computer;
mod duel;
mod guess;
mod level;
mod master;
mod methods;
mod random_game;
mod styles;

pub use budget::{Budget, TIME_MS, UNTIMED, counting_budget};
pub use computer::Computer;
pub use duel::{Duel, Score};
pub use guess::Guess;
pub use level::Level;
pub(crate) use master::HINT_PROOF;
pub(crate) use methods::Deadline;
pub use methods::{Choice, Estimate};
pub use random_game::random_game;
