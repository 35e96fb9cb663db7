//! Dots and Boxes: the rules, a ladder of computer players, an exact solver and a coach.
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
//! From there, [`players`] picks a line, [`solver`] finds the best one, [`nimstring`] tells who has control,
//! and [`coach`] says why. [`review`] judges a whole game, [`notation`] reads games as people bring them, and
//! [`questions`] carries any search to another thread. [`journey`] has the shaped boards.

pub mod chains;
pub mod coach;
pub mod journey;
pub mod nimstring;
pub mod notation;
pub mod players;
pub mod questions;
pub mod random;
pub mod review;
mod rules;
pub mod solver;

pub use notation::{Fault, Record, RecordError};
pub use rules::{
    Board, BoardError, DrawError, Game, HeadStart, HeadStartError, Line, LineError, Lines, Move, Name,
    NameError, Names, NotASquare, Outcome, Players, Position, Seat, Setup, Square, Start, Symmetry,
};
