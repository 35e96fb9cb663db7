//! What a player has achieved. All of it is sets, so two copies merge without counting anything twice.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::play::GameId;
use super::settings::{Group, Settings};
use crate::board::Board;
use crate::players::Level;
use crate::record::Record;
use crate::seat::Seat;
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

/// A finished game.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct PastGame {
    pub id: GameId,
    /// When it ended, in seconds since 1970.
    pub ended: u64,
    pub record: Record,
    /// The computer's level and the person's seat, if it was one against one.
    pub against: Option<(Level, Seat)>,
    /// Who was a computer, if there were more than two.
    #[serde(rename = "players", default, skip_serializing_if = "Option::is_none")]
    pub group: Option<Group>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
pub struct Progress {
    /// The games that were won fairly.
    pub wins: BTreeMap<Arena, BTreeSet<GameId>>,
    /// The ids of the lessons and puzzles that were solved.
    pub solved: BTreeSet<String>,
    /// The latest first.
    pub history: Vec<PastGame>,
}

impl Progress {
    pub const HISTORY_LENGTH: usize = 50;

    pub fn wins_in(&self, arena: Arena) -> usize {
        self.wins.get(&arena).map_or(0, BTreeSet::len)
    }

    pub fn merge(&mut self, other: Self) {
        for (arena, games) in other.wins {
            self.wins.entry(arena).or_default().extend(games);
        }
        self.solved.extend(other.solved);
        other.history.into_iter().rev().for_each(|game| self.remember(game));
    }

    pub(super) fn remember(&mut self, game: PastGame) {
        if self.history.iter().all(|known| known.id != game.id) {
            let order = |game: &PastGame| Reverse((game.ended, game.id));
            self.history.insert(self.history.partition_point(|known| order(known) < order(&game)), game);
            self.history.truncate(Self::HISTORY_LENGTH);
        }
    }
}
