//! The geometry of a rectangle of boxes.

use std::fmt;
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::line::{self, Line};

/// A rectangle of 1×1 to 10×10 boxes, written rows first: `3x5`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct Board {
    rows: u8,
    columns: u8,
}

/// Why there is no such board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    #[error("is not a size: a game starts with its rows and columns, such as 3x3")]
    NotASize,
    #[error("is not a board from 1x1 to 10x10")]
    OutOfRange,
}

impl Board {
    pub const MAX_SIDE: u8 = line::MAX_SIDE;

    pub fn new(rows: u8, columns: u8) -> Result<Self, BoardError> {
        let fits = |side: u8| (1..=Self::MAX_SIDE).contains(&side);
        if fits(rows) && fits(columns) { Ok(Self { rows, columns }) } else { Err(BoardError::OutOfRange) }
    }

    /// The square board whose side is nearest to `side`.
    pub fn square(side: u8) -> Self {
        let side = side.clamp(1, Self::MAX_SIDE);
        Self { rows: side, columns: side }
    }

    pub fn rows(self) -> u8 {
        self.rows
    }

    pub fn columns(self) -> u8 {
        self.columns
    }

    pub fn box_count(self) -> u8 {
        self.rows * self.columns
    }

    pub fn line_count(self) -> usize {
        usize::from(self.rows * (self.columns + 1) + self.columns * (self.rows + 1))
    }

    pub fn contains(self, line: Line) -> bool {
        line.x() <= 2 * self.columns && line.y() <= 2 * self.rows
    }

    /// Every line, in reading order.
    pub fn lines(self) -> impl Iterator<Item = Line> {
        (0..=2 * self.rows).flat_map(move |y| (0..=2 * self.columns).filter_map(move |x| Line::at(x, y)))
    }

    /// Every box, in reading order.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.rows).flat_map(move |row| (0..self.columns).map(move |column| Square { row, column }))
    }

    /// The box in this row and column, both from 0, if the board has one there.
    pub fn square_at(self, row: u8, column: u8) -> Option<Square> {
        (row < self.rows && column < self.columns).then_some(Square { row, column })
    }

    /// The boxes above and below a line, or to its left and right. Beyond the border there is none.
    pub fn beside(self, line: Line) -> [Option<Square>; 2] {
        let (row, column) = (line.y() / 2, line.x() / 2);
        let before =
            if line.is_horizontal() { (row.wrapping_sub(1), column) } else { (row, column.wrapping_sub(1)) };
        [before, (row, column)].map(|(row, column)| self.square_at(row, column))
    }

    /// The box on the other side of `line` from `square`.
    pub fn across(self, line: Line, square: Square) -> Option<Square> {
        self.beside(line).into_iter().flatten().find(|&other| other != square)
    }
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(size: &str) -> Result<Self, BoardError> {
        let side = |text: &str| match text.trim() {
            digits if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) => {
                Err(BoardError::NotASize)
            }
            digits => Ok(digits.parse().unwrap_or(u8::MAX)),
        };
        let (rows, columns) = size.split_once(['x', 'X', '×']).ok_or(BoardError::NotASize)?;
        Self::new(side(rows)?, side(columns)?)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)
    }
}

/// A box. (`Box` is taken.)
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct Square {
    row: u8,
    column: u8,
}

impl Square {
    /// One more than the largest [`Square::index`].
    pub(crate) const COUNT: usize = (Board::MAX_SIDE * Board::MAX_SIDE) as usize;

    /// Its row, from 0 at the top.
    pub fn row(self) -> u8 {
        self.row
    }

    /// Its column, from 0 at the left.
    pub fn column(self) -> u8 {
        self.column
    }

    pub fn sides(self) -> impl Iterator<Item = Line> {
        let (x, y) = (2 * self.column + 1, 2 * self.row + 1);
        [(x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1)].into_iter().filter_map(|(x, y)| Line::at(x, y))
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.row * Board::MAX_SIDE + self.column)
    }
}

/// Its place on the grid that names the lines: the top-left box is `b2`.
impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", char::from(b'b' + 2 * self.column), 2 * self.row + 2)
    }
}

impl FromStr for Square {
    type Err = NotASquare;

    fn from_str(name: &str) -> Result<Self, NotASquare> {
        let mut squares = Board::square(Board::MAX_SIDE).squares();
        squares.find(|square| square.to_string().eq_ignore_ascii_case(name)).ok_or(NotASquare)
    }
}

/// A word that names no box.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("is not a box: a box is a letter and a number, such as b2")]
pub struct NotASquare;
