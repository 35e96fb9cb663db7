//! The days and months of the player's own calendar.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use time::{Date, Duration, UtcDateTime};

/// A local date, from 1970 to 2149. It is written as its number, from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(u16);

/// By its first day.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Month(Day);

/// The date where the player is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Today {
    pub day: Day,
    /// How many whole hours the place is ahead of UTC.
    pub hours_ahead: i8,
}

impl Today {
    /// At this many seconds since 1970, in a place that is then `minutes_ahead` of UTC.
    pub fn at(seconds: u64, minutes_ahead: i32) -> Self {
        const DAY_SECONDS: u64 = 24 * 60 * 60;
        let local = seconds.saturating_add_signed(i64::from(minutes_ahead) * 60);
        Self { day: Day::new(local / DAY_SECONDS), hours_ahead: (minutes_ahead / 60) as i8 }
    }
}

impl Day {
    /// The day that is this many after 1 January 1970, or else the last that there is.
    pub fn new(number: u64) -> Self {
        Self(number.try_into().unwrap_or(u16::MAX))
    }

    pub fn number(self) -> u64 {
        self.0.into()
    }

    pub fn month(self) -> Month {
        Month(Self(self.0 - u16::from(self.of_month() - 1)))
    }

    /// From 1.
    pub fn of_month(self) -> u8 {
        self.date().day()
    }

    /// From 0 for Monday to 6 for Sunday.
    pub fn weekday(self) -> u8 {
        self.date().weekday().number_days_from_monday()
    }

    pub(crate) fn previous(self) -> Option<Self> {
        self.0.checked_sub(1).map(Self)
    }

    pub(crate) fn plus(self, days: u16) -> Option<Self> {
        self.0.checked_add(days).map(Self)
    }

    fn date(self) -> Date {
        UtcDateTime::UNIX_EPOCH.date() + Duration::days(self.0.into())
    }
}

impl FromStr for Day {
    type Err = ParseIntError;

    fn from_str(number: &str) -> Result<Self, ParseIntError> {
        number.parse().map(Self)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Month {
    pub fn first(self) -> Day {
        self.0
    }

    pub fn days(self) -> impl Iterator<Item = Day> {
        (0..self.length()).filter_map(move |days| self.0.plus(days))
    }

    pub fn previous(self) -> Option<Self> {
        self.0.previous().map(Day::month)
    }

    pub fn next(self) -> Option<Self> {
        self.0.plus(self.length()).map(Self)
    }

    fn length(self) -> u16 {
        let first = self.0.date();
        first.month().length(first.year()).into()
    }
}
