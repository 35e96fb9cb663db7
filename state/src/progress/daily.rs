//! Today's puzzle, and the days on which it was solved.

use std::collections::BTreeMap;
use std::iter::successors;

use dots_engine::coach::Puzzle;

use super::Credit;
use super::attempts::{Logged, best_possible, credit, logged};
use crate::library::{Attempt, Day, Key, Log, Month, Note, Timing, Today};

/// Whoever has put their clock forward by this many hours has crossed the date line, and may have lost a day.
const DATE_LINE_HOURS: i16 = 12;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Daily {
    solved: BTreeMap<Day, Credit>,
    /// Those that were solved on their day, with how many hours ahead of UTC.
    kept: BTreeMap<Day, Option<i8>>,
}

/// What a player can tell others of a day's puzzle without spoiling it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Share {
    pub day: Day,
    pub credit: Credit,
    pub streak: usize,
}

impl Attempt {
    /// It is an attempt at that puzzle like any other, too.
    pub fn at_daily(self, day: Day, timing: Timing, log: &Log) -> Option<Note> {
        let mut note = self.at_puzzle(Daily::puzzle(day)?, log);
        note.keys.push(Key::Daily(day, self, timing));
        Some(note)
    }
}

impl Daily {
    pub fn puzzle(day: Day) -> Option<Puzzle> {
        Puzzle::of_the_day(day.number())
    }

    pub fn of(log: &Log) -> Self {
        let days =
            logged(
                log,
                |key| if let Key::Daily(day, attempt, _) = *key { Some((day, attempt)) } else { None },
            );
        let kept = log.iter().filter_map(|(key, _)| match *key {
            Key::Daily(day, attempt, Timing::OnTheDay(hours)) if attempt.is_solve() => Some((day, hours)),
            _ => None,
        });
        let tried =
            logged(
                log,
                |key| if let Key::Tried(id, attempt) = key { Some((id.as_str(), *attempt)) } else { None },
            );
        // The same puzzle may have been tried elsewhere before.
        let solve = |(day, attempts): (Day, Vec<Logged>)| {
            let elsewhere = Self::puzzle(day)
                .and_then(|puzzle| tried.get(puzzle.id()))
                .map(|attempts| best_possible(attempts));
            Some((day, credit(&attempts)?.max(elsewhere.unwrap_or(Credit::Unaided))))
        };
        Self { solved: days.into_iter().filter_map(solve).collect(), kept: kept.collect() }
    }

    /// The day whose puzzle is today's. For a traveller who has solved tomorrow's already, it does not go back.
    pub fn current(&self, today: Today) -> Day {
        today.day.plus(1).filter(|tomorrow| self.kept.contains_key(tomorrow)).unwrap_or(today.day)
    }

    /// For a try at the puzzle of `day` that begins now. `None` if that day is still to come.
    pub fn timing(&self, day: Day, today: Today) -> Option<Timing> {
        (day <= self.current(today)).then_some(if day < today.day {
            Timing::Late
        } else {
            Timing::OnTheDay(Some(today.hours_ahead))
        })
    }

    pub fn credit_on(&self, day: Day) -> Option<Credit> {
        self.solved.get(&day).copied()
    }

    /// The days solved in a row, up to today or, while today's is still to do, up to yesterday.
    pub fn streak(&self, today: Today) -> usize {
        let day = self.current(today);
        let last =
            Some(day).filter(|day| self.kept.contains_key(day)).or(self.before(day, Some(today.hours_ahead)));
        successors(last, |&day| self.before(day, self.kept[&day])).count()
    }

    pub fn best_streak(&self) -> usize {
        let mut streaks: BTreeMap<Day, usize> = BTreeMap::new();
        for (&day, &hours) in &self.kept {
            streaks.insert(day, 1 + self.before(day, hours).map_or(0, |before| streaks[&before]));
        }
        streaks.into_values().max().unwrap_or(0)
    }

    pub fn calendar(&self, month: Month) -> impl Iterator<Item = (Day, Option<Credit>)> {
        month.days().map(|day| (day, self.credit_on(day)))
    }

    /// There is something to share once the day's puzzle is solved.
    pub fn share(&self, day: Day, today: Today) -> Option<Share> {
        Some(Share { day, credit: self.credit_on(day)?, streak: self.streak(today) })
    }

    /// The solved day that `day` follows in a streak, for somebody who is then so many `hours` ahead of UTC.
    fn before(&self, day: Day, hours: Option<i8>) -> Option<Day> {
        let (&last, &then) = self.kept.range(..day).next_back()?;
        let has_crossed =
            hours.zip(then).is_some_and(|(now, then)| i16::from(now) - i16::from(then) >= DATE_LINE_HOURS);
        (day.number() - last.number() <= 1 + u64::from(has_crossed)).then_some(last)
    }
}
