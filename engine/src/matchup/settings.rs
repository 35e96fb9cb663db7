//! A matchup as the page address spells it, a word a key.

use std::str::FromStr;

use serde::Serialize;

use super::{Group, Matchup, Opponent, Side};
use crate::board::Board;
use crate::players::{Level, Rival};
use crate::seat::{Players, Seat};
use crate::start::Start;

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
    pub(crate) fn read<'a>(field: impl Fn(&str) -> Option<&'a str>) -> (Self, bool) {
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
        let names_any = std::cell::Cell::new(false);
        let (settings, _) = Self::read(|name| field(&query, name).inspect(|_| names_any.set(true)));
        names_any.get().then_some(settings)
    }

    pub fn to_query(&self) -> String {
        self.query_against(self.level.into())
    }

    pub(super) fn query_against(&self, rival: Rival) -> String {
        let Self { board, opponent, side, start, group, .. } = self;
        let start = if *start == Start::Empty { String::new() } else { format!("&start={start}") };
        let group = group.map(|group| format!("&players={group}")).unwrap_or_default();
        format!("?size={board}&opponent={opponent}&level={rival}&seat={side}{start}{group}")
    }

    pub fn players(&self) -> Players {
        Matchup::from(*self).seating.players()
    }

    pub fn is_computer(&self, seat: Seat) -> bool {
        Matchup::from(*self).seating.is_computer(seat)
    }

    pub fn has_computer(&self) -> bool {
        Matchup::from(*self).seating.has_computer()
    }

    /// The person's seat, in a game of one person against one computer.
    pub fn challenger(&self) -> Option<Seat> {
        Matchup::from(*self).seating.challenger()
    }

    /// The level that is played: the searches above Hard are for two players.
    pub fn played_level(&self) -> Level {
        Matchup::from(*self).played_rival().nearest_level()
    }

    /// These settings for another number of players. Those who stay keep their kind, and a computer
    /// joins where one already plays.
    #[must_use]
    pub fn with_players(self, players: Players) -> Self {
        Self { group: Matchup::from(self).seating.with_players(players).group(), ..self }
    }
}

pub(super) fn field<'a>(query: &'a str, name: &str) -> Option<&'a str> {
    let mut pairs = query.trim_start_matches('?').split('&').filter_map(|pair| pair.split_once('='));
    pairs.find(|&(key, _)| key == name).map(|(_, value)| value)
}
