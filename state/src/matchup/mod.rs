//! What kind of game is played: the board, the start, the opponent, who sits where, and the clock.

mod address;
mod seating;
mod time_control;

use dots_engine::players::Level;
use dots_engine::{Board, Game, Seat, Start};

pub(crate) use address::Settings;
pub use seating::{Group, GroupError, Opponent, Seating, Side};
pub use time_control::TimeControl;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Matchup {
    pub board: Board,
    pub start: Start,
    pub level: Level,
    pub seating: Seating,
    pub clock: TimeControl,
}

impl Default for Matchup {
    fn default() -> Self {
        Self {
            board: Board::square(4),
            start: Start::Empty,
            level: Level::default(),
            seating: Seating::Solo(Side::First),
            clock: TimeControl::Off,
        }
    }
}

impl Matchup {
    /// The opponent that is played: the searches above Hard are for two players.
    pub fn played_level(self) -> Level {
        if self.seating.group().is_some() { self.level.min(Level::Hard) } else { self.level }
    }

    /// With the same kind of opponent, and the player in the seat that is to move in `game`.
    #[must_use]
    pub fn taking_up(self, game: &Game) -> Self {
        let is_computer = |seat| self.seating.has_computer() && seat != game.to_move();
        Self { seating: Seating::new(game.players(), is_computer), ..self }
    }

    /// Whether a fair game of it moves the player's rating.
    pub fn is_rated(self) -> bool {
        self.seating.challenger().is_some() && is_rated(self.board, self.start)
    }

    /// Against `level`. Where only people played, one of them now plays it alone.
    #[must_use]
    pub fn against(self, level: Level) -> Self {
        let seating = if self.seating.has_computer() { self.seating } else { Seating::Solo(Side::First) };
        Self { level, seating, ..self }
    }

    /// For two: a person at `seat` against this opponent or, with none, two people.
    #[must_use]
    pub fn seated(self, seat: Seat, opponent: Option<Level>) -> Self {
        let side = if seat == Seat::A { Side::First } else { Side::Second };
        match opponent {
            Some(level) => Self { level, seating: Seating::Solo(side), ..self },
            None => Self { seating: Seating::Friends(Side::First), ..self },
        }
    }
}

/// The opponents' ratings were measured on these boards.
pub(crate) fn is_rated(board: Board, start: Start) -> bool {
    start == Start::Empty && [4, 5].map(Board::square).contains(&board)
}
