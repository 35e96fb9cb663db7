//! What kind of game is played. Changing any of it starts a new one.

use std::fmt;
use std::str::FromStr;

use serde::Serialize;

use crate::board::Board;
use crate::players::Level;
use crate::seat::{Players, Seat};
use crate::start::Start;

named_enum! {
    /// Who takes the other seat in a game for two.
    #[derive(Default)]
    pub enum Opponent {
        #[default]
        Computer = "computer",
        Human = "human",
    }
}

named_enum! {
    /// The player's seat against the computer.
    #[derive(Default)]
    pub enum Side {
        #[default]
        First = "a",
        Second = "b",
    }
}

/// Three or four players, at least one a person. It is written a letter a seat: `pcp` has a computer as B.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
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

serde_as_text!(Group);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Settings {
    #[serde(rename = "size")]
    pub board: Board,
    pub opponent: Opponent,
    pub level: Level,
    #[serde(rename = "seat")]
    pub side: Side,
    pub start: Start,
    /// With more than two players this replaces `opponent` and `side`.
    #[serde(rename = "players", skip_serializing_if = "Option::is_none")]
    pub group: Option<Group>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            board: Board::square(4),
            opponent: Opponent::default(),
            level: Level::default(),
            side: Side::default(),
            start: Start::default(),
            group: None,
        }
    }
}

impl Settings {
    /// Reads each setting by its name. One that is missing or bad is the default; `false` tells of a bad one.
    pub(super) fn read<'a>(field: impl Fn(&str) -> Option<&'a str>) -> (Self, bool) {
        fn parsed<T: FromStr>(text: Option<&str>, is_whole: &mut bool) -> Option<T> {
            text?.parse().inspect_err(|_| *is_whole = false).ok()
        }
        let mut is_whole = true;
        let settings = Self {
            board: parsed(field("size"), &mut is_whole).unwrap_or(Self::default().board),
            opponent: parsed(field("opponent"), &mut is_whole).unwrap_or_default(),
            level: parsed(field("level"), &mut is_whole).unwrap_or_default(),
            side: parsed(field("seat"), &mut is_whole).unwrap_or_default(),
            start: parsed(field("start"), &mut is_whole).unwrap_or_default(),
            group: parsed(field("players"), &mut is_whole),
        };
        (settings, is_whole)
    }

    /// The settings in a page address's query, if it names any.
    pub fn from_query(query: &str) -> Option<Self> {
        let query = query.replace("%C3%97", "x").replace("%c3%97", "x");
        let pairs = || query.trim_start_matches('?').split('&').filter_map(|pair| pair.split_once('='));
        let names_any = std::cell::Cell::new(false);
        let field = |name: &str| {
            pairs().find(|&(key, _)| key == name).map(|(_, value)| value).inspect(|_| names_any.set(true))
        };
        let (settings, _) = Self::read(field);
        names_any.get().then_some(settings)
    }

    pub fn to_query(&self) -> String {
        let Self { board, opponent, level, side, start, group } = self;
        let start = if *start == Start::Empty { String::new() } else { format!("&start={start}") };
        let group = group.map(|group| format!("&players={group}")).unwrap_or_default();
        format!("?size={board}&opponent={opponent}&level={level}&seat={side}{start}{group}")
    }

    pub fn players(&self) -> Players {
        self.group.map_or(Players::Two, |group| group.players)
    }

    pub fn is_computer(&self, seat: Seat) -> bool {
        match self.group {
            Some(group) => group.computers[seat.index()],
            None => self.challenger().is_some_and(|person| person != seat),
        }
    }

    pub fn has_computer(&self) -> bool {
        self.players().seats().any(|seat| self.is_computer(seat))
    }

    /// The person's seat, in a game of one person against one computer.
    pub fn challenger(&self) -> Option<Seat> {
        let seat = if self.side == Side::First { Seat::A } else { Seat::B };
        (self.group.is_none() && self.opponent == Opponent::Computer).then_some(seat)
    }

    /// The level that is played: the searches above Hard are for two players.
    pub fn played_level(&self) -> Level {
        if self.group.is_some() { self.level.min(Level::Hard) } else { self.level }
    }

    /// These settings for another number of players. Those who stay keep their kind, and a computer
    /// joins where one already plays.
    #[must_use]
    pub fn with_players(self, players: Players) -> Self {
        let kept = |seat: Seat| {
            if seat.index() < self.players().count() { self.is_computer(seat) } else { self.has_computer() }
        };
        let group = Group::new(players, kept).or_else(|_| Group::new(players, |seat| seat != Seat::A));
        Self { group: group.ok(), ..self }
    }
}
