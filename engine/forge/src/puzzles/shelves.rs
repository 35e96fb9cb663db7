//! How many puzzles of each kind are wanted, so that there are some for every player.

use std::ops::{Range, RangeInclusive};

use dots_engine::coach::{Goal, Topic};

use super::Found;

/// For the puzzles of one band of ratings.
struct Shelf {
    ratings: Range<i32>,
    /// Where such puzzles are found. With more than 26 a browser would keep the player waiting.
    lines_left: RangeInclusive<usize>,
    wins: usize,
    ties: usize,
    /// Of the wins, so that the stream is mixed. The ends of the scale have few topics.
    most_of_a_topic: usize,
    puzzles: Vec<Found>,
}

pub struct Shelves([Shelf; 6]);

impl Shelves {
    pub fn new() -> Self {
        let shelf = |ratings, lines_left, wins, ties, most_of_a_topic| Shelf {
            ratings,
            lines_left,
            wins,
            ties,
            most_of_a_topic,
            puzzles: Vec::new(),
        };
        Self([
            shelf(0..400, 7..=16, 20, 0, 20),
            shelf(400..800, 7..=16, 60, 3, 40),
            shelf(800..1200, 8..=18, 160, 20, 70),
            shelf(1200..1600, 8..=26, 240, 36, 75),
            shelf(1600..2000, 10..=26, 260, 42, 70),
            shelf(2000..i32::MAX, 12..=26, 170, 30, 115),
        ])
    }

    pub fn puzzles(&self) -> impl Iterator<Item = &Found> {
        self.0.iter().flat_map(|shelf| &shelf.puzzles)
    }

    pub fn add(&mut self, found: Found) {
        if let Some(shelf) = self.0.iter_mut().find(|shelf| shelf.ratings.contains(&found.rating)) {
            shelf.puzzles.push(found);
        }
    }

    pub fn are_full(&self) -> bool {
        self.0.iter().all(Shelf::is_full)
    }

    /// This and the next spare the work of solving and of rating what would not be wanted anyway.
    pub fn want_any(&self, lines_left: usize) -> bool {
        self.open_to(lines_left).next().is_some()
    }

    pub fn want_kind(&self, lines_left: usize, topic: Topic, goal: Goal) -> bool {
        self.open_to(lines_left).any(|shelf| shelf.has_room(topic, goal))
    }

    pub fn want(&self, Found { game, topic, goal, rating }: &Found) -> bool {
        self.open_to(game.lines_left())
            .any(|shelf| shelf.ratings.contains(rating) && shelf.has_room(*topic, *goal))
    }

    fn open_to(&self, lines_left: usize) -> impl Iterator<Item = &Shelf> {
        self.0.iter().filter(move |shelf| shelf.lines_left.contains(&lines_left) && !shelf.is_full())
    }
}

impl Shelf {
    fn is_full(&self) -> bool {
        self.puzzles.len() >= self.wins + self.ties
    }

    fn has_room(&self, topic: Topic, goal: Goal) -> bool {
        let peers = self.puzzles.iter().filter(|found| found.goal == goal);
        match goal {
            Goal::Tie => peers.count() < self.ties,
            Goal::Win | Goal::Best => {
                peers.clone().count() < self.wins
                    && peers.filter(|found| found.topic == topic).count() < self.most_of_a_topic
            }
        }
    }
}
