//! The lines that threw away the player's own games, which come back until the right one is found.

use std::collections::BTreeMap;
use std::ops::Range;

use super::Credit;
use super::attempts::{Logged, best_possible, logged};
use crate::library::{Attempt, Day, GameId, Key, Log, Mistake, Note, Results, Round};

/// How many days a mistake waits after its first miss, its second, and so on. The last goes for all the rest.
const INTERVALS: [u16; 6] = [1, 3, 7, 14, 30, 60];

/// The mistakes that are not found yet, on one day.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Mistakes {
    due: Vec<Mistake>,
    /// The day on which each of the others comes back.
    waiting: Vec<Day>,
}

enum Status {
    Due,
    Waiting(Day),
    Found,
}

impl Attempt {
    /// It counts only if the mistake is due, since to find an answer that was just shown proves nothing.
    pub fn at_mistake(self, mistake: &Mistake, today: Day) -> Note {
        Key::Retried(mistake.id.clone(), self, today).into()
    }
}

impl Mistakes {
    /// Whether it is a game of one person against the computer that was not looked through.
    pub fn is_unexamined(round: &Round, log: &Log) -> bool {
        round.seating.challenger().is_some()
            && round.is_tallied()
            && !log.is_repeat(round.result_id())
            && !log.has(&Key::Examined, round.result_id())
    }

    /// The game of this id was looked through, and these were all its mistakes.
    pub fn examined(game: GameId, found: &[Mistake]) -> Note {
        let keys = found.iter().map(|mistake| Key::Missed(Box::new(mistake.clone())));
        Note { id: Some(game), keys: keys.chain([Key::Examined]).collect(), change: None }
    }

    /// Whether it is due, waits or was found.
    pub fn find(log: &Log, id: &str) -> Option<Mistake> {
        missed(log).map(|(mistake, _)| mistake).find(|mistake| mistake.id == id).cloned()
    }

    /// The latest game in which it was made, if that is among `games`.
    pub fn source<'a>(log: &Log, id: &str, games: impl Iterator<Item = &'a Round>) -> Option<&'a Round> {
        let made_in: Vec<&Results> =
            missed(log).filter(|(mistake, _)| mistake.id == id).map(|(_, games)| games).collect();
        games.into_iter().find(|round| made_in.iter().any(|games| games.contains_key(&round.result_id())))
    }

    /// The best that finding it can be called today, after all that was tried today.
    pub fn best_possible(log: &Log, id: &str, today: Day) -> Credit {
        let tried = logged(log, |key| match key {
            Key::Retried(other, attempt, day) if other == id && *day == today => Some(((), *attempt)),
            _ => None,
        });
        best_possible(tried.get(&()).map_or(&[], Vec::as_slice))
    }

    pub fn of(log: &Log, today: Day) -> Self {
        let retries =
            logged(
                log,
                |key| if let Key::Retried(id, attempt, _) = key { Some((id, *attempt)) } else { None },
            );
        // By id, since two games may have led to one position.
        let (mut due, mut waiting) = (BTreeMap::new(), BTreeMap::new());
        for (mistake, games) in missed(log) {
            let id = &mistake.id;
            match Status::of(retries.get(id).map_or(&[], Vec::as_slice), today) {
                Status::Due => _ = due.insert(id, (games.values().max(), mistake.clone())),
                Status::Waiting(until) => _ = waiting.insert(id, until),
                Status::Found => {}
            }
        }
        let mut due: Vec<_> = due.into_values().collect();
        due.sort_unstable_by_key(|&(noted, _)| noted);
        Self {
            due: due.into_iter().rev().map(|(_, mistake)| mistake).collect(),
            waiting: waiting.into_values().collect(),
        }
    }

    /// The last noted first.
    pub fn due(&self) -> &[Mistake] {
        &self.due
    }

    /// How many come back on a later day.
    pub fn waiting(&self) -> usize {
        self.waiting.len()
    }

    /// The first of those days.
    pub fn next_day(&self) -> Option<Day> {
        self.waiting.iter().copied().min()
    }
}

impl Status {
    fn of(attempts: &[Logged], today: Day) -> Self {
        // It has a start too, so that a miss under a clock that ran ahead does not put it off for years.
        let mut wait: Range<Day> = today..today;
        let mut misses = 0;
        for (attempt, day) in attempts.iter().filter_map(|logged| Some((logged.attempt, logged.day?))) {
            if wait.contains(&day) {
                continue;
            }
            if attempt == Attempt::Unaided {
                return Self::Found;
            }
            wait = day..day.plus(INTERVALS[misses.min(INTERVALS.len() - 1)]).unwrap_or(day);
            misses += 1;
        }
        if wait.contains(&today) { Self::Waiting(wait.end) } else { Self::Due }
    }
}

fn missed(log: &Log) -> impl Iterator<Item = (&Mistake, &Results)> {
    log.iter().filter_map(
        |(key, games)| if let Key::Missed(mistake) = key { Some((&**mistake, games)) } else { None },
    )
}
