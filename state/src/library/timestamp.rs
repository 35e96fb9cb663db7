//! When something happened, by a clock that may be wrong.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

/// The next tick of a hybrid logical clock: the time, unless that would not come after the `latest` tick.
pub(crate) fn tick_after(latest: u64, now: u64) -> u64 {
    now.max(latest.saturating_add(1))
}

/// A date, and a place in the order of events that holds even if the clock was set back.
///
/// It is written as the date, and `+` how far the order runs ahead of it if it does.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
#[derive(SerializeDisplay, DeserializeFromStr)]
pub struct Timestamp {
    order: u64,
    date: u64,
}

impl Timestamp {
    pub(crate) const fn at(date: u64) -> Self {
        Self { order: date, date }
    }

    /// A timestamp later than this one, at which the clock says `now`.
    #[must_use]
    pub(crate) fn next(self, now: u64) -> Self {
        Self { order: tick_after(self.order, now), date: now }
    }

    /// Seconds since 1970.
    pub fn date(self) -> u64 {
        self.date
    }
}

impl FromStr for Timestamp {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        let (date, lead) = text.split_once('+').unwrap_or((text, "0"));
        let date: u64 = date.parse()?;
        Ok(Self { order: date.saturating_add(lead.parse()?), date })
    }
}

impl fmt::Display for Timestamp {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.order - self.date {
            0 => write!(f, "{}", self.date),
            lead => write!(f, "{}+{lead}", self.date),
        }
    }
}
