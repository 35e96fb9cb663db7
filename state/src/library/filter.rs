//! Picks games out of the list.

use std::collections::BTreeSet;

use dots_engine::players::Level;
use dots_engine::{Board, Outcome};
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::{Challenge, Key, Kind, Library, Round};

/// What is `None` picks every game.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Filter {
    pub against: Option<Against>,
    pub board: Option<Board>,
    pub status: Option<Status>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Against {
    Computer(Level),
    /// At one device.
    People,
    ByLink,
    /// It is on the analysis board.
    Nobody,
}

/// Among people, a game that somebody has won alone is a win.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Status {
    Unfinished,
    Won,
    Tied,
    Lost,
}

impl Filter {
    pub fn picks(self, round: &Round) -> bool {
        self.board.is_none_or(|board| board == round.game.board())
            && self.against.is_none_or(|against| against == Against::of(round))
            && self.status.is_none_or(|status| status == Status::of(round))
    }

    /// The boards to choose from: those of all results, and of the latest games.
    pub fn boards(library: &Library) -> BTreeSet<Board> {
        const LATEST: usize = 500;
        let of_result = |key: &Key| match *key {
            Key::Game(Challenge { board, .. })
            | Key::Versus(board, _)
            | Key::Link(board, ..)
            | Key::Table { board, .. } => Some(board),
            _ => None,
        };
        let of_games = library.games.listed().take(LATEST).map(|round| round.game.board());
        library
            .people
            .iter()
            .flat_map(|(_, person)| person.log.iter())
            .filter_map(|(key, _)| of_result(key))
            .chain(of_games)
            .collect()
    }
}

impl Against {
    pub fn of(round: &Round) -> Self {
        match round.kind {
            Kind::Played if round.seating.has_computer() => Self::Computer(round.matchup().played_level()),
            Kind::Played => Self::People,
            Kind::Link => Self::ByLink,
            Kind::Study | Kind::Deleted => Self::Nobody,
        }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        [Self::People, Self::ByLink, Self::Nobody]
            .into_iter()
            .chain(Level::VARIANTS.iter().copied().map(Self::Computer))
    }
}

impl Status {
    pub fn of(round: &Round) -> Self {
        match round.outcome() {
            None => Self::Unfinished,
            Some(Outcome::Win) => Self::Won,
            Some(Outcome::Tie) => Self::Tied,
            Some(Outcome::Loss) => Self::Lost,
        }
    }
}
