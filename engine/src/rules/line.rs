//! Lines and their names.

use std::fmt;
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

/// The most boxes along a side of a board.
pub(crate) const MAX_SIDE: u8 = 10;
/// Points across the grid that the dots, lines and boxes of the largest board share.
const GRID: u8 = 2 * MAX_SIDE + 1;

/// A line between two neighbouring dots, named by its place on the grid: `b1` is the top-left
/// horizontal line and `a2` the top-left vertical one, on every board.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct Line(u8);

/// Why a word names no line.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum LineError {
    #[error("is not a line: a line is a letter and a number, such as b1")]
    NotAName,
    #[error("is a dot, not a line")]
    Dot,
    #[error("is a box, not a line")]
    Box,
    #[error("is off the board")]
    OffBoard,
}

impl Line {
    /// The line at column `x` and row `y` of the grid, both from 0, if a line lies there.
    pub fn at(x: u8, y: u8) -> Option<Self> {
        // The grid's width is odd, so lines are exactly its odd points.
        (x < GRID && y < GRID && x % 2 != y % 2)
            .then(|| Self(((u16::from(y) * u16::from(GRID) + u16::from(x)) / 2) as u8))
    }

    pub fn x(self) -> u8 {
        (self.point() % u16::from(GRID)) as u8
    }

    pub fn y(self) -> u8 {
        (self.point() / u16::from(GRID)) as u8
    }

    pub fn is_horizontal(self) -> bool {
        self.y().is_multiple_of(2)
    }

    fn point(self) -> u16 {
        2 * u16::from(self.0) + 1
    }
}

impl FromStr for Line {
    type Err = LineError;

    fn from_str(name: &str) -> Result<Self, LineError> {
        let (letter, digits) = match name.as_bytes() {
            [letter, digits @ ..] if letter.is_ascii_alphabetic() && !digits.is_empty() => (letter, digits),
            _ => return Err(LineError::NotAName),
        };
        if !digits.iter().all(u8::is_ascii_digit) {
            return Err(LineError::NotAName);
        }
        let x = letter.to_ascii_lowercase() - b'a';
        let row = name[1..].parse::<u8>().ok().filter(|row| (1..=GRID).contains(row) && x < GRID);
        let y = row.ok_or(LineError::OffBoard)? - 1;
        Self::at(x, y).ok_or(if x.is_multiple_of(2) { LineError::Dot } else { LineError::Box })
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.x()), self.y() + 1)
    }
}

impl fmt::Debug for Line {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A set of lines. It iterates in reading order.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Lines([u64; 4]);

impl Lines {
    pub fn contains(&self, line: Line) -> bool {
        self.0[usize::from(line.0 / 64)] >> (line.0 % 64) & 1 == 1
    }

    pub fn insert(&mut self, line: Line) {
        self.0[usize::from(line.0 / 64)] |= 1 << (line.0 % 64);
    }

    pub fn remove(&mut self, line: Line) {
        self.0[usize::from(line.0 / 64)] &= !(1 << (line.0 % 64));
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.0 == [0; 4]
    }

    pub fn first(&self) -> Option<Line> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(Line(64 * word as u8 + self.0[word].trailing_zeros() as u8))
    }

    pub fn iter(&self) -> impl Iterator<Item = Line> + use<> {
        let mut rest = *self;
        std::iter::from_fn(move || rest.first().inspect(|&line| rest.remove(line)))
    }
}

impl FromIterator<Line> for Lines {
    fn from_iter<I: IntoIterator<Item = Line>>(lines: I) -> Self {
        let mut set = Self::default();
        lines.into_iter().for_each(|line| set.insert(line));
        set
    }
}

impl fmt::Debug for Lines {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
