//! Every result, as a set that only grows. Wins, ratings and what is solved are worked out from it.
//!
//! A result is an [`Entry`] with an id, under a [`Key`] that says what happened.

use std::collections::{BTreeMap, BTreeSet};

use super::{Challenge, Key};
use crate::library::{GameId, Timestamp};

pub(crate) type Results = BTreeMap<GameId, Entry>;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Entry {
    pub timestamp: Timestamp,
    /// The origin of the game that it ended.
    pub game: Option<GameId>,
    /// What it did to a rating. This is the figure that was shown, so no merge can change it.
    pub change: Option<i32>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Log {
    /// By the key's text. One that only a later release can read has no key.
    entries: BTreeMap<String, (Option<Key>, Results)>,
    /// The first ending of each game, by its origin.
    endings: BTreeMap<GameId, (Timestamp, GameId)>,
    /// The ids of the later ones, in other tabs or on other devices.
    repeats: BTreeSet<GameId>,
    len: usize,
    latest: Timestamp,
}

/// Something that happened, as one result under each of these keys.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Note {
    /// That of the game which it is about. Any other result gets a new one.
    pub(crate) id: Option<GameId>,
    pub(crate) keys: Vec<Key>,
    /// What it does to a rating.
    pub(crate) change: Option<i32>,
}

impl From<Key> for Note {
    fn from(key: Key) -> Self {
        Self { id: None, keys: vec![key], change: None }
    }
}

impl From<Timestamp> for Entry {
    fn from(timestamp: Timestamp) -> Self {
        Self { timestamp, ..Self::default() }
    }
}

impl Log {
    pub(crate) const EMPTY: Self = Self {
        entries: BTreeMap::new(),
        endings: BTreeMap::new(),
        repeats: BTreeSet::new(),
        len: 0,
        latest: Timestamp::at(0),
    };

    /// How many results it has.
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// How many games of any kind have ended.
    pub fn game_count(&self) -> usize {
        let games = self.iter().filter(|(key, _)| {
            matches!(key, Key::Game(_) | Key::Versus(..) | Key::Link(..) | Key::Stop(..) | Key::Table { .. })
        });
        games.map(|(_, results)| results.len()).sum::<usize>().saturating_sub(self.repeats.len())
    }

    pub fn has_solved(&self, exercise: &str) -> bool {
        self.entries.contains_key(&Key::Solved(exercise.into()).to_string())
    }

    /// A game counts once. This tells whether the ending of this id came after another of the same game.
    pub fn is_repeat(&self, result: GameId) -> bool {
        self.repeats.contains(&result)
    }

    /// Each kind of game against the computer, and how many games have ended so.
    pub fn challenges(&self) -> impl Iterator<Item = (Challenge, usize)> {
        self.iter().filter_map(|(key, results)| {
            let Key::Game(challenge) = key else { return None };
            let repeats = self.repeats.iter().filter(|id| results.contains_key(id)).count();
            (results.len() > repeats).then_some((*challenge, results.len() - repeats))
        })
    }

    /// When the first game against the computer ended.
    pub(crate) fn first_challenge(&self) -> Option<Timestamp> {
        let games = self
            .iter()
            .filter(|(key, _)| matches!(key, Key::Game(_)))
            .flat_map(|(_, results)| results.values());
        games.map(|entry| entry.timestamp).min()
    }

    pub(crate) fn has_ending_of(&self, game: GameId) -> bool {
        self.endings.contains_key(&game)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (&Key, &Results)> {
        self.entries.values().filter_map(|(key, results)| Some((key.as_ref()?, results)))
    }

    /// All of it, by the text of each key.
    pub(crate) fn written(&self) -> impl Iterator<Item = (&String, &Results)> {
        self.entries.iter().map(|(text, (_, results))| (text, results))
    }

    pub(crate) fn has(&self, key: &Key, id: GameId) -> bool {
        self.entries.get(&key.to_string()).is_some_and(|(_, results)| results.contains_key(&id))
    }

    /// The timestamp for a result that comes now, after all that it has.
    pub(crate) fn next_timestamp(&self, now: u64) -> Timestamp {
        self.latest.next(now)
    }

    pub(crate) fn add(&mut self, key: &Key, id: GameId, entry: impl Into<Entry>) {
        self.add_written(key.to_string(), [(id, entry.into())]);
    }

    pub(crate) fn add_written(&mut self, key: String, results: impl IntoIterator<Item = (GameId, Entry)>) {
        let mut results = results.into_iter().peekable();
        if results.peek().is_none() {
            return;
        }
        let (_, known) = self.entries.entry(key).or_insert_with_key(|text| (Key::read(text), Results::new()));
        self.len -= known.len();
        for (id, entry) in results {
            let kept = known.entry(id).or_insert(entry);
            *kept = entry.max(*kept);
            self.latest = self.latest.max(entry.timestamp);
            if let Some(game) = entry.game {
                let ending = (entry.timestamp, id);
                let first = self.endings.entry(game).or_insert(ending);
                if first.1 != id {
                    self.repeats.insert(ending.max(*first).1);
                }
                *first = ending.min(*first);
            }
        }
        self.len += known.len();
    }

    pub(crate) fn merge(&mut self, other: Self) {
        if self.is_empty() {
            *self = other;
        } else {
            other.entries.into_iter().for_each(|(key, (_, results))| self.add_written(key, results));
        }
    }

    /// What merging it would add to `known`.
    pub(crate) fn without(self, known: &Self) -> Self {
        let mut news = Self::default();
        for (key, (_, results)) in self.entries {
            let known = known.entries.get(&key);
            let is_new =
                |(id, entry): &(GameId, Entry)| known.and_then(|(_, known)| known.get(id)) < Some(entry);
            news.add_written(key, results.into_iter().filter(is_new));
        }
        news
    }
}
