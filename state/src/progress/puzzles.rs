//! Which puzzles a player has solved, their puzzle rating, and what to serve next.

use std::collections::BTreeMap;

use dots_engine::Outcome;
use dots_engine::coach::{Puzzle, Topic};

use super::attempts::{Logged, best_possible, credit, logged};
use super::{Count, Credit, Rating};
use crate::library::{Attempt, Key, Log, Note};

/// Low, so that the first puzzles are a welcome. A strong player leaves it behind in a few.
const FIRST_RATING: i32 = 800;
/// A failed puzzle rests until this many others were tried, by when its answer has faded.
const RESTING: usize = 20;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PuzzleProgress {
    solved: BTreeMap<&'static str, Credit>,
    rating: Rating<Puzzle>,
    /// The puzzles that were last tried, the latest last.
    recent: Vec<Puzzle>,
}

impl Attempt {
    /// The first attempt at a puzzle moves the rating.
    pub fn at_puzzle(self, puzzle: Puzzle, log: &Log) -> Note {
        let progress = PuzzleProgress::of(log);
        let is_first = progress.credit_of(puzzle).is_none() && progress.rating.change_by(puzzle).is_none();
        let change = is_first.then(|| progress.rating.change_for(self.outcome(), puzzle.rating()));
        let solved = self.is_solve().then(|| Key::Solved(puzzle.id().into()));
        Note {
            id: None,
            keys: [Key::Tried(puzzle.id().into(), self)].into_iter().chain(solved).collect(),
            change,
        }
    }

    /// The rating says what a player solves alone, so a helped attempt is a loss.
    fn outcome(self) -> Outcome {
        if self == Self::Unaided { Outcome::Win } else { Outcome::Loss }
    }
}

impl PuzzleProgress {
    pub fn of(log: &Log) -> Self {
        let tried =
            logged(
                log,
                |key| if let Key::Tried(id, attempt) = key { Some((id.as_str(), *attempt)) } else { None },
            );
        let filed: BTreeMap<&str, _> = log
            .iter()
            .filter_map(
                |(key, results)| if let Key::Solved(id) = key { Some((id.as_str(), results)) } else { None },
            )
            .collect();
        let mut solved = BTreeMap::new();
        let (mut firsts, mut lasts) = (Vec::new(), Vec::new());
        for &puzzle in Puzzle::all() {
            let attempts = tried.get(puzzle.id()).map_or(&[][..], Vec::as_slice);
            let first_solved = filed
                .get(puzzle.id())
                .and_then(|results| results.values().map(|entry| entry.timestamp).min());
            // An earlier release noted no attempts, so what it saw solved is taken as unaided, and is not rated.
            let is_rated =
                |first: &&Logged| first_solved.is_none_or(|timestamp| timestamp >= first.timestamp);
            let first = attempts.first().filter(is_rated);
            let solve = first.and(credit(attempts)).or(first_solved.map(|_| Credit::Unaided));
            solved.extend(solve.map(|solve| (puzzle.id(), solve)));
            // Each of two devices may have seen a first attempt, and shown its change.
            let counts = |logged: &&Logged| Some(*logged) == first || logged.change.is_some();
            firsts.extend(attempts.iter().filter(counts).map(|&logged| (logged, puzzle)));
            lasts.extend(attempts.last().map(|&last| (last, puzzle)));
        }
        firsts.sort_unstable_by_key(|&(logged, _)| logged);
        lasts.sort_unstable_by_key(|&(logged, _)| logged);
        let recent = lasts[lasts.len().saturating_sub(RESTING)..].iter().map(|&(_, puzzle)| puzzle).collect();
        let mut rating = Rating::starting_at(FIRST_RATING);
        for (first, puzzle) in firsts {
            rating.count(puzzle, first.attempt.outcome(), puzzle.rating(), first.change);
        }
        Self { solved, rating, recent }
    }

    /// The best that a solve of `puzzle` can be called, after all that was tried before.
    pub fn best_possible(log: &Log, puzzle: Puzzle) -> Credit {
        let tried = logged(log, |key| match key {
            Key::Tried(id, attempt) if id == puzzle.id() => Some(((), *attempt)),
            _ => None,
        });
        best_possible(tried.get(&()).map_or(&[], Vec::as_slice))
    }

    /// It rests on the first attempt at each puzzle.
    pub fn rating(&self) -> &Rating<Puzzle> {
        &self.rating
    }

    pub fn credit_of(&self, puzzle: Puzzle) -> Option<Credit> {
        self.solved.get(puzzle.id()).copied()
    }

    /// The latest first.
    pub fn last_tried(&self) -> impl Iterator<Item = Puzzle> {
        self.recent.iter().rev().copied()
    }

    pub fn count(&self) -> Count {
        Count { solved: self.solved.len(), all: Puzzle::all().len() }
    }

    pub fn count_in(&self, topic: Topic) -> Count {
        let solved = pack(topic).filter(|&puzzle| self.credit_of(puzzle).is_some()).count();
        Count { solved, all: pack(topic).count() }
    }

    /// The unsolved puzzle that is nearest to the player's rating.
    pub fn next_rated(&self) -> Option<Puzzle> {
        self.nearest(Puzzle::all().iter().copied(), self.rating.points())
    }

    /// The easiest unsolved puzzle of a topic.
    pub fn next_in(&self, topic: Topic) -> Option<Puzzle> {
        self.nearest(pack(topic), 0)
    }

    /// Unsolved ones near the player's rating, of a topic or of any, the best suited first.
    pub(crate) fn suited(&self, topic: Option<Topic>) -> Vec<Puzzle> {
        self.ranked(
            Puzzle::all().iter().copied().filter(|puzzle| topic.is_none_or(|topic| puzzle.topic() == topic)),
            self.rating.points(),
        )
    }

    /// One that rests is served only when no other is left, and then the one that has rested longest.
    fn nearest(&self, puzzles: impl Iterator<Item = Puzzle>, rating: i32) -> Option<Puzzle> {
        self.ranked(puzzles, rating).first().copied()
    }

    fn ranked(&self, puzzles: impl Iterator<Item = Puzzle>, rating: i32) -> Vec<Puzzle> {
        let mut unsolved: Vec<Puzzle> = puzzles.filter(|&puzzle| self.credit_of(puzzle).is_none()).collect();
        let recency = |puzzle: &Puzzle| self.recent.iter().position(|tried| tried == puzzle);
        unsolved.sort_by_cached_key(|puzzle| (recency(puzzle), puzzle.rating().abs_diff(rating)));
        unsolved
    }
}

fn pack(topic: Topic) -> impl Iterator<Item = Puzzle> {
    Puzzle::all().iter().copied().filter(move |puzzle| puzzle.topic() == topic)
}
