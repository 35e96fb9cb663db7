//! Lines that stand on the board before the first move.

use serde_with::{DeserializeFromStr, SerializeDisplay};
use strum::{Display, EnumString, VariantArray};

use super::board::Board;
use super::line::Lines;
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
        match self {
            Self::Empty => Lines::default(),
            Self::Swedish => {
                let mut border: Lines =
                    board.lines().filter(|&line| board.beside(line).contains(&None)).collect();
                // The whole border of a box that stands alone would close it, so its top stays open.
                for square in board.squares() {
                    if square.sides().all(|side| border.contains(side)) {
                        square.sides().take(1).for_each(|top| border.remove(top));
                    }
                }
                border
            }
            Self::Icelandic => board
                .lines()
                .filter(|&line| board.beside(line)[usize::from(line.is_horizontal())].is_none())
                .collect(),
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
