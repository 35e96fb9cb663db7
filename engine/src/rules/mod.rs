//! The rules: a board, its lines, who plays, and what drawing a line does.

mod board;
mod game;
mod head_start;
mod line;
mod position;
mod seat;
mod setup;
mod start;
mod symmetry;

pub use board::{Board, BoardError, NotASquare, Square};
pub use game::{DrawError, Game, Move, Outcome};
pub use head_start::{HeadStart, HeadStartError};
pub use line::{Line, LineError, Lines};
pub use position::Position;
pub use seat::{Name, NameError, Names, Players, Seat};
pub use setup::Setup;
pub use start::Start;
pub use symmetry::Symmetry;
