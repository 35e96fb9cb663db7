//! The people of a device, each with their own details and results.

mod introductions;
mod profile;

use std::collections::BTreeMap;

pub use introductions::Introductions;
use introductions::LAST_COUNTED_ID;
pub use profile::{Profile, Skill};

use super::{Log, Prefs};
use crate::matchup::PersonId;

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

impl Person {
    /// Which of a file's details the same person, as `known` here, is to get.
    pub fn details_for(&self, known: &Self) -> Prefs {
        let mut news = self.details.clone();
        news.drop_those_set_in(&known.details);
        news.remove(&Profile::REMOVED);
        // A rating starts from the answer that was given before the first game, wherever that was played.
        let first_games = [self, known].map(|person| person.log.first_challenge());
        if first_games.iter().any(Option::is_some) {
            news.remove(&Profile::SKILL);
            let [theirs, own] =
                [self, known].map(|person| person.details.get(&Profile::SKILL).unwrap_or(Skill::Unsaid));
            if theirs != own
                && first_games[0].is_some_and(|first| first_games[1].is_none_or(|other| first < other))
            {
                news.merge(known.details.after([Profile::SKILL.to(Some(theirs))], 0));
            }
        }
        news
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

    /// With each of them under the id that `change` gives.
    pub fn renumbered(self, change: impl Fn(PersonId) -> Option<PersonId>) -> Self {
        let mut people = Self::default();
        for (old, mut person) in [(PersonId::FIRST, self.first)].into_iter().chain(self.others) {
            let Some(id) = change(old) else { continue };
            if id > LAST_COUNTED_ID && id != old {
                // A face that was never chosen goes by the id.
                let face = Profile::new(old, &person.details).face;
                person.details.merge(person.details.after([Profile::FACE.to(Some(face))], 0));
            }
            people.edit(id, |place| *place = person);
        }
        people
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
