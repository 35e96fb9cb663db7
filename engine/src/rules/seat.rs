//! Who plays: seats, their number and their names.

use std::fmt;

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

/// A player's place in the order of turns. A moves first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Seat {
    A,
    B,
    C,
    D,
}

impl Seat {
    pub const ALL: [Self; 4] = [Self::A, Self::B, Self::C, Self::D];

    pub fn index(self) -> usize {
        self as usize
    }

    pub fn letter(self) -> &'static str {
        ["A", "B", "C", "D"][self.index()]
    }

    /// In either case.
    pub fn from_letter(letter: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|seat| seat.letter().eq_ignore_ascii_case(letter))
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.letter())
    }
}

/// How many play.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Players {
    #[default]
    Two = 2,
    Three,
    Four,
}

impl Players {
    pub const ALL: [Self; 3] = [Self::Two, Self::Three, Self::Four];

    pub fn new(count: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|players| players.count() == count)
    }

    pub fn count(self) -> usize {
        self as usize
    }

    pub fn seats(self) -> impl Iterator<Item = Seat> + Clone {
        Seat::ALL.into_iter().take(self.count())
    }

    /// Whose turn follows `seat`'s.
    pub fn after(self, seat: Seat) -> Seat {
        Seat::ALL[(seat.index() + 1) % self.count()]
    }
}

/// A player's name as typed: one line of at most 20 characters. It may be empty.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

/// A name for each seat.
pub type Names = [Name; 4];

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("is not a name of at most 20 characters on one line")]
pub struct NameError;

impl Name {
    /// Characters are counted as a reader sees them: a flag or a family emoji is one.
    pub const MAX_CHARACTERS: usize = 20;
    /// Room for the longest emoji, but not for endless accents on one letter.
    const MAX_CHARACTER_BYTES: usize = 64;

    /// As much of `text` as makes a name.
    pub fn clipped(text: &str) -> Self {
        let breaks_line = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
        let text = text.replace(Self::steers, "").replace(breaks_line, " ");
        let characters = text.graphemes(true).take(Self::MAX_CHARACTERS);
        Self(characters.take_while(|character| character.len() <= Self::MAX_CHARACTER_BYTES).collect())
    }

    /// Whether `c` sets the direction of the text after it, which a name must not do to its sentence.
    pub(crate) fn steers(c: char) -> bool {
        matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    }

    /// The name, unless it is blank.
    pub fn get(&self) -> Option<&str> {
        Some(self.as_str()).filter(|name| !name.trim().is_empty())
    }

    /// Its first character, as a capital where that is one character too.
    pub fn initial(&self) -> Option<String> {
        let first = self.0.trim().graphemes(true).next()?;
        Some(
            Some(first.to_uppercase())
                .filter(|capital| capital.graphemes(true).count() == 1)
                .unwrap_or(first.into()),
        )
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Name {
    type Error = NameError;

    fn try_from(text: String) -> Result<Self, NameError> {
        Some(Self::clipped(&text)).filter(|name| name.0 == text.replace(Self::steers, "")).ok_or(NameError)
    }
}
