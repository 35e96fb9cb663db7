//! What a text may leave out, and what its reader says to that.

use strum::{Display, EnumString};

use crate::rules::{Board, Seat, Square};

/// The caller asks, and reads again with the [`Answers`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Missing {
    #[error("the picture does not say who moves")]
    Turn,
    #[error("the text does not say which size of board its lines are on")]
    Size,
    #[error("the picture does not say who owns box {0}")]
    Owner(Square),
    #[error("the text is one game as KSquares' .dbl and another as Dabble's")]
    Dialect,
}

/// Two programs write a `.dbl` that looks the same.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Dialect {
    KSquares,
    Dabble,
}

/// Each counts only where the text does not say.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Answers {
    pub to_move: Option<Seat>,
    pub size: Option<Board>,
    /// Of every closed box that has no letter.
    pub owner: Option<Seat>,
    pub dialect: Option<Dialect>,
}

impl Dialect {
    /// A browser may have put a number into the name, as in `game.dabble (1).dbl`.
    pub fn of_file(name: &str) -> Option<Self> {
        let name = name.to_lowercase();
        name.contains(".dbl").then_some(if name.contains(".dabble") { Self::Dabble } else { Self::KSquares })
    }
}

impl From<Option<Seat>> for Answers {
    fn from(to_move: Option<Seat>) -> Self {
        Self { to_move, ..Self::default() }
    }
}
