//! The options that every verb takes.

use std::num::NonZeroUsize;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, value_parser};
use dots_engine::Seat;
use dots_engine::players::Level;
use dots_engine::solver::Resources;
use time::format_description::well_known::Iso8601;
use time::{Date, UtcDateTime};

#[derive(Args)]
pub struct Options {
    /// Print one JSON object a line
    #[arg(long, global = true)]
    pub json: bool,
    /// The opponent that `play` plays
    #[arg(long, global = true, default_value = "medium", ignore_case = true)]
    pub level: Level,
    /// Breaks ties between equal lines [default: random]
    #[arg(long, global = true)]
    seed: Option<u64>,
    /// The time for one answer [default: no limit to solve, analyze or find control, 10000 for each line to review, 1000 for Master to play]
    #[arg(long, global = true)]
    pub time_ms: Option<u64>,
    /// Threads for one search [default: one a core, at most 8]
    #[arg(long, global = true, value_parser = value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// The most memory for the solver's table
    #[arg(long, global = true, default_value_t = 64, value_parser = value_parser!(u32).range(1..=65_536))]
    memory_mb: u32,
}

impl Options {
    pub fn resources(&self) -> Resources {
        let cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get).min(8);
        Resources {
            memory: (self.memory_mb as usize).saturating_mul(1 << 20),
            threads: self.threads.map_or_else(cores, usize::from),
        }
    }

    pub fn seed(&self) -> u64 {
        use std::hash::{BuildHasher, RandomState};
        self.seed.unwrap_or_else(|| RandomState::new().hash_one(0))
    }
}

pub fn seat() -> impl TypedValueParser<Value = Seat> {
    PossibleValuesParser::new(["A", "B"]).try_map(|letter| Seat::from_letter(&letter).ok_or("no seat"))
}

/// A date such as 2027-01-07, as days since 1970.
pub fn day(date: &str) -> Result<u64, &'static str> {
    let date = Date::parse(date, &Iso8601::DATE).map_err(|_| "expected a date such as 2027-01-07")?;
    (date - UtcDateTime::UNIX_EPOCH.date()).whole_days().try_into().map_err(|_| "the first day is 1970-01-01")
}
