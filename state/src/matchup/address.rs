//! A matchup as the page address spells it, a word a key.

use std::str::FromStr;

use dots_engine::players::Level;
use dots_engine::{Board, Game, HeadStart, Start};
use serde::Serialize;

use super::{Group, Matchup, Opponent, PersonId, Seating, Side, TimeControl};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub(crate) struct Settings {
    pub size: Board,
    opponent: Opponent,
    pub level: Level,
    seat: Side,
    pub start: Start,
    /// With more than two players this replaces `opponent` and `seat`.
    #[serde(skip_serializing_if = "Option::is_none")]
    players: Option<Group>,
}

const KEYS: [&str; 8] = ["size", "opponent", "level", "seat", "start", "players", "clock", HeadStart::KEY];

impl Matchup {
    /// The matchup in a page address's query, if it names any part of one. A bad value is the default.
    pub fn from_query(query: &str) -> Option<Self> {
        let pairs: Vec<_> = form_urlencoded::parse(query.trim_start_matches('?').as_bytes()).collect();
        let field = |name: &str| pairs.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_ref());
        let clock = field("clock").and_then(|word| word.parse().ok()).unwrap_or_default();
        let (settings, _) = Settings::read(field);
        let head_start =
            field(HeadStart::KEY).and_then(|word| word.parse().ok()).filter(|_| settings.players.is_none());
        KEYS.into_iter().find_map(field).map(|_| Self { clock, head_start, ..settings.into() })
    }

    pub fn to_query(self) -> String {
        let Settings { size, opponent, level, seat, start, players } = self.into();
        let values = [
            Some(size.to_string()),
            Some(opponent.to_string()),
            Some(level.to_string()),
            Some(seat.to_string()),
            (start != Start::Empty).then(|| start.to_string()),
            players.map(|group| group.to_string()),
            (self.clock != TimeControl::Off).then(|| self.clock.to_string()),
            self.head_start.map(|head_start| head_start.to_string()),
        ];
        let pairs = KEYS.into_iter().zip(values).filter_map(|(key, value)| Some((key, value?)));
        format!("?{}", form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish())
    }
}

impl Settings {
    /// Reads each setting by its name. One that is missing or bad is the default; `false` tells of a bad one.
    pub fn read<'a>(field: impl Fn(&str) -> Option<&'a str>) -> (Self, bool) {
        fn parsed<T: FromStr>(text: Option<&str>, is_whole: &mut bool) -> Option<T> {
            text?.parse().inspect_err(|_| *is_whole = false).ok()
        }
        let mut is_whole = true;
        let settings = Self {
            size: parsed(field("size"), &mut is_whole).unwrap_or(Matchup::default().board),
            opponent: parsed(field("opponent"), &mut is_whole).unwrap_or_default(),
            level: parsed(field("level"), &mut is_whole).unwrap_or(Matchup::default().level),
            seat: parsed(field("seat"), &mut is_whole).unwrap_or_default(),
            start: parsed(field("start"), &mut is_whole).unwrap_or_default(),
            players: parsed(field("players"), &mut is_whole),
        };
        (settings, is_whole)
    }

    /// With the board, the start and as many players as `game` has.
    pub fn fitted_to(self, game: &Game) -> Self {
        let players = Matchup::from(self).seating.with_players(game.players()).group();
        Self { size: game.board(), start: game.start(), players, ..self }
    }
}

impl From<Settings> for Matchup {
    fn from(Settings { size, opponent, level, seat, start, players }: Settings) -> Self {
        let seating = players.map_or(Seating::of_two(opponent, seat), Seating::Group);
        Self { board: size, start, level, seating, ..Self::default() }.hosted_by(PersonId::FIRST)
    }
}

impl From<Matchup> for Settings {
    fn from(Matchup { board, start, level, seating, .. }: Matchup) -> Self {
        Self {
            size: board,
            opponent: seating.opponent(),
            level,
            seat: seating.side(),
            start,
            players: seating.group(),
        }
    }
}
