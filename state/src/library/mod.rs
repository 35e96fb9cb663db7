//! All that a player has: results, games and preferences.
//!
//! A change is a small library too. Playing, another tab, an import and recovery all go through
//! [`Library::merge`], which is commutative and idempotent, so nothing is lost or counted twice.

mod games;
mod id;
mod moment;
mod prefs;
mod results;
mod round;

use std::collections::BTreeMap;

use serde_json::Value;

pub use games::Games;
pub use id::GameId;
pub use moment::Moment;
pub(crate) use prefs::PrefEntry;
pub use prefs::{Pref, PrefChange, Prefs, Theme};
pub(crate) use results::Results;
pub use results::{Attempt, Challenge, Day, Key, Log, Mistake, Month, Note};
pub use round::{Forfeit, Round, Standing, UndoStep};
pub(crate) use round::{Lineage, Unusable};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Library {
    pub(crate) log: Log,
    pub(crate) games: Games,
    pub(crate) prefs: Prefs,
    /// Parts of a later release, by their keys.
    pub(crate) unknown_parts: BTreeMap<String, Value>,
    /// Games that only a later release can read, by their JSON.
    pub(crate) unknown_games: BTreeMap<String, Value>,
}

impl Library {
    pub fn log(&self) -> &Log {
        &self.log
    }

    pub fn games(&self) -> &Games {
        &self.games
    }

    pub fn prefs(&self) -> &Prefs {
        &self.prefs
    }

    /// The game that was last in play, if any was.
    pub fn game_in_play(&self) -> Option<&Round> {
        self.prefs.get(&Prefs::GAME).and_then(|id| self.games.find(id)).or(self.games.all().first())
    }

    pub fn merge(&mut self, other: Self) {
        self.log.merge(other.log);
        self.games.merge(other.games.into_rounds());
        self.prefs.merge(other.prefs);
        self.unknown_games.extend(other.unknown_games);
        for (key, part) in other.unknown_parts {
            // Nothing is known of how two such parts merge, so the fuller one stays.
            let rank = |part: &Value| (part.to_string().len(), part.to_string());
            if self.unknown_parts.get(&key).is_none_or(|known| rank(known) < rank(&part)) {
                self.unknown_parts.insert(key, part);
            }
        }
    }

    /// What importing `file` adds: the results and games that are new, and the preferences that were never set here.
    pub fn news_in(&self, mut file: Self) -> Self {
        file.prefs.remove(&Prefs::PLACE);
        file.prefs.0.retain(|name, _| !self.prefs.0.contains_key(name));
        // A game with no line in it would only change the settings of a device that has its own.
        let is_wanted = |round: &Round| self.game_in_play().is_none() || !round.game.moves().is_empty();
        let is_new = |round: &Round| self.games.successor(round).is_none();
        let rounds = std::mem::take(&mut file.games).into_rounds();
        file.games.merge(rounds.into_iter().filter(|round| is_wanted(round) && is_new(round)));
        Self { log: file.log.without(&self.log), ..file }
    }

    /// Takes out what never changes again: the results and the finished games.
    pub(crate) fn take_past(&mut self) -> Self {
        Self { log: std::mem::take(&mut self.log), games: self.games.take_finished(), ..Self::default() }
    }
}
