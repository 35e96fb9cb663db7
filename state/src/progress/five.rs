//! A person's weakest theme, and the five exercises a day that aim at it.

use std::cmp::Reverse;

use dots_engine::coach::{Puzzle, Topic};
use strum::VariantArray;

use super::{Count, Mistakes, PuzzleProgress};
use crate::library::{Attempt, Day, Key, Log, Note};

/// A weakness that is older than this many mistakes has been outgrown.
const RECENT_MISTAKES: usize = 20;
const MISTAKES: usize = 2;
const AIMED_PUZZLES: usize = 2;

/// Three puzzles and two of the person's own mistakes. Puzzles stand in for mistakes that are lacking.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct DailyFive {
    /// The id of each, and whether it is done.
    exercises: Vec<(String, bool)>,
}

/// The theme of most of the latest mistakes, in games and in puzzles.
pub fn weakest_topic(log: &Log) -> Option<Topic> {
    let topic = |key: &Key| match key {
        Key::Missed(mistake) => mistake.lesson.map(Topic::of),
        Key::Tried(id, Attempt::Failed | Attempt::Peeked) => Puzzle::find(id).map(Puzzle::topic),
        _ => None,
    };
    let of_topics = log.iter().filter_map(|(key, results)| Some((topic(key)?, results)));
    let mut all: Vec<_> = of_topics
        .flat_map(|(topic, results)| results.values().map(move |entry| (entry.timestamp, topic)))
        .collect();
    all.sort_unstable_by_key(|&mistake| Reverse(mistake));
    let count = |topic: Topic| all.iter().take(RECENT_MISTAKES).filter(|&&(_, other)| other == topic).count();
    Topic::VARIANTS
        .iter()
        .copied()
        .filter(|&topic| count(topic) > 0)
        .min_by_key(|&topic| Reverse(count(topic)))
}

impl DailyFive {
    pub const SIZE: usize = 5;

    /// As it was when it was begun that day, or else as it would be now.
    pub fn of(log: &Log, day: Day) -> Self {
        let begun = log.iter().filter_map(|(key, results)| match key {
            Key::Five(its_day, ids) if *its_day == day => Some((results.values().min(), ids.clone())),
            _ => None,
        });
        let ids = begun.min().map_or_else(|| plan(log, day), |(_, ids)| ids);
        let is_found = |id: &str| {
            log.iter().any(|(key, _)| match key {
                Key::Retried(other, attempt, then) => other == id && *then >= day && attempt.is_solve(),
                _ => false,
            })
        };
        Self {
            exercises: ids.into_iter().map(|id| (id.clone(), log.has_solved(&id) || is_found(&id))).collect(),
        }
    }

    /// For the log, so that the five stay the same all day. `None` if it has them.
    pub fn begin(&self, log: &Log, day: Day) -> Option<Note> {
        let key = Key::Five(day, self.exercises.iter().map(|(id, _)| id.clone()).collect());
        log.iter().all(|(known, _)| *known != key).then(|| key.into())
    }

    /// The id of a puzzle or of a mistake.
    pub fn exercise(&self, index: usize) -> Option<&str> {
        self.exercises.get(index).map(|(id, _)| id.as_str())
    }

    /// The index of the first that is not done.
    pub fn next(&self) -> Option<usize> {
        self.exercises.iter().position(|(_, is_done)| !is_done)
    }

    pub fn count(&self) -> Count {
        Count {
            solved: self.exercises.iter().filter(|(_, is_done)| *is_done).count(),
            all: self.exercises.len(),
        }
    }
}

fn plan(log: &Log, day: Day) -> Vec<String> {
    let mistakes: Vec<String> =
        Mistakes::of(log, day).due().iter().take(MISTAKES).map(|mistake| mistake.id.clone()).collect();
    let progress = PuzzleProgress::of(log);
    // Today's own puzzle is not to be spoiled.
    let suited = |topic: Option<Topic>| {
        progress.suited(topic).into_iter().filter(|&puzzle| Puzzle::of_the_day(day.number()) != Some(puzzle))
    };
    let mut puzzles: Vec<Puzzle> =
        weakest_topic(log).into_iter().flat_map(|topic| suited(Some(topic)).take(AIMED_PUZZLES)).collect();
    let others: Vec<Puzzle> =
        suited(None).filter(|puzzle| !puzzles.contains(puzzle)).take(DailyFive::SIZE).collect();
    puzzles.extend(others);
    puzzles.truncate(DailyFive::SIZE - mistakes.len());
    puzzles.into_iter().map(|puzzle| puzzle.id().to_owned()).chain(mistakes).collect()
}
