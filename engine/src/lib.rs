//! Dots and Boxes: the rules, five computer players, an exact solver and a coach.
//!
//! The engine does no I/O and has no clock, so the same code runs natively and in wasm.
//!
//! A [`Game`] is a board and the lines drawn on it. Its text form is the game record:
//!
//! ```
//! use dots_engine::{Game, Seat};
//!
//! let mut game: Game = "2x2 b1 a2 c2".parse()?;
//! let drawn = game.draw("b3".parse()?)?;
//! assert_eq!(drawn.boxes(), 1);
//! assert_eq!(game.to_move(), Seat::B); // closing a box keeps the turn
//! assert_eq!(game.to_string(), "2x2 b1 a2 c2 b3");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Errors name the word and the cause:
//!
//! ```
//! let error = "3x3 b1 a1".parse::<dots_engine::Game>().unwrap_err();
//! assert_eq!(error.to_string(), "\"a1\" (word 3) is a dot, not a line");
//! ```
//!
//! From there, [`players`] picks a line, [`solver`] finds the best one, [`coach`] says why, and
//! [`session`] runs an evening of games with undo, a tally and saved wins.

#[macro_use]
mod text;

mod board;
pub mod chains;
pub mod coach;
mod game;
mod line;
pub mod players;
mod position;
pub mod protocol;
pub mod random;
mod record;
mod seat;
pub mod session;
pub mod solver;
mod start;

pub use board::{Board, BoardError, Square};
pub use game::{DrawError, Game, Move, Outcome};
pub use line::{Line, LineError, Lines};
pub use position::Position;
pub use record::{Fault, Record, RecordError};
pub use seat::{Name, NameError, Names, Players, Seat};
pub use start::Start;
pub use text::UnknownWord;
