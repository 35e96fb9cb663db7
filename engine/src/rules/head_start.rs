//! Boxes that one of two players has before the game begins.

use std::fmt;
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::seat::Seat;

/// It is written as the seat and the boxes, such as `B3`. They are on no board, and only count in the score.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct HeadStart {
    seat: Seat,
    boxes: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("is not one head start of 1 to 100 boxes for A or B in a game of two, such as bonus=B3")]
pub struct HeadStartError;

impl HeadStart {
    /// As many as the largest board has.
    pub const MAX_BOXES: u8 = 100;
    /// What stands before it in a record, with `=` between.
    pub const KEY: &str = "bonus";

    pub fn new(seat: Seat, boxes: u8) -> Result<Self, HeadStartError> {
        let is_valid = seat <= Seat::B && (1..=Self::MAX_BOXES).contains(&boxes);
        is_valid.then_some(Self { seat, boxes }).ok_or(HeadStartError)
    }

    pub fn seat(self) -> Seat {
        self.seat
    }

    pub fn boxes(self) -> u8 {
        self.boxes
    }

    /// For when the two change seats.
    #[must_use]
    pub fn swapped(self) -> Self {
        Self { seat: if self.seat == Seat::A { Seat::B } else { Seat::A }, ..self }
    }

    /// The one that a word such as `bonus=B3` states, if it is such a word.
    pub fn in_word(word: &str) -> Option<Result<Self, HeadStartError>> {
        word.split_once('=')
            .filter(|(key, _)| key.eq_ignore_ascii_case(Self::KEY))
            .map(|(_, value)| value.parse())
    }

    /// As a record states it.
    pub fn to_word(self) -> String {
        format!("{}={self}", Self::KEY)
    }
}

impl FromStr for HeadStart {
    type Err = HeadStartError;

    fn from_str(text: &str) -> Result<Self, HeadStartError> {
        let (letter, boxes) = text.split_at_checked(1).ok_or(HeadStartError)?;
        Self::new(
            Seat::from_letter(letter).ok_or(HeadStartError)?,
            boxes.parse().map_err(|_| HeadStartError)?,
        )
    }
}

impl fmt::Display for HeadStart {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.seat, self.boxes)
    }
}
