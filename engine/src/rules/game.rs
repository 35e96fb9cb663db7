//! The rule of the game: draw a line, and draw again if it closed a box.

use std::cmp::Ordering;

use serde_with::{DeserializeFromStr, SerializeDisplay};
use strum::{Display, EnumString};

use super::board::{Board, Square};
use super::head_start::HeadStart;
use super::line::{Line, Lines};
use super::position::Position;
use super::seat::{Players, Seat};
use super::setup::Setup;
use super::start::Start;

/// A board and the lines drawn on it, in order. Scores, owners and the turn follow from those.
#[derive(Debug, Clone, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct Game {
    players: Players,
    /// `None` if its setup is stated line by line.
    start: Option<Start>,
    setup: Setup,
    moves: Vec<Move>,
    position: Position,
}

/// A line as it was drawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Move {
    line: Line,
    seat: Seat,
    boxes: u8,
}

impl Move {
    pub fn line(self) -> Line {
        self.line
    }

    pub fn seat(self) -> Seat {
        self.seat
    }

    /// How many boxes it closed.
    pub fn boxes(self) -> u8 {
        self.boxes
    }
}

/// Why a line cannot be drawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum DrawError {
    #[error("is off the board")]
    OffBoard,
    #[error("is no side of any box of this shape")]
    NoSide,
    #[error("is already drawn")]
    AlreadyDrawn,
}

impl DrawError {
    /// Why `board` lacks `line`, if it does.
    pub(crate) fn missing(board: Board, line: Line) -> Option<Self> {
        (!board.contains(line)).then_some(if board.grid().contains(line) {
            Self::NoSide
        } else {
            Self::OffBoard
        })
    }
}

/// How a two-player game ends for one of them.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Display,
    EnumString,
    SerializeDisplay,
    DeserializeFromStr
)]
#[strum(serialize_all = "kebab-case")]
pub enum Outcome {
    Loss,
    Tie,
    Win,
}

impl Outcome {
    /// The outcome for a player who ends `margin` boxes ahead.
    pub fn of(margin: i32) -> Self {
        match margin.cmp(&0) {
            Ordering::Less => Self::Loss,
            Ordering::Equal => Self::Tie,
            Ordering::Greater => Self::Win,
        }
    }
}

impl Game {
    /// A game for two on an empty board.
    pub fn new(board: Board) -> Self {
        Self::set_up(board, Players::Two, Start::Empty, 0)
    }

    /// A game for any number from any start. The seed picks the lines of a quick start.
    pub fn set_up(board: Board, players: Players, start: Start, seed: u64) -> Self {
        Self::with_preset(board, players, start, start.lines(board, seed))
    }

    pub(crate) fn with_preset(board: Board, players: Players, start: Start, preset: Lines) -> Self {
        let setup = preset.iter().fold(Setup::empty(board), |setup, line| setup.with_line(line, Seat::A));
        Self { players, start: Some(start), ..setup.into() }
    }

    /// Only a game of two can have one.
    #[must_use]
    pub fn with_head_start(self, head_start: Option<HeadStart>) -> Self {
        Self {
            setup: self.setup.with_head_start(head_start.filter(|_| self.players == Players::Two)),
            ..self
        }
    }

    /// Draws `line` for the player to move.
    pub fn draw(&mut self, line: Line) -> Result<Move, DrawError> {
        if !self.position.undrawn().contains(line) {
            return Err(DrawError::missing(self.board(), line).unwrap_or(DrawError::AlreadyDrawn));
        }
        let drawn = Move { line, seat: self.to_move(), boxes: self.position.closes(line) };
        self.position.draw(line);
        self.moves.push(drawn);
        Ok(drawn)
    }

    /// The game as it stood after its first `count` moves.
    #[must_use]
    pub fn after(&self, count: usize) -> Self {
        let moves = self.moves[..count.min(self.moves.len())].to_vec();
        let position = moves.iter().map(|drawn| drawn.line).fold(self.setup.position(), Position::with);
        Self { moves, position, ..*self }
    }

    /// Whether `later` is this game, as it stands or with more lines.
    pub fn leads_to(&self, later: &Self) -> bool {
        later.after(self.moves.len()) == *self
    }

    pub fn board(&self) -> Board {
        self.position.board()
    }

    pub fn players(&self) -> Players {
        self.players
    }

    /// A game from a stated [`Setup`] has no start of its own, and gives the default.
    pub fn start(&self) -> Start {
        self.start.unwrap_or_default()
    }

    pub fn head_start(&self) -> Option<HeadStart> {
        self.setup.head_start()
    }

    /// The setup that it was made from, unless it began with a [`Start`].
    pub fn stated_setup(&self) -> Option<Setup> {
        self.start.is_none().then_some(self.setup)
    }

    /// Where a game of two stands now, without the moves that led there.
    pub fn to_setup(&self) -> Setup {
        let draw = |setup: Setup, drawn: &Move| setup.with_line(drawn.line, drawn.seat);
        self.moves.iter().fold(self.setup, draw).with_turn(self.to_move())
    }

    /// The lines that were there before the first move.
    pub fn preset(&self) -> Lines {
        self.setup.lines()
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn lines_left(&self) -> usize {
        self.position.undrawn().len()
    }

    pub fn is_over(&self) -> bool {
        self.position.undrawn().is_empty()
    }

    pub fn to_move(&self) -> Seat {
        match self.moves.last() {
            None => self.setup.to_move(),
            Some(last) if last.boxes > 0 => last.seat,
            Some(last) => self.players.after(last.seat),
        }
    }

    /// The latest lines that one player drew in a row.
    pub fn last_turn(&self) -> &[Move] {
        self.moves.chunk_by(|one, next| one.seat == next.seat).next_back().unwrap_or_default()
    }

    /// With its head start.
    pub fn score(&self, seat: Seat) -> u8 {
        let own = self.moves.iter().filter(|drawn| drawn.seat == seat);
        self.setup.score(seat) + own.map(|drawn| drawn.boxes).sum::<u8>()
    }

    /// How many boxes `seat` has more than the best of the others.
    pub fn lead(&self, seat: Seat) -> i32 {
        let best_other =
            self.players.seats().filter(|&other| other != seat).map(|other| self.score(other)).max();
        i32::from(self.score(seat)) - i32::from(best_other.unwrap_or(0))
    }

    /// Those with most boxes: at the end, the winner or all who share first place.
    pub fn leaders(&self) -> Vec<Seat> {
        self.players.seats().filter(|&seat| self.lead(seat) >= 0).collect()
    }

    /// Who drew `line`. Nobody drew a line of the start.
    pub fn drawer(&self, line: Line) -> Option<Seat> {
        self.moves.iter().find(|drawn| drawn.line == line).map(|drawn| drawn.seat)
    }

    pub fn owner(&self, square: Square) -> Option<Seat> {
        if self.position.missing(square) > 0 {
            return None;
        }
        let sides: Lines = square.sides().collect();
        let closing = self.moves.iter().rfind(|drawn| sides.contains(drawn.line));
        closing.map(|drawn| drawn.seat).or(self.setup.owner(square))
    }
}

impl From<Setup> for Game {
    fn from(setup: Setup) -> Self {
        Self { players: Players::Two, start: None, setup, moves: Vec::new(), position: setup.position() }
    }
}
