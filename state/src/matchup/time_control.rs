//! The presets of the clock.

use serde_with::{DeserializeFromStr, SerializeDisplay};
use strum::{Display, EnumString, VariantArray};

/// How long each person has for a game of two. The computer has no clock.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Display, EnumString, VariantArray, SerializeDisplay, DeserializeFromStr)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum TimeControl {
    #[default]
    Off,
    #[strum(serialize = "1m")]
    Quick,
    #[strum(serialize = "3m")]
    Steady,
    #[strum(serialize = "10m")]
    Long,
}

impl TimeControl {
    pub fn minutes(self) -> u32 {
        match self {
            Self::Off => 0,
            Self::Quick => 1,
            Self::Steady => 3,
            Self::Long => 10,
        }
    }

    /// The seconds that each line adds. It is not by the turn, since a long chain takes a while to take.
    pub fn increment(self) -> u32 {
        match self {
            Self::Off => 0,
            Self::Quick => 1,
            Self::Steady => 2,
            Self::Long => 5,
        }
    }
}
