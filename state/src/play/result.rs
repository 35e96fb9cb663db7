//! What a finished game earned, and what to do next.

use dots_engine::players::Level;
use dots_engine::{Board, Outcome, Seat, Start};
use strum::VariantArray;

use crate::library::{Forfeit, Log, Round, Standing};
use crate::matchup::{Matchup, Seating};
use crate::progress::wins_in;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Earned {
    /// There are now this many on its board against its opponent.
    Win(usize),
    /// Because of how it stands.
    Nothing(Standing),
    /// It had already ended, in another tab or on another device.
    Repeat,
    Tie,
    Loss,
    /// Among people, this seat has won before the last line.
    ByForfeit(Seat),
    AtTable,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum NextStep {
    Stronger(Level),
    Gentler(Level),
    /// From a start that left somebody no line.
    EmptyBoard,
    Larger(Board),
    Swap(Seating),
    Review,
    Settings,
}

impl Earned {
    pub fn by(round: &Round, log: &Log) -> Self {
        match (round.standing, round.seating.challenger().and(round.outcome())) {
            _ if log.is_repeat(round.result_id()) => Self::Repeat,
            (Standing::Fair, Some(Outcome::Win)) => Self::Win(wins_in(log, round.matchup())),
            (standing @ (Standing::Unplayed | Standing::Practice), _)
            | (standing @ (Standing::Helped | Standing::Weakened), Some(Outcome::Win | Outcome::Tie)) => {
                Self::Nothing(standing)
            }
            (_, Some(Outcome::Tie)) => Self::Tie,
            (_, Some(Outcome::Loss)) => Self::Loss,
            (_, None) => round.forfeit.and(round.winners().pop()).map_or(Self::AtTable, Self::ByForfeit),
        }
    }
}

impl NextStep {
    /// After a rated game it is the `suggested` opponent, if that lies the way that the game went.
    pub fn after(round: &Round, suggested: Option<Level>) -> Self {
        let Matchup { board, level, seating, .. } = round.matchup();
        let suggested = suggested.filter(|_| round.is_rated() && round.standing == Standing::Fair);
        let stronger = suggested.or(Level::VARIANTS.iter().copied().find(|&other| other > level));
        let larger = Board::new(board.rows() + 1, board.columns() + 1).ok().map(Self::Larger);
        let has_resigned = matches!(round.forfeit(), Some((_, Forfeit::Resigned)));
        match (seating.swapped(), round.outcome()) {
            _ if round.standing() == Standing::Unplayed => Self::EmptyBoard,
            (None, _) => Self::Settings,
            _ if round.standing() == Standing::Practice || has_resigned => Self::Review,
            (Some(swapped), _) if !seating.has_computer() => Self::Swap(swapped),
            (Some(swapped), Some(Outcome::Win)) => match stronger {
                Some(other) if other > level => Self::Stronger(other),
                _ => larger.filter(|_| level == Level::Master).unwrap_or(Self::Swap(swapped)),
            },
            (_, Some(Outcome::Loss)) => {
                suggested.filter(|&other| other < level).map_or(Self::Review, Self::Gentler)
            }
            _ => Self::Review,
        }
    }

    /// The game that follows one of `last`, if this step is a game.
    pub fn matchup(self, last: Matchup) -> Option<Matchup> {
        match self {
            Self::Stronger(level) | Self::Gentler(level) => Some(Matchup { level, ..last }),
            Self::Larger(board) => Some(Matchup { board, ..last }),
            Self::EmptyBoard => Some(Matchup { start: Start::Empty, ..last }),
            Self::Swap(seating) => Some(Matchup { seating, ..last }),
            Self::Review | Self::Settings => None,
        }
    }
}
