//! Preferences, each on its own with when it was set. Of two, the later holds.

use std::collections::BTreeMap;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use strum::{Display, EnumString, VariantArray};

use super::GameId;
use super::round::UndoStep;
use super::timestamp::tick_after;
use crate::matchup::{PersonId, TimeControl};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Display, EnumString, VariantArray, SerializeDisplay, DeserializeFromStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

/// A preference's name in the save, and its value until it is set.
#[derive(Clone)]
pub struct Pref<T> {
    pub(crate) name: &'static str,
    default: fn() -> T,
}

/// A preference with a new value.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PrefChange {
    name: &'static str,
    value: Value,
    default: Value,
}

impl<T: Serialize> Pref<T> {
    pub const fn new(name: &'static str, default: fn() -> T) -> Self {
        Self { name, default }
    }

    pub fn to(&self, value: T) -> PrefChange {
        PrefChange { name: self.name, value: json!(value), default: json!((self.default)()) }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub(crate) struct PrefEntry {
    pub set: u64,
    pub value: Value,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
pub struct Prefs(pub(crate) BTreeMap<String, PrefEntry>);

impl Prefs {
    pub const UNDO: Pref<UndoStep> = Pref::new("undo", UndoStep::default);
    pub const THEME: Pref<Theme> = Pref::new("theme", Theme::default);
    /// Off removes all motion, whatever the system says.
    pub const MOTION: Pref<bool> = Pref::new("motion", || true);
    pub const SOUND: Pref<bool> = Pref::new("sound", || true);
    pub const HAPTICS: Pref<bool> = Pref::new("haptics", || true);
    /// Off hides every rating. They are still worked out, for the suggestion.
    pub const RATINGS: Pref<bool> = Pref::new("ratings", || true);
    /// A language tag, or `None` for the system's.
    pub const LANGUAGE: Pref<Option<String>> = Pref::new("language", || None);
    /// Off keeps the opponents' faces still, and their words unsaid.
    pub const CHATTER: Pref<bool> = Pref::new("chatter", || true);
    /// Each line's spoken name says whether it is safe.
    pub const LINE_HELP: Pref<bool> = Pref::new("line-help", || false);
    /// Who last used the device. It stays on it.
    pub(crate) const PERSON: Pref<PersonId> = Pref::new("person", || PersonId::FIRST);
    /// That of the last game of two, for when there are two again.
    pub(crate) const CLOCK: Pref<TimeControl> = Pref::new("last-clock", TimeControl::default);
    /// The player has been told that help costs a game its win.
    pub const KNOWS_COST: Pref<bool> = Pref::new("knows-cost", || false);
    /// The player has been told that their browser may clear what is kept.
    pub const KNOWS_RISK: Pref<bool> = Pref::new("knows-risk", || false);
    /// The game that a start opens, unless its tab has one of its own.
    pub(crate) const GAME: Pref<Option<GameId>> = Pref::new("game", || None);
    /// The screens and sheets that were open, in the front end's own terms. It stays on its device.
    pub const PLACE: Pref<Value> = Pref::new("place", || json!([]));

    /// A value that only a later release knows reads as the default, and is kept.
    pub fn get<T: DeserializeOwned>(&self, pref: &Pref<T>) -> T {
        self.0.get(pref.name).and_then(|entry| T::deserialize(&entry.value).ok()).unwrap_or_else(pref.default)
    }

    pub(crate) fn drop_those_set_in(&mut self, other: &Self) {
        self.0.retain(|name, _| !other.0.contains_key(name));
    }

    /// What to merge in to make `changes` now. One that changes nothing is left out.
    pub(crate) fn after(&self, changes: impl IntoIterator<Item = PrefChange>, now: u64) -> Self {
        let entry = |PrefChange { name, value, default }: PrefChange| {
            let (set, old) = self.0.get(name).map_or((0, &default), |old| (old.set, &old.value));
            (value != *old).then(|| (name.to_owned(), PrefEntry { set: tick_after(set, now), value }))
        };
        Self(changes.into_iter().filter_map(entry).collect())
    }

    pub(crate) fn remove<T>(&mut self, pref: &Pref<T>) {
        self.0.remove(pref.name);
    }

    pub(crate) fn merge(&mut self, other: Self) {
        let rank = |entry: &PrefEntry| (entry.set, entry.value.to_string());
        for (name, entry) in other.0 {
            if self.0.get(&name).is_none_or(|known| rank(known) < rank(&entry)) {
                self.0.insert(name, entry);
            }
        }
    }
}
