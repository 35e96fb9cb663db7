//! What a player has achieved, as far as save format 1 can tell it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Arena, GameId, Group};
use crate::players::Level;
use crate::profile::Profile;
use crate::record::Record;
use crate::round::{Footing, Round};
use crate::seat::{Names, Seat};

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

impl From<&Profile> for Progress {
    fn from(profile: &Profile) -> Self {
        let counted = profile
            .games()
            .finished()
            .into_iter()
            .filter(|round| round.footing != Footing::Practice && round.fits_format_1());
        let past = |round: &Round| PastGame {
            id: round.id(),
            // This history is in the order of its dates, so the order must stand in for them.
            ended: round.ended.unwrap_or_default().order(),
            record: round.record(&Names::default()),
            against: round.seating.challenger().map(|seat| (round.rival.nearest_level(), seat)),
            group: round.seating.group(),
        };
        let mut progress = Self {
            wins: BTreeMap::new(),
            solved: profile.log().solved().map(str::to_owned).collect(),
            history: Vec::new(),
        };
        for (duel, results) in profile.log().results_of_duels().filter(|(duel, _)| duel.is_fair_win()) {
            if let Some(level) = duel.rival.level() {
                let arena = Arena { board: duel.board, start: duel.start, level };
                progress.wins.entry(arena).or_default().extend(results.keys());
            }
        }
        counted.take(Self::HISTORY_LENGTH).for_each(|round| progress.remember(past(round)));
        progress
    }
}
