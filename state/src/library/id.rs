//! The number that names a game.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

/// Tells a game from all others, and seeds the computer's choices in it.
///
/// It is written as 16 hexadecimal digits, since JavaScript would round a number this large.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct GameId(pub u64);

impl GameId {
    /// The same on every device, for something that has no id of its own. It is the FNV-1a hash of `text`.
    pub(crate) fn mixed_with(self, text: &str) -> Self {
        const FNV_PRIME: u64 = 0x0100_0000_01b3;
        Self(text.bytes().fold(self.0, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(FNV_PRIME)))
    }

    /// Two texts that differ are all but sure to get different ones.
    pub fn of(text: &str) -> Self {
        const FNV_OFFSET: u64 = 0xcbf2_9ce4_8422_2325;
        Self(FNV_OFFSET).mixed_with(text)
    }
}

impl FromStr for GameId {
    type Err = ParseIntError;

    fn from_str(digits: &str) -> Result<Self, ParseIntError> {
        u64::from_str_radix(digits, 16).map(Self)
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}
