//! The part of a matchup that wins are kept apart by.

use std::fmt;
use std::str::FromStr;

use super::Settings;
use crate::board::Board;
use crate::players::Level;
use crate::start::Start;

/// What wins are counted by, written `4x4 empty medium`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Arena {
    pub board: Board,
    pub start: Start,
    pub level: Level,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("expected a size, a start and a level")]
pub struct ArenaError;

impl From<Settings> for Arena {
    fn from(Settings { board, start, level, .. }: Settings) -> Self {
        Self { board, start, level }
    }
}

impl FromStr for Arena {
    type Err = ArenaError;

    fn from_str(text: &str) -> Result<Self, ArenaError> {
        let [board, start, level] = text.split(' ').collect::<Vec<_>>()[..] else { return Err(ArenaError) };
        let (Ok(board), Ok(start), Ok(level)) = (board.parse(), start.parse(), level.parse()) else {
            return Err(ArenaError);
        };
        Ok(Self { board, start, level })
    }
}

impl fmt::Display for Arena {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} {}", self.board, self.start, self.level)
    }
}

serde_as_text!(Arena);
