//! A board: its boxes, and the lines that bound them.

use std::fmt;
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::line::{self, Line};

/// Boxes on a grid of 1×1 to 10×10, written rows first: `3x5`. A **shape** lacks some of the grid's boxes: `3x5-b2-d4`.
///
/// A line exists if it is a side of a box that does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct Board {
    rows: u8,
    columns: u8,
    /// For each row, a bit for each box that it lacks.
    holes: [u16; line::MAX_SIDE as usize],
}

/// Why there is no such board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    #[error("is not a size: a game starts with its rows and columns, such as 3x3")]
    NotASize,
    #[error("is not a board from 1x1 to 10x10")]
    OutOfRange,
    #[error("is not a box of the board, so it cannot be left out")]
    NoSuchBox,
    #[error("is left out twice")]
    LeftOutTwice,
    #[error("leaves the board with no box")]
    NoBoxLeft,
}

impl Board {
    pub const MAX_SIDE: u8 = line::MAX_SIDE;

    pub fn new(rows: u8, columns: u8) -> Result<Self, BoardError> {
        let fits = |side: u8| (1..=Self::MAX_SIDE).contains(&side);
        if fits(rows) && fits(columns) {
            Ok(Self { rows, columns, holes: Default::default() })
        } else {
            Err(BoardError::OutOfRange)
        }
    }

    /// The square board whose side is nearest to `side`.
    pub fn square(side: u8) -> Self {
        let side = side.clamp(1, Self::MAX_SIDE);
        Self { rows: side, columns: side, holes: Default::default() }
    }

    /// With `square` left out.
    pub fn without(mut self, square: Square) -> Result<Self, BoardError> {
        match (self.grid().has(square), self.has(square)) {
            (false, _) => return Err(BoardError::NoSuchBox),
            (true, false) => return Err(BoardError::LeftOutTwice),
            _ if self.box_count() == 1 => return Err(BoardError::NoBoxLeft),
            _ => self.holes[usize::from(square.row)] |= 1 << square.column,
        }
        Ok(self)
    }

    /// With only those of its boxes that are to be `kept`.
    pub fn keeping(self, mut kept: impl FnMut(Square) -> bool) -> Result<Self, BoardError> {
        self.squares().filter(|&square| !kept(square)).try_fold(self, Self::without)
    }

    /// The whole rectangle.
    #[must_use]
    pub fn grid(self) -> Self {
        Self { holes: Default::default(), ..self }
    }

    pub fn is_shape(self) -> bool {
        self != self.grid()
    }

    /// The boxes of its grid that it lacks, in reading order.
    pub fn holes(self) -> impl Iterator<Item = Square> {
        self.grid().squares().filter(move |&square| !self.has(square))
    }

    pub fn rows(self) -> u8 {
        self.rows
    }

    pub fn columns(self) -> u8 {
        self.columns
    }

    pub fn box_count(self) -> u8 {
        self.rows * self.columns - self.holes.iter().map(|holes| holes.count_ones() as u8).sum::<u8>()
    }

    pub fn line_count(self) -> usize {
        self.lines().count()
    }

    pub fn contains(self, line: Line) -> bool {
        self.beside(line) != [None; 2]
    }

    pub fn has(self, square: Square) -> bool {
        self.square_at(square.row, square.column).is_some()
    }

    /// Every line, in reading order.
    pub fn lines(self) -> impl Iterator<Item = Line> {
        (0..=2 * self.rows)
            .flat_map(move |y| (0..=2 * self.columns).filter_map(move |x| Line::at(x, y)))
            .filter(move |&line| self.contains(line))
    }

    /// Every box, in reading order.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.rows)
            .flat_map(move |row| (0..self.columns).filter_map(move |column| self.square_at(row, column)))
    }

    /// The box in this row and column, both from 0, if the board has one there.
    pub fn square_at(self, row: u8, column: u8) -> Option<Square> {
        let is_there =
            row < self.rows && column < self.columns && self.holes[usize::from(row)] >> column & 1 == 0;
        is_there.then_some(Square { row, column })
    }

    /// The boxes above and below a line, or to its left and right. Beyond the border, or in a hole, there is none.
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

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let mut parts = text.split('-');
        let size = parts.next().unwrap_or_default();
        let side = |text: &str| match text.trim() {
            digits if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) => {
                Err(BoardError::NotASize)
            }
            digits => Ok(digits.parse().unwrap_or(u8::MAX)),
        };
        let (rows, columns) = size.split_once(['x', 'X', '×']).ok_or(BoardError::NotASize)?;
        parts.try_fold(Self::new(side(rows)?, side(columns)?)?, |board, hole| {
            board.without(hole.trim().parse().map_err(|NotASquare| BoardError::NoSuchBox)?)
        })
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)?;
        self.holes().try_for_each(|hole| write!(f, "-{hole}"))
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
        // A box has the name of the line above it, but for the row.
        let (letter, number) = name.split_at_checked(1).ok_or(NotASquare)?;
        let row =
            number.parse::<u8>().ok().filter(|_| !number.starts_with('+')).and_then(|row| row.checked_sub(1));
        let above: Line = format!("{letter}{}", row.ok_or(NotASquare)?).parse().map_err(|_| NotASquare)?;
        let [_, below] = Board::square(Board::MAX_SIDE).beside(above);
        below.filter(|_| above.is_horizontal()).ok_or(NotASquare)
    }
}

/// A word that names no box.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("is not a box: a box is a letter and a number, such as b2")]
pub struct NotASquare;
