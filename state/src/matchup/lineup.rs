//! Which of the device's people play.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use dots_engine::Seat;
use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::Seating;

/// It is written in hexadecimal.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct PersonId(pub u64);

/// Who takes a seat.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Player {
    Person(PersonId),
    /// Somebody of whom nothing is kept.
    Guest,
    Computer,
}

/// By [player](Seating::player_at), so that they follow a swap of sides. A guest or a computer has `None`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lineup([Option<PersonId>; 4]);

impl PersonId {
    /// A device has this one from the start.
    pub const FIRST: Self = Self(0);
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

impl Player {
    pub fn person(self) -> Option<PersonId> {
        if let Self::Person(id) = self { Some(id) } else { None }
    }
}

impl Lineup {
    /// With `person_at` each seat that no computer has.
    pub(crate) fn new(seating: Seating, person_at: impl Fn(Seat) -> Option<PersonId>) -> Self {
        let mut people = [None; 4];
        seating.human_seats().for_each(|seat| people[seating.player_at(seat)] = person_at(seat));
        Self(people)
    }

    /// `host` is the first who is no computer, and any others are guests.
    pub(crate) fn hosted_by(host: PersonId, seating: Seating) -> Self {
        let first = seating.human_seats().min_by_key(|&seat| seating.player_at(seat));
        Self::new(seating, |seat| (Some(seat) == first).then_some(host))
    }

    /// Formats 1 and 2 knew the players at one device by their order. The first who played is the first person.
    pub(crate) fn unrecorded(seating: Seating) -> Self {
        let Self(host) = Self::hosted_by(PersonId::FIRST, seating);
        Self::new(seating, |seat| {
            host[seating.player_at(seat)].or(Some(PersonId(seating.player_at(seat) as u64)))
        })
    }

    pub(crate) fn at(self, seat: Seat, seating: Seating) -> Player {
        match self.0[seating.player_at(seat)] {
            _ if seating.is_computer(seat) => Player::Computer,
            Some(id) => Player::Person(id),
            None => Player::Guest,
        }
    }

    pub(crate) fn map(self, change: impl Fn(PersonId) -> Option<PersonId>) -> Self {
        Self(self.0.map(|person| change(person?)))
    }
}
