//! Who sits where.

use std::fmt;
use std::str::FromStr;

use dots_engine::{Players, Seat};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use strum::{Display, EnumString, VariantArray};

/// Who takes the other seat in a game for two.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Display, EnumString, VariantArray, SerializeDisplay)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Opponent {
    #[default]
    Computer,
    Human,
}

/// The player's seat against the computer.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Display, EnumString, VariantArray, SerializeDisplay)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Side {
    #[default]
    #[strum(serialize = "a")]
    First,
    #[strum(serialize = "b")]
    Second,
}

/// It is written a letter a seat, `p` for a person and `c` for a computer, as in `cp` or `pcp`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub enum Seating {
    /// One person, on this side, against the computer.
    Solo(Side),
    /// Two people, with the first-named on this side.
    Friends(Side),
    Group(Group),
}

const SEATINGS_OF_TWO: [(Seating, &str); 4] = [
    (Seating::Solo(Side::First), "pc"),
    (Seating::Solo(Side::Second), "cp"),
    (Seating::Friends(Side::First), "pp"),
    (Seating::Friends(Side::Second), "pp-swapped"),
];

impl Seating {
    /// The side matters only against the computer.
    pub fn of_two(opponent: Opponent, side: Side) -> Self {
        match opponent {
            Opponent::Computer => Self::Solo(side),
            Opponent::Human => Self::Friends(Side::First),
        }
    }

    /// Seats `players`. If all would be computers, A is a person.
    pub fn new(players: Players, is_computer: impl Fn(Seat) -> bool) -> Self {
        let has_person = !players.seats().all(&is_computer);
        let is_computer = |seat: Seat| is_computer(seat) && (has_person || seat != Seat::A);
        match Group::new(players, is_computer) {
            Ok(group) => Self::Group(group),
            Err(GroupError) if is_computer(Seat::A) => Self::Solo(Side::Second),
            Err(GroupError) if is_computer(Seat::B) => Self::Solo(Side::First),
            Err(GroupError) => Self::Friends(Side::First),
        }
    }

    pub fn players(self) -> Players {
        self.group().map_or(Players::Two, |group| group.players)
    }

    pub fn group(self) -> Option<Group> {
        if let Self::Group(group) = self { Some(group) } else { None }
    }

    pub fn opponent(self) -> Opponent {
        if self.has_computer() { Opponent::Computer } else { Opponent::Human }
    }

    /// The player's side against the computer, and otherwise the first.
    pub fn side(self) -> Side {
        if let Self::Solo(side) = self { side } else { Side::First }
    }

    /// The person's seat, in a game of one person against one computer.
    pub fn challenger(self) -> Option<Seat> {
        match self {
            Self::Solo(Side::First) => Some(Seat::A),
            Self::Solo(Side::Second) => Some(Seat::B),
            Self::Friends(_) | Self::Group(_) => None,
        }
    }

    pub fn is_computer(self, seat: Seat) -> bool {
        match self {
            Self::Group(group) => group.computers[seat.index()],
            _ => self.challenger().is_some_and(|person| person != seat),
        }
    }

    pub fn human_seats(self) -> impl Iterator<Item = Seat> {
        self.players().seats().filter(move |&seat| !self.is_computer(seat))
    }

    pub fn has_computer(self) -> bool {
        self.players().seats().any(|seat| self.is_computer(seat))
    }

    /// Which player, from 0, sits at `seat`. It stays the same when sides are swapped.
    pub fn player_at(self, seat: Seat) -> usize {
        match self {
            Self::Solo(Side::Second) | Self::Friends(Side::Second) => Players::Two.after(seat).index(),
            _ => seat.index(),
        }
    }

    /// With the other of two players to start.
    pub(super) fn swapped(self) -> Option<Self> {
        let other = |side: Side| if side == Side::First { Side::Second } else { Side::First };
        match self {
            Self::Solo(side) => Some(Self::Solo(other(side))),
            Self::Friends(side) => Some(Self::Friends(other(side))),
            Self::Group(_) => None,
        }
    }

    /// For another number of players. Those who stay keep their kind, and a computer joins where one already plays.
    #[must_use]
    pub(super) fn with_players(self, players: Players) -> Self {
        let stays = |seat: Seat| seat.index() < self.players().count();
        Self::new(players, |seat| if stays(seat) { self.is_computer(seat) } else { self.has_computer() })
    }
}

impl FromStr for Seating {
    type Err = GroupError;

    fn from_str(letters: &str) -> Result<Self, GroupError> {
        let of_two = SEATINGS_OF_TWO.iter().find(|(_, word)| *word == letters);
        of_two.map_or_else(|| letters.parse().map(Self::Group), |&(seating, _)| Ok(seating))
    }
}

impl fmt::Display for Seating {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Group(group) => group.fmt(f),
            _ => SEATINGS_OF_TWO
                .iter()
                .filter(|(seating, _)| seating == self)
                .try_for_each(|(_, word)| f.write_str(word)),
        }
    }
}

/// Three or four players, at least one a person. It is written a letter a seat: `pcp` has a computer as B.
#[derive(Debug, Clone, Copy, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct Group {
    players: Players,
    computers: [bool; 4],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("expected three or four of the letters p (person) and c (computer), with at least one p")]
pub struct GroupError;

impl Group {
    pub fn new(players: Players, is_computer: impl Fn(Seat) -> bool) -> Result<Self, GroupError> {
        let computers = Seat::ALL.map(|seat| seat.index() < players.count() && is_computer(seat));
        let is_valid = players != Players::Two && !players.seats().all(is_computer);
        is_valid.then_some(Self { players, computers }).ok_or(GroupError)
    }
}

impl FromStr for Group {
    type Err = GroupError;

    fn from_str(letters: &str) -> Result<Self, GroupError> {
        let players =
            Players::new(letters.len()).filter(|_| letters.bytes().all(|letter| b"pc".contains(&letter)));
        Self::new(players.ok_or(GroupError)?, |seat| letters.as_bytes()[seat.index()] == b'c')
    }
}

impl fmt::Display for Group {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.players
            .seats()
            .try_for_each(|seat| f.write_str(if self.computers[seat.index()] { "c" } else { "p" }))
    }
}
