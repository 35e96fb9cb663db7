//! What to think about, and where, without the line itself.

use strum::Display;

use super::{Hint, Idea};
use crate::rules::{Board, Line, Square};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Nudge {
    Take,
    /// Whether to take all or to decline. It does not say which.
    Weigh,
    Safe,
    LastSafeLine,
    Count,
    Control,
    WithoutControl,
    Sacrifice,
    Middle,
    LoopFirst,
    Least,
    /// There is no idea to name, only a part of the board.
    Area,
}

impl Nudge {
    /// A block of two boxes by two, or as near as the board allows, that has `line` among its sides.
    pub fn area(board: Board, line: Line) -> Vec<Square> {
        let span = |point: u8, side: u8| {
            let first = (point.saturating_sub(1) / 2).min(side.saturating_sub(2));
            first..first + 2
        };
        let (rows, columns) = (span(line.y(), board.rows()), span(line.x(), board.columns()));
        board
            .squares()
            .filter(|square| rows.contains(&square.row()) && columns.contains(&square.column()))
            .collect()
    }

    pub fn toward(hint: Hint) -> Self {
        let Some(idea) = hint.idea else { return Self::Area };
        match idea {
            Idea::Take | Idea::TakeTheRest { .. } => Self::Take,
            Idea::TakeAll { .. } | Idea::TakeThenDecline { .. } | Idea::Decline { .. } => Self::Weigh,
            Idea::Safe => Self::Safe,
            Idea::LastSafeLine { .. } => Self::LastSafeLine,
            Idea::Count { .. } => Self::Count,
            Idea::Control => Self::Control,
            Idea::WithoutControl => Self::WithoutControl,
            Idea::Sacrifice { .. } => Self::Sacrifice,
            Idea::Middle => Self::Middle,
            Idea::LoopFirst => Self::LoopFirst,
            Idea::Least { .. } => Self::Least,
        }
    }
}
