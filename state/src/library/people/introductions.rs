//! Who the people of an imported file are on this device.

use super::Profile;
use crate::library::GameId;
use crate::matchup::PersonId;

/// Each person of the file, with who they are here or `None` for somebody new. No two are the same person here.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Introductions(Vec<(Profile, Option<PersonId>)>);

/// Ids up to this were given in order, so they say nothing of who somebody is.
pub(super) const LAST_COUNTED_ID: PersonId = PersonId(3);

impl Introductions {
    /// A person is taken for the one `here` who has their id or else their name. So is a first person with no name.
    pub(crate) fn suggested(visitors: Vec<Profile>, here: &[Profile]) -> Self {
        let likenesses: [fn(&Profile, &Profile) -> bool; 3] = [
            |one, other| one.id == other.id && (one.id > LAST_COUNTED_ID || name(one) == name(other)),
            |one, other| name(one).is_some() && name(one) == name(other),
            |one, other| one.id == other.id && (name(one).is_none() || name(other).is_none()),
        ];
        let mut all = Self(visitors.into_iter().map(|visitor| (visitor, None)).collect());
        for is_alike in likenesses {
            for index in 0..all.0.len() {
                let is_free = |known: &&Profile| all.0.iter().all(|(_, taken)| *taken != Some(known.id));
                let found = here.iter().filter(is_free).find(|known| is_alike(&all.0[index].0, known));
                all.0[index].1 = all.0[index].1.or(found.map(|known| known.id));
            }
        }
        all
    }

    pub fn all(&self) -> &[(Profile, Option<PersonId>)] {
        &self.0
    }

    /// Whoever was taken for the same person until now becomes somebody new.
    pub fn answer(&mut self, visitor: PersonId, person: Option<PersonId>) {
        for (other, known) in &mut self.0 {
            *known = if other.id == visitor { person } else { known.filter(|_| *known != person) };
        }
    }

    /// Somebody new keeps their id, unless one of those `here` has it, or a seat in an old game of this device may.
    pub(crate) fn id_here(&self, visitor: PersonId, here: &[Profile], is_unused: bool) -> Option<PersonId> {
        let (profile, known) = self.0.iter().find(|(other, _)| other.id == visitor)?;
        let is_free =
            |id: &PersonId| (is_unused || *id > LAST_COUNTED_ID) && here.iter().all(|known| known.id != *id);
        let other_id =
            |id: &PersonId| Some(PersonId(GameId::of(&format!("{id} {}", profile.name.as_str())).0));
        known.or_else(|| std::iter::successors(Some(visitor), other_id).find(is_free))
    }
}

fn name(person: &Profile) -> Option<String> {
    person.name.get().map(|name| name.trim().to_lowercase())
}
