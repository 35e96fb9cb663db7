//! What kind of game is played: the board, the start, the opponent, who sits where, and the clock.

mod address;
mod lineup;
mod seating;
mod time_control;

use dots_engine::players::Level;
use dots_engine::{Board, Game, HeadStart, Seat, Start};

pub(crate) use address::Settings;
pub use lineup::{Lineup, PersonId, Player};
pub use seating::{Group, GroupError, Opponent, Seating, Side};
pub use time_control::TimeControl;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Matchup {
    pub board: Board,
    pub start: Start,
    pub level: Level,
    pub seating: Seating,
    pub people: Lineup,
    /// Only in a game of two.
    pub head_start: Option<HeadStart>,
    pub clock: TimeControl,
}

impl Default for Matchup {
    fn default() -> Self {
        let seating = Seating::Solo(Side::First);
        Self {
            board: Board::square(4),
            start: Start::Empty,
            level: Level::Easy,
            seating,
            people: Lineup::hosted_by(PersonId::FIRST, seating),
            head_start: None,
            clock: TimeControl::Off,
        }
    }
}

impl Matchup {
    /// The opponent that is played: the searches above Hard are for two players.
    pub fn played_level(self) -> Level {
        if self.seating.group().is_some() { self.level.min(Level::Hard) } else { self.level }
    }

    pub fn player_at(self, seat: Seat) -> Player {
        self.people.at(seat, self.seating)
    }

    /// By seat.
    pub fn players(self) -> impl Iterator<Item = Player> {
        self.seating.players().seats().map(move |seat| self.player_at(seat))
    }

    /// Those of the device's people who play.
    pub fn persons(self) -> impl Iterator<Item = PersonId> {
        self.players().filter_map(Player::person)
    }

    /// With `host` in the first seat that no computer has, and guests in any other.
    #[must_use]
    pub fn hosted_by(self, host: PersonId) -> Self {
        Self { people: Lineup::hosted_by(host, self.seating), ..self }
    }

    /// With the other of two players to start. A head start stays with its player.
    pub fn swapped(self) -> Option<Self> {
        Some(Self {
            seating: self.seating.swapped()?,
            head_start: self.head_start.map(HeadStart::swapped),
            ..self
        })
    }

    /// With the same kind of opponent, and the player in the seat that is to move in `game`.
    #[must_use]
    pub fn taking_up(self, game: &Game) -> Self {
        let is_computer = |seat| self.seating.has_computer() && seat != game.to_move();
        self.reseated(Seating::new(game.players(), is_computer))
    }

    /// Whether a fair game of it moves the player's rating.
    pub fn is_rated(self) -> bool {
        self.seating.challenger().is_some()
            && self.persons().next().is_some()
            && is_rated(self.board, self.start, self.head_start)
    }

    /// For two: a person at `seat` against this opponent or, with none, two people.
    #[must_use]
    pub fn seated(self, seat: Seat, opponent: Option<Level>) -> Self {
        let side = if seat == Seat::A { Side::First } else { Side::Second };
        match opponent {
            Some(level) => Self { level, ..self.reseated(Seating::Solo(side)) },
            None => self.reseated(Seating::Friends(side)),
        }
    }

    fn reseated(self, seating: Seating) -> Self {
        Self { seating, ..self }.hosted_by(self.persons().next().unwrap_or(PersonId::FIRST))
    }
}

/// The opponents' ratings were measured on these boards.
pub(crate) fn is_rated(board: Board, start: Start, head_start: Option<HeadStart>) -> bool {
    start == Start::Empty && head_start.is_none() && [4, 5].map(Board::square).contains(&board)
}
