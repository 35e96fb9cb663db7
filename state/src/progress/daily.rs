//! Today's puzzle, and the days on which it was solved.

use std::collections::BTreeMap;
use std::iter::successors;

use dots_engine::coach::Puzzle;

use super::Credit;
use super::attempts::{credit, logged};
use crate::library::{Attempt, Day, Key, Log, Month, Note};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Daily {
    solved: BTreeMap<Day, Credit>,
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
    pub fn at_daily(self, day: Day, log: &Log) -> Option<Note> {
        let mut note = self.at_puzzle(Daily::puzzle(day)?, log);
        note.keys.push(Key::Daily(day, self));
        Some(note)
    }
}

impl Daily {
    pub fn puzzle(day: Day) -> Option<Puzzle> {
        Puzzle::of_the_day(day.number())
    }

    pub fn of(log: &Log) -> Self {
        let days =
            logged(log, |key| if let Key::Daily(day, attempt) = *key { Some((day, attempt)) } else { None });
        Self {
            solved: days.into_iter().filter_map(|(day, attempts)| Some((day, credit(&attempts)?))).collect(),
        }
    }

    pub fn credit_on(&self, day: Day) -> Option<Credit> {
        self.solved.get(&day).copied()
    }

    /// The days solved in a row, up to today or, while today's is still to do, up to yesterday.
    pub fn streak(&self, today: Day) -> usize {
        let is_solved = |day: &Day| self.solved.contains_key(day);
        let last = Some(today).filter(is_solved).or(today.previous());
        successors(last, |day| day.previous()).take_while(is_solved).count()
    }

    pub fn calendar(&self, month: Month) -> impl Iterator<Item = (Day, Option<Credit>)> {
        month.days().map(|day| (day, self.credit_on(day)))
    }

    /// There is something to share once the day's puzzle is solved.
    pub fn share(&self, day: Day) -> Option<Share> {
        Some(Share { day, credit: self.credit_on(day)?, streak: self.streak(day) })
    }
}
