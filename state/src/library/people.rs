//! The people of a device, each with their own details and results.

use std::collections::BTreeMap;
use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use dots_engine::Name;

use super::{Log, Pref, Prefs};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct PersonId(u64);

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Person {
    /// Such as the name. They merge as preferences do.
    pub details: Prefs,
    pub log: Log,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct People {
    /// A device has one person from the start, who needs no name.
    pub first: Person,
    /// None of them is empty.
    others: BTreeMap<PersonId, Person>,
}

impl PersonId {
    pub const FIRST: Self = Self(0);

    /// The players at one device, from 0, are its first people.
    pub fn of_player(player: usize) -> Self {
        Self(player as u64)
    }
}

impl FromStr for PersonId {
    type Err = ParseIntError;

    fn from_str(digits: &str) -> Result<Self, ParseIntError> {
        u64::from_str_radix(digits, 16).map(Self)
    }
}

impl fmt::Display for PersonId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:x}", self.0)
    }
}

impl Person {
    pub const NAME: Pref<Name> = Pref::new("name", Name::default);

    pub fn name(&self) -> Name {
        self.details.get(&Self::NAME)
    }
}

impl People {
    pub fn get(&self, id: PersonId) -> Option<&Person> {
        if id == PersonId::FIRST { Some(&self.first) } else { self.others.get(&id) }
    }

    pub fn iter(&self) -> impl Iterator<Item = (PersonId, &Person)> {
        [(PersonId::FIRST, &self.first)]
            .into_iter()
            .chain(self.others.iter().map(|(&id, person)| (id, person)))
    }

    pub fn result_count(&self) -> usize {
        self.iter().map(|(_, person)| person.log.len()).sum()
    }

    pub fn edit(&mut self, id: PersonId, change: impl FnOnce(&mut Person)) {
        change(if id == PersonId::FIRST { &mut self.first } else { self.others.entry(id).or_default() });
        self.others.retain(|_, person| *person != Person::default());
    }

    pub fn merge(&mut self, other: Self) {
        for (id, Person { details, log }) in [(PersonId::FIRST, other.first)].into_iter().chain(other.others)
        {
            self.edit(id, |person| {
                person.details.merge(details);
                person.log.merge(log);
            });
        }
    }

    pub fn drop_results_of(&mut self, known: &Self) {
        for (id, known) in known.iter() {
            self.edit(id, |person| person.log = std::mem::take(&mut person.log).without(&known.log));
        }
    }
}
