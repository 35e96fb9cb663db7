//! One thing that a player did well.

use serde::{Deserialize, Serialize};
use strum::Display;

use super::Pupil;
use super::slip::Slip;
use crate::rules::{Game, Move};

/// The most telling first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Merit {
    /// They left the end of a chain, and no line was better.
    DoubleDeal,
    /// They gave boxes away while a safe line was left, and no line was better.
    Sacrifice,
    /// They took `count` boxes in one turn.
    Run,
    /// They drew `count` safe lines.
    SafeLines,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Praise {
    pub merit: Merit,
    /// Of the move that shows it.
    pub index: usize,
    pub count: usize,
}

impl Praise {
    /// `is_best` tells the moves that are proved to cost nothing.
    pub(super) fn find(game: &Game, pupil: Pupil, is_best: impl Fn(usize) -> bool) -> Option<Self> {
        let (own, seat) = (|| pupil.own_moves(game), pupil.seat);
        let (before, line) =
            (|index: usize| *game.after(index).position(), |index: usize| game.moves()[index].line());
        let clever =
            own().filter(|&index| is_best(index) && game.moves()[index].boxes() == 0).find_map(|index| {
                let merit = match (before(index).captures().next(), Slip::of(&before(index), line(index))) {
                    (Some(_), None) => Merit::DoubleDeal,
                    // A beginner will not have meant it.
                    (None, Some(_)) if !pupil.is_beginner() => Merit::Sacrifice,
                    _ => return None,
                };
                Some(Self { merit, index, count: 1 })
            });
        let run = own().filter(|&index| game.moves()[index].boxes() > 0).map(|index| {
            let turn = game.moves()[..=index].iter().rev().take_while(|drawn| drawn.seat() == seat);
            Self { merit: Merit::Run, index, count: turn.copied().map(Move::boxes).map(usize::from).sum() }
        });
        let run = run.max_by_key(|run| run.count);
        let safe: Vec<usize> = own()
            .filter(|&index| before(index).captures().next().is_none() && before(index).is_safe(line(index)))
            .collect();
        let safe = safe.last().map(|&index| Self { merit: Merit::SafeLines, index, count: safe.len() });
        clever.or(run.filter(|run| run.count > 1)).or(safe).or(run)
    }
}
