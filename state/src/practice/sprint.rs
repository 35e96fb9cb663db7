//! Three minutes of quick puzzles that grow harder, as a pure state machine. Each asks for one turn.

use dots_engine::chains::is_free_capture;
use dots_engine::coach::{Puzzle, Verdict};
use dots_engine::questions::{Judge, Query, Question};
use dots_engine::random::seeded;
use dots_engine::{Game, Line, Move};
use rand::RngExt;
use serde::{Deserialize, Serialize};

use crate::library::{Key, Log, Note};

/// A puzzle with more lines left takes too long to read.
const MOST_LINES: usize = 22;
/// The puzzles are taken in order of rating, one at random out of each so many.
const STRIDE: usize = 14;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lap {
    Yours,
    Judging,
    Right,
    /// With the line that was to be drawn.
    Wrong(Option<Line>),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sprint {
    seed: u32,
    /// Of the puzzle on show, from 0.
    number: usize,
    game: Game,
    lap: Lap,
    score: usize,
    misses: usize,
    left_ms: u32,
}

impl Sprint {
    pub const TIME_MS: u32 = 3 * 60 * 1000;
    pub const MISSES: usize = 3;

    pub fn new(seed: u32) -> Option<Self> {
        let game = puzzle(seed, 0)?.game();
        Some(Self { seed, number: 0, game, lap: Lap::Yours, score: 0, misses: 0, left_ms: Self::TIME_MS })
    }

    pub fn best_score(log: &Log) -> Option<usize> {
        log.iter().filter_map(|(key, _)| if let Key::Sprint(score) = *key { Some(score) } else { None }).max()
    }

    pub fn puzzle(&self) -> Option<Puzzle> {
        puzzle(self.seed, self.number)
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn lap(&self) -> Lap {
        self.lap
    }

    pub fn score(&self) -> usize {
        self.score
    }

    pub fn misses(&self) -> usize {
        self.misses
    }

    pub fn left_ms(&self) -> u32 {
        self.left_ms
    }

    pub fn is_over(&self) -> bool {
        self.left_ms == 0 || self.misses >= Self::MISSES
    }

    /// For the log, once it is over.
    pub fn note(&self) -> Option<Note> {
        self.is_over().then(|| Key::Sprint(self.score).into())
    }

    /// The clock runs only while the player thinks.
    pub fn spend(&mut self, milliseconds: u32) {
        if self.lap == Lap::Yours && !self.is_over() {
            self.left_ms = self.left_ms.saturating_sub(milliseconds);
        }
    }

    pub fn draw(&mut self, line: Line) -> Option<Move> {
        let is_surely_right = is_free_capture(self.game.position(), line);
        let drawn = (self.lap == Lap::Yours && !self.is_over()).then(|| self.game.draw(line).ok())??;
        self.lap = if is_surely_right && !self.game.is_over() { Lap::Yours } else { Lap::Judging };
        Some(drawn)
    }

    pub fn question(&self) -> Option<Query<Option<Verdict>>> {
        (self.lap == Lap::Judging).then(|| Judge(self.game.clone()).then(|verdict| verdict))
    }

    /// A line that could not be judged is neither a point nor a miss.
    pub fn learn(&mut self, verdict: Option<Verdict>) {
        let goes_on = !self.game.is_over() && self.game.moves().last().is_some_and(|last| last.boxes() > 0);
        match verdict.zip(self.puzzle()) {
            _ if self.lap != Lap::Judging => {}
            Some((verdict, puzzle)) if puzzle.goal().is_missed_by(&verdict) => {
                (self.lap, self.misses) = (Lap::Wrong(verdict.better), self.misses + 1);
            }
            Some(_) if goes_on => self.lap = Lap::Yours,
            Some(_) => (self.lap, self.score) = (Lap::Right, self.score + 1),
            None => self.next(),
        }
    }

    /// Goes on to the next puzzle. With none left, the sprint is over.
    pub fn next(&mut self) {
        match puzzle(self.seed, self.number + 1).filter(|_| !self.is_over()) {
            Some(next) => (self.number, self.game, self.lap) = (self.number + 1, next.game(), Lap::Yours),
            None if self.is_over() => {}
            None => self.left_ms = 0,
        }
    }
}

fn puzzle(seed: u32, number: usize) -> Option<Puzzle> {
    let offset = seeded(u64::from(seed) << 32 | number as u64).random_range(0..STRIDE as u32) as usize;
    Puzzle::all()
        .iter()
        .copied()
        .filter(|puzzle| puzzle.lines_left() <= MOST_LINES)
        .nth(number * STRIDE + offset)
}
