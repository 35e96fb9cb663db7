//! How far a person has come on the Journey.

use dots_engine::journey::{Stop, World};

use crate::library::{Key, Log};

/// So many stops after one with a star are open, so that one hard stop holds nobody up.
const OPEN_AHEAD: usize = 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Journey {
    /// The most that each stop has given.
    stars: [usize; Stop::COUNT],
    last_played: Option<Stop>,
}

impl Journey {
    pub const MOST_STARS: usize = 3;

    pub fn of(log: &Log) -> Self {
        let (mut stars, mut last) = ([0; Stop::COUNT], None);
        for (key, results) in log.iter() {
            let Key::Stop(stop, earned) = *key else { continue };
            for (_, entry) in results.iter().filter(|&(&id, _)| !log.is_repeat(id)) {
                stars[stop.index()] = earned.clamp(stars[stop.index()], Self::MOST_STARS);
                last = last.max(Some((entry.timestamp, stop)));
            }
        }
        Self { stars, last_played: last.map(|(_, stop)| stop) }
    }

    pub fn stars(&self, stop: Stop) -> usize {
        self.stars[stop.index()]
    }

    pub fn total(&self) -> usize {
        self.stars.iter().sum()
    }

    pub fn is_open(&self, stop: Stop) -> bool {
        let index = stop.index();
        index < OPEN_AHEAD
            || index.is_multiple_of(World::STOPS)
            || self.stars[index - OPEN_AHEAD..=index].iter().any(|&stars| stars > 0)
    }

    /// The first with no star from where they last played, or else any that has more to give.
    pub fn next(&self) -> Option<Stop> {
        let onward = Stop::all().filter(|&stop| Some(stop) >= self.last_played).chain(Stop::all());
        onward
            .filter(|&stop| self.is_open(stop) && self.stars(stop) < Self::MOST_STARS)
            .min_by_key(|&stop| self.stars(stop) > 0)
    }
}
