//! The Journey's stops, eight to a world.

use std::fmt;
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};
use strum::{Display, VariantArray};

use super::Shape;
use crate::coach::Lesson;
use crate::players::Level;
use crate::rules::{Board, Game, Lines, Players, Seat, Start};

const STOPS: &str = include_str!("../../data/journey.txt");

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum World {
    Garden,
    Harbour,
    Wilds,
    Town,
    Kingdom,
    Space,
}

/// It is written as the id of its shape.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, SerializeDisplay, DeserializeFromStr)]
pub struct Stop(usize);

/// How many boxes earn one star, two and three. The first is a win.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Goals(pub [u8; 3]);

impl World {
    pub const STOPS: usize = 8;

    pub fn stops(self) -> impl Iterator<Item = Stop> {
        Stop::all().filter(move |stop| stop.world() == self)
    }

    /// The idea on which it turns.
    pub fn lesson(self) -> Lesson {
        match self {
            Self::Garden => Lesson::SafeLines,
            Self::Harbour => Lesson::GiveLeast,
            Self::Wilds => Lesson::DoubleDeal,
            Self::Town => Lesson::Loops,
            Self::Kingdom => Lesson::Count,
            Self::Space => Lesson::Sacrifice,
        }
    }
}

impl Stop {
    pub const COUNT: usize = World::STOPS * World::VARIANTS.len();

    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    /// From 0.
    pub fn index(self) -> usize {
        self.0
    }

    pub fn next(self) -> Option<Self> {
        Self::all().nth(self.0 + 1)
    }

    pub fn world(self) -> World {
        World::VARIANTS[self.0 / World::STOPS]
    }

    pub fn id(self) -> &'static str {
        self.words().next().unwrap_or_default()
    }

    pub fn board(self) -> Board {
        Shape::find(self.id()).map_or(Board::square(1), |shape| shape.board)
    }

    pub fn opponent(self) -> Level {
        self.word(1).unwrap_or_default()
    }

    /// The player's.
    pub fn seat(self) -> Seat {
        self.words().nth(2).and_then(Seat::from_letter).unwrap_or(Seat::A)
    }

    pub fn goals(self) -> Goals {
        let win = Goals::win_on(self.board());
        Goals([win, self.word(3).unwrap_or(win), self.word(4).unwrap_or(win)])
    }

    /// Before its first move.
    pub fn game(self) -> Game {
        Self::game_with(self.board(), self.words().skip(6).flat_map(str::parse).collect())
    }

    /// A stop's game, if it had these starting `lines`, which are safe.
    pub fn game_with(board: Board, lines: Lines) -> Game {
        Game::with_preset(
            board,
            Players::Two,
            if lines.is_empty() { Start::Empty } else { Start::Quick },
            lines,
        )
    }

    fn words(self) -> impl Iterator<Item = &'static str> {
        STOPS.lines().filter(|row| !row.starts_with('#')).nth(self.0).unwrap_or_default().split(' ')
    }

    fn word<T: FromStr>(self, index: usize) -> Option<T> {
        self.words().nth(index)?.parse().ok()
    }
}

impl Goals {
    pub fn win_on(board: Board) -> u8 {
        board.box_count() / 2 + 1
    }

    pub fn stars_for(self, boxes: u8) -> usize {
        self.0.iter().filter(|&&goal| boxes >= goal).count()
    }
}

impl FromStr for Stop {
    type Err = strum::ParseError;

    fn from_str(id: &str) -> Result<Self, Self::Err> {
        Self::all().find(|stop| stop.id() == id).ok_or(strum::ParseError::VariantNotFound)
    }
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.id())
    }
}
