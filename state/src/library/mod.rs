//! All that is kept: people with their results, games with their studies, and preferences.
//!
//! A change is a small library too. Playing, another tab, an import and recovery all go through
//! [`Library::merge`], which is commutative and idempotent, so nothing is lost or counted twice.

mod draft;
mod filter;
mod games;
mod id;
mod moment;
mod people;
mod prefs;
mod results;
mod round;

use std::collections::BTreeMap;

use dots_engine::Names;
use serde_json::Value;

pub use draft::Draft;
pub use filter::{Against, Filter, Status};
pub use games::Games;
pub use id::GameId;
pub use moment::Moment;
pub(crate) use people::{People, Person, PersonId};
pub(crate) use prefs::PrefEntry;
pub use prefs::{Pref, PrefChange, Prefs, Theme};
pub use results::{Attempt, Challenge, Day, Key, Log, Mistake, Month, Note};
pub(crate) use results::{Entry, Results};
pub use round::{Forfeit, Kind, Round, Standing, Study, UndoStep};
pub(crate) use round::{Lineage, Unusable};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Library {
    pub(crate) people: People,
    pub(crate) games: Games,
    pub(crate) prefs: Prefs,
    /// Parts of a later release, by their keys.
    pub(crate) unknown_parts: BTreeMap<String, Value>,
    /// Games that only a later release can read, by their JSON.
    pub(crate) unknown_games: BTreeMap<String, Value>,
}

/// How much a library holds.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Contents {
    pub games: usize,
    pub deletions: usize,
    pub results: usize,
    pub settings: usize,
}

impl Library {
    /// The results of the device's first person.
    pub fn log(&self) -> &Log {
        &self.people.first.log
    }

    pub fn games(&self) -> &Games {
        &self.games
    }

    pub fn prefs(&self) -> &Prefs {
        &self.prefs
    }

    /// By player, not by seat.
    pub fn names(&self) -> Names {
        std::array::from_fn(|player| {
            self.people.get(PersonId::of_player(player)).map(Person::name).unwrap_or_default()
        })
    }

    /// The game that was last in play, if any was.
    pub fn game_in_play(&self) -> Option<&Round> {
        let chosen = self.prefs.get(&Prefs::GAME).and_then(|id| self.games.find(id));
        chosen.into_iter().chain(self.games.all()).find(|round| round.kind == Kind::Played)
    }

    pub fn contents(&self) -> Contents {
        let details: usize = self.people.iter().map(|(_, person)| person.details.0.len()).sum();
        Contents {
            games: self.games.listed().count(),
            deletions: self.games.all().filter(|round| round.kind == Kind::Deleted).count(),
            results: self.people.result_count(),
            settings: details + self.prefs.0.keys().filter(|name| *name != Prefs::GAME.name).count(),
        }
    }

    pub fn merge(&mut self, other: Self) {
        self.people.merge(other.people);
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

    /// What importing `file` adds: the results and games that are new, and the choices that were never made here.
    pub fn news_in(&self, mut file: Self) -> Self {
        file.prefs.remove(&Prefs::PLACE);
        file.prefs.drop_those_set_in(&self.prefs);
        for (id, known) in self.people.iter() {
            file.people.edit(id, |person| person.details.drop_those_set_in(&known.details));
        }
        file.people.drop_results_of(&self.people);
        // A game with no line in it would only change the settings of a device that has its own.
        let has_settings = self.game_in_play().is_some();
        file.games
            .retain(|round| !(has_settings && round.is_blank()) && self.games.successor(round).is_none());
        file
    }

    /// All but the results and the games.
    pub(crate) fn settings(&self) -> Self {
        let mut people = People::default();
        for (id, known) in self.people.iter() {
            people.edit(id, |person| person.details = known.details.clone());
        }
        Self {
            people,
            games: Games::default(),
            prefs: self.prefs.clone(),
            unknown_parts: self.unknown_parts.clone(),
            unknown_games: self.unknown_games.clone(),
        }
    }

    pub(crate) fn log_mut(&mut self) -> &mut Log {
        &mut self.people.first.log
    }
}
