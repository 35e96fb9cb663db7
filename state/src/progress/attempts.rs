//! Attempts, as they come out of the log.

use std::collections::BTreeMap;

use serde_with::{DeserializeFromStr, SerializeDisplay};
use strum::{Display, EnumString, VariantArray};

use crate::library::{Attempt, Day, Entry, GameId, Key, Log, Timestamp};

/// How it was solved. Of two, the later one stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Display, EnumString, VariantArray, SerializeDisplay, DeserializeFromStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Credit {
    Unaided,
    AfterMistake,
    /// With a nudge or the answer.
    Helped,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Count {
    pub solved: usize,
    pub all: usize,
}

/// An attempt in the log. They compare in the order in which they were made.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Logged {
    pub timestamp: Timestamp,
    pub id: GameId,
    pub attempt: Attempt,
    pub change: Option<i32>,
    /// The player's own date, where the key has it.
    pub day: Option<Day>,
}

/// The attempts under the keys that `pick` takes, by what was attempted, the earliest first.
pub(super) fn logged<'log, T: Ord>(
    log: &'log Log,
    pick: impl Fn(&'log Key) -> Option<(T, Attempt)>,
) -> BTreeMap<T, Vec<Logged>> {
    let mut all = BTreeMap::<T, Vec<Logged>>::new();
    for (key, results) in log.iter() {
        let Some((subject, attempt)) = pick(key) else { continue };
        let day = if let Key::Retried(.., day) = key { Some(*day) } else { None };
        all.entry(subject).or_default().extend(
            results.iter().map(|(&id, &Entry { timestamp, change, .. })| Logged {
                timestamp,
                change,
                id,
                attempt,
                day,
            }),
        );
    }
    all.values_mut().for_each(|attempts| attempts.sort_unstable());
    all
}

/// How it was first solved. To play it again, knowing the answer, changes nothing.
pub(super) fn credit(attempts: &[Logged]) -> Option<Credit> {
    attempts.iter().any(|logged| logged.attempt.is_solve()).then(|| best_possible(attempts))
}

/// The credit of the first solve, whether that has come or is still to come.
pub(super) fn best_possible(attempts: &[Logged]) -> Credit {
    let until_solved =
        attempts.split_inclusive(|logged| logged.attempt.is_solve()).next().unwrap_or_default();
    let credit = |logged: &Logged| match logged.attempt {
        Attempt::Unaided => Credit::Unaided,
        Attempt::Failed => Credit::AfterMistake,
        Attempt::Helped | Attempt::Peeked => Credit::Helped,
    };
    until_solved.iter().map(credit).max().unwrap_or(Credit::Unaided)
}

/// The attempt that ends in a solve. A mistake on the way was an attempt of its own.
impl From<Credit> for Attempt {
    fn from(credit: Credit) -> Self {
        if credit == Credit::Helped { Self::Helped } else { Self::Unaided }
    }
}
