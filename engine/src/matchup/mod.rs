//! What kind of game is played: the board, the start, the level and who sits where.

mod arena;
mod seating;
mod settings;

pub use arena::{Arena, ArenaError};
pub use seating::{Group, GroupError, Opponent, Seating, Side};
pub use settings::Settings;

use crate::board::Board;
use crate::players::Level;
use crate::start::Start;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Matchup {
    pub board: Board,
    pub start: Start,
    pub level: Level,
    pub seating: Seating,
}

impl Default for Matchup {
    fn default() -> Self {
        Settings::default().into()
    }
}

impl Matchup {
    /// The level that is played: the searches above Hard are for two players.
    pub fn played_level(self) -> Level {
        if self.seating.group().is_some() { self.level.min(Level::Hard) } else { self.level }
    }

    pub fn arena(self) -> Arena {
        Arena { board: self.board, start: self.start, level: self.level }
    }

    /// The matchup in a page address's query, if it names any part of one.
    pub fn from_query(query: &str) -> Option<Self> {
        Settings::from_query(query).map(Self::from)
    }

    pub fn to_query(self) -> String {
        Settings::from(self).to_query()
    }
}

impl From<Settings> for Matchup {
    fn from(Settings { board, opponent, level, side, start, group }: Settings) -> Self {
        let seating = group.map_or(Seating::of_two(opponent, side), Seating::Group);
        Self { board, start, level, seating }
    }
}

impl From<Matchup> for Settings {
    fn from(Matchup { board, start, level, seating }: Matchup) -> Self {
        Self {
            board,
            start,
            level,
            opponent: seating.opponent(),
            side: seating.side(),
            group: seating.group(),
        }
    }
}
