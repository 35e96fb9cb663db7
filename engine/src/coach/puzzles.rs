//! Every puzzle, with its rating. `forge puzzles` finds them.

use std::sync::LazyLock;

use serde_with::{DeserializeFromStr, SerializeDisplay};
use strum::{Display, EnumString, VariantArray};

use super::fingerprint::fingerprint;
use super::{Goal, Lesson};
use crate::rules::{Board, Game, Line};

/// A row for each puzzle, the easiest first: its id, topic, goal, rating, board and lines.
const ROWS: &str = include_str!("../../data/puzzles.txt");
/// The id of each day's puzzle, from 1 January 1970 and then round again. It is never edited, or days would change.
const DAILY: &str = include_str!("../../data/daily.txt");
/// A line is written as one of these, by its place in reading order. There are enough for 5×5.
const LINE_SIGNS: &str = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWX";

/// What the first line of a puzzle turns on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Display, EnumString, VariantArray, SerializeDisplay, DeserializeFromStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Topic {
    /// Which chain to open, and where.
    Opening,
    /// Whether to leave the last two boxes.
    DoubleDeal,
    Loops,
    /// Which safe line wins the fight for control.
    Control,
    Sacrifice,
}

/// A position in which few lines reach the goal. Its game is replayed only when it is asked for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Puzzle {
    id: &'static str,
    topic: Topic,
    goal: Goal,
    rating: i32,
    board: Board,
    signs: &'static str,
}

impl Topic {
    /// Where a lesson's idea is practised.
    pub fn of(lesson: Lesson) -> Self {
        match lesson {
            Lesson::Boxes | Lesson::SafeLines | Lesson::GiveLeast | Lesson::ChainOfTwo => Self::Opening,
            Lesson::LongChains | Lesson::DoubleDeal | Lesson::KeepControl | Lesson::TakeAll => {
                Self::DoubleDeal
            }
            Lesson::Loops | Lesson::LoopFirst => Self::Loops,
            Lesson::Sacrifice | Lesson::BreakChain | Lesson::Behind => Self::Sacrifice,
            _ => Self::Control,
        }
    }
}

impl Puzzle {
    /// The easiest first.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| ROWS.lines().filter_map(Puzzle::read).collect());
        &ALL
    }

    pub fn find(id: &str) -> Option<Self> {
        Self::all().iter().copied().find(|puzzle| puzzle.id == id)
    }

    /// The one for a day, counted from 1970.
    pub fn of_the_day(day: u64) -> Option<Self> {
        Self::find(DAILY.lines().nth(day.checked_rem(DAILY.lines().count() as u64)? as usize)?)
    }

    /// A name for its position, which outlives any change to the list.
    pub fn id(self) -> &'static str {
        self.id
    }

    pub fn topic(self) -> Topic {
        self.topic
    }

    /// A win or a tie: the best that the player to move can get.
    pub fn goal(self) -> Goal {
        self.goal
    }

    /// On the ladder's scale: an opponent of this rating solves it about half the time.
    pub fn rating(self) -> i32 {
        self.rating
    }

    pub fn lines_left(self) -> usize {
        self.board.lines().count().saturating_sub(self.signs.len())
    }

    pub fn game(self) -> Game {
        let lines = self.signs.chars().filter_map(|sign| self.board.lines().nth(LINE_SIGNS.find(sign)?));
        let mut game = Game::new(self.board);
        lines.for_each(|line| _ = game.draw(line));
        game
    }

    /// The data file's row for a game from an empty board, unless that is too large.
    pub fn row(game: &Game, topic: Topic, goal: Goal, rating: i32) -> Option<String> {
        let board = game.board();
        let sign = |line: Line| LINE_SIGNS.chars().nth(board.lines().position(|other| other == line)?);
        let signs: String = game.moves().iter().map(|drawn| sign(drawn.line())).collect::<Option<_>>()?;
        Some(format!("{} {topic} {goal} {rating} {board} {signs}\n", fingerprint("puzzle", game)))
    }

    fn read(row: &'static str) -> Option<Self> {
        let mut words = row.split(' ');
        Some(Self {
            id: words.next()?,
            topic: words.next()?.parse().ok()?,
            goal: words.next()?.parse().ok()?,
            rating: words.next()?.parse().ok()?,
            board: words.next()?.parse().ok()?,
            signs: words.next()?,
        })
    }
}
