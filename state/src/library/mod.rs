//! All that is kept: people with their results, games with their studies, and preferences.
//!
//! A change is a small library too. Playing, another tab, an import and recovery all go through
//! [`Library::merge`], which is commutative and idempotent, so nothing is lost or counted twice.

mod draft;
mod filter;
mod games;
mod id;
mod looks;
mod people;
mod prefs;
mod results;
mod round;
mod timestamp;

use std::collections::BTreeMap;

use dots_engine::{Record, Seat};
use serde::de::DeserializeOwned;
use serde_json::Value;

pub use draft::Draft;
pub use filter::{Against, Filter, Status};
pub use games::Games;
pub use id::GameId;
pub use looks::{Colour, Face, initials};
pub use people::{Introductions, Profile, Skill};
pub(crate) use people::{People, Person};
pub(crate) use prefs::PrefEntry;
pub use prefs::{Pref, PrefChange, Prefs, Theme};
pub use results::{Attempt, Challenge, Day, Friend, Key, Log, Mistake, Month, Note, Timing, Today};
pub(crate) use results::{Entry, Results};
pub(crate) use round::{Correspondence, Lineage, Unusable};
pub use round::{Correspondent, Forfeit, Kind, Round, Standing, Study, UndoStep};
pub use timestamp::Timestamp;

use crate::matchup::PersonId;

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
    pub fn log(&self, person: PersonId) -> &Log {
        static EMPTY: Log = Log::EMPTY;
        self.people.get(person).map_or(&EMPTY, |person| &person.log)
    }

    /// How many results all its people have.
    pub fn result_count(&self) -> usize {
        self.people.result_count()
    }

    pub fn profile(&self, person: PersonId) -> Profile {
        Profile::new(person, self.people.get(person).map_or(&Prefs::default(), |person| &person.details))
    }

    /// Something that is kept with a person.
    pub fn detail<T: DeserializeOwned>(&self, person: PersonId, pref: &Pref<T>) -> T {
        self.people.get(person).map_or(&Prefs::default(), |person| &person.details).get(pref)
    }

    /// Those who were removed too. The first person comes first, and the others by name.
    pub fn profiles(&self) -> Vec<Profile> {
        let mut all: Vec<Profile> =
            self.people.iter().map(|(id, person)| Profile::new(id, &person.details)).collect();
        all[1..].sort_by_cached_key(|profile| profile.name.as_str().to_lowercase());
        all
    }

    /// Whether nobody has played here or said who they are.
    pub fn is_unused(&self) -> bool {
        self.people == People::default() && self.games.listed().next().is_none()
    }

    pub fn games(&self) -> &Games {
        &self.games
    }

    pub fn prefs(&self) -> &Prefs {
        &self.prefs
    }

    /// Whether `round` ended after another copy of it had, and so does not count.
    pub fn is_repeat(&self, round: &Round) -> bool {
        round.matchup().persons().any(|person| self.log(person).is_repeat(round.result_id()))
    }

    /// Who plays in `round`, by seat. A guest or a computer has no profile.
    fn profiles_in(&self, round: &Round) -> [Option<Profile>; 4] {
        Seat::ALL.map(|seat| {
            let id = round.matchup().player_at(seat).person()?;
            self.people.get(id).map(|person| Profile::new(id, &person.details))
        })
    }

    /// The face of each who has one in `round`, and the colour that they have chosen.
    pub fn looks_in(&self, round: &Round) -> [Option<(Face, Option<Colour>)>; 4] {
        match &round.link {
            Some(link) => link.players.map(|player| player.map(|player| (player.face, player.colour))),
            None => {
                self.profiles_in(round).map(|profile| profile.map(|profile| (profile.face, profile.colour)))
            }
        }
    }

    /// The game with its players' names. Those that it was opened or finished with stay. A computer has none.
    pub fn record(&self, round: &Round) -> Record {
        let mut record = round.record();
        if round.names.is_none() || round.standing != Standing::Practice {
            let unnamed =
                record.names.iter_mut().zip(self.profiles_in(round)).filter(|(name, _)| name.get().is_none());
            unnamed
                .for_each(|(name, profile)| *name = profile.map(|profile| profile.name).unwrap_or_default());
        }
        record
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
            settings: details
                + self
                    .prefs
                    .0
                    .keys()
                    .filter(|name| {
                        ![Prefs::GAME.name, Prefs::PERSON.name, Prefs::CLOCK.name].contains(&name.as_str())
                    })
                    .count(),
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

    /// Who the people of a `file` seem to be here.
    pub fn introductions(&self, file: &Self) -> Introductions {
        Introductions::suggested(file.profiles(), &self.profiles())
    }

    /// What importing `file` adds: the results and games that are new, and the choices that were never made here.
    pub fn news_in(&self, file: Self, who: &Introductions) -> Self {
        let (here, is_unused) = (self.profiles(), self.is_unused());
        let ids: BTreeMap<PersonId, PersonId> = who
            .all()
            .iter()
            .filter_map(|(visitor, _)| Some((visitor.id, who.id_here(visitor.id, &here, is_unused)?)))
            .collect();
        // A seat of an earlier format may have an id that is nobody's.
        let mut file =
            file.renumbered(|id| ids.get(&id).copied().or(self.people.get(id).is_none().then_some(id)));
        file.prefs.remove(&Prefs::PLACE);
        file.prefs.remove(&Prefs::PERSON);
        file.prefs.drop_those_set_in(&self.prefs);
        for (id, known) in self.people.iter() {
            file.people.edit(id, |person| person.details = person.details_for(known));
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

    /// With its people under the ids that `change` gives. One with none becomes a guest.
    pub(crate) fn renumbered(mut self, change: impl Fn(PersonId) -> Option<PersonId>) -> Self {
        let rounds = std::mem::take(&mut self.games).into_rounds();
        self.games.merge(rounds.map(|round| Round { people: round.people.map(&change), ..round }));
        Self { people: self.people.renumbered(change), ..self }
    }

    /// Earlier formats had results of the first person only.
    pub(crate) fn first_log_mut(&mut self) -> &mut Log {
        &mut self.people.first.log
    }
}
