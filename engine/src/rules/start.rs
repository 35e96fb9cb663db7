//! Lines that stand on the board before the first move.

use serde_with::{DeserializeFromStr, SerializeDisplay};
use strum::{Display, EnumString, VariantArray};

use super::board::Board;
use super::line::{Line, Lines};
use super::position::Position;
use crate::random::{any, seeded};

/// Which lines are drawn beforehand. They belong to nobody and never close a box.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Display, EnumString, VariantArray, SerializeDisplay, DeserializeFromStr)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Start {
    #[default]
    Empty,
    /// The whole border.
    Swedish,
    /// The left and bottom borders.
    Icelandic,
    /// Random safe lines, a third of the board's.
    Quick,
}

impl Start {
    /// The lines of this start. Only [`Start::Quick`] depends on the seed.
    pub fn lines(self, board: Board, seed: u64) -> Lines {
        let (left, bottom) = (|line: Line| line.x() == 0, |line: Line| line.y() == 2 * board.rows());
        match self {
            Self::Empty => Lines::default(),
            // The whole border of 1×1 would close its box, so one side stays open.
            Self::Swedish if board.box_count() == 1 => board.lines().skip(1).collect(),
            Self::Swedish => board.lines().filter(|&line| board.beside(line).contains(&None)).collect(),
            Self::Icelandic => board.lines().filter(|&line| left(line) || bottom(line)).collect(),
            Self::Quick => {
                let (mut position, mut random) = (Position::empty(board), seeded(seed));
                let safe_line = |_| {
                    let line = any(position.safe_lines(), &mut random)?;
                    position.draw(line);
                    Some(line)
                };
                (0..board.line_count() / 3).map_while(safe_line).collect()
            }
        }
    }
}
