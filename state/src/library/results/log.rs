//! Every result, as a set that only grows. Wins, ratings and what is solved are worked out from it, never stored.
//!
//! A result is an id and a moment under a [`Key`], which says what happened.

use std::collections::BTreeMap;

use super::{Challenge, Key};
use crate::library::{GameId, Moment};

pub(crate) type Results = BTreeMap<GameId, Moment>;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Log {
    /// By the key's text. One that only a later release can read has no key.
    entries: BTreeMap<String, (Option<Key>, Results)>,
    len: usize,
    latest: Moment,
}

/// Something that happened, as one result under each of these keys.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Note {
    /// That of the game which it is about. Any other result gets a new one.
    pub(crate) id: Option<GameId>,
    pub(crate) keys: Vec<Key>,
}

impl From<Key> for Note {
    fn from(key: Key) -> Self {
        Self { id: None, keys: vec![key] }
    }
}

impl Log {
    /// How many results it has.
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn has_solved(&self, exercise: &str) -> bool {
        self.entries.contains_key(&Key::Solved(exercise.into()).to_string())
    }

    /// Each kind of game against the computer that has a result, and how many it has.
    pub fn challenges(&self) -> impl Iterator<Item = (Challenge, usize)> {
        self.iter().filter_map(|(key, results)| match key {
            Key::Game(challenge) => Some((*challenge, results.len())),
            _ => None,
        })
    }

    /// Whether the rated game of this seed was left at stake, and has not been finished since.
    pub fn is_owed(&self, seed: GameId) -> bool {
        self.was_left(seed) && !self.is_settled(seed)
    }

    pub(crate) fn was_left(&self, seed: GameId) -> bool {
        self.iter().any(|(key, results)| matches!(key, Key::Left(_)) && results.contains_key(&seed))
    }

    pub(crate) fn is_settled(&self, seed: GameId) -> bool {
        self.iter()
            .any(|(key, results)| matches!(key, Key::Game(_) | Key::Settled) && results.contains_key(&seed))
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

    /// The moment for a result that comes now, after all that it has.
    pub(crate) fn next_moment(&self, now: u64) -> Moment {
        self.latest.next(now)
    }

    pub(crate) fn add(&mut self, key: &Key, id: GameId, moment: Moment) {
        self.add_written(key.to_string(), [(id, moment)]);
    }

    pub(crate) fn add_written(&mut self, key: String, results: impl IntoIterator<Item = (GameId, Moment)>) {
        let mut results = results.into_iter().peekable();
        if results.peek().is_none() {
            return;
        }
        let (_, known) = self.entries.entry(key).or_insert_with_key(|text| (Key::read(text), Results::new()));
        self.len -= known.len();
        for (id, moment) in results {
            let kept = known.entry(id).or_insert(moment);
            *kept = moment.max(*kept);
            self.latest = self.latest.max(moment);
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
                |(id, moment): &(GameId, Moment)| known.and_then(|(_, known)| known.get(id)) < Some(moment);
            news.add_written(key, results.into_iter().filter(is_new));
        }
        news
    }
}
