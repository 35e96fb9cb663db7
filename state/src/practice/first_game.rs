//! A tiny game for someone who has never played, against a partner who sets up box after box for them.

use std::cmp::Reverse;

use dots_engine::chains::given;

use dots_engine::{Board, Game, Line, Move, Outcome, Seat};

use crate::library::{Key, Note};

/// What the learner is shown next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cue {
    Draw(Line),
    Close(Line),
    /// They have just closed a box, and so draw again.
    Again(Line),
    Wait,
    Done,
}

/// The learner may draw any line, whatever the cue.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct FirstGame(Game);

impl Default for FirstGame {
    fn default() -> Self {
        Self(Game::new(Board::square(2)))
    }
}

impl FirstGame {
    /// Its name among the lessons and puzzles that are solved.
    pub const ID: &str = "first-game";
    pub const LEARNER: Seat = Seat::A;

    /// Goes on from `game`, if that is a first game.
    pub fn resumed(game: Game) -> Option<Self> {
        (game.after(0) == Self::default().0).then_some(Self(game))
    }

    pub fn game(&self) -> &Game {
        &self.0
    }

    pub fn cue(&self) -> Cue {
        let position = self.0.position();
        let best = position
            .undrawn()
            .iter()
            .min_by_key(|&line| (Reverse(position.closes(line)), !position.is_safe(line)));
        match best {
            None => Cue::Done,
            Some(_) if self.0.to_move() != Self::LEARNER => Cue::Wait,
            Some(line) if self.0.moves().last().is_some_and(|last| last.boxes() > 0) => Cue::Again(line),
            Some(line) if position.closes(line) > 0 => Cue::Close(line),
            Some(line) => Cue::Draw(line),
        }
    }

    /// How it ended for the learner, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.0.is_over().then(|| Outcome::of(self.0.lead(Self::LEARNER)))
    }

    /// For the log, once it has ended.
    pub fn note(&self) -> Option<Note> {
        self.0.is_over().then(|| Key::Solved(Self::ID.into()).into())
    }

    pub fn draw(&mut self, line: Line) -> Option<Move> {
        (self.0.to_move() == Self::LEARNER).then(|| self.0.draw(line).ok())?
    }

    /// The partner takes a box only if it must. It gives one if it can, and otherwise prepares one.
    pub fn reply(&mut self) -> Option<Move> {
        let position = *self.0.position();
        let kindness = |&line: &Line| {
            let fewest_missing = position
                .board()
                .beside(line)
                .into_iter()
                .flatten()
                .map(|square| position.missing(square))
                .min();
            (position.closes(line), given(&position, line) == 0, fewest_missing)
        };
        let line = position.undrawn().iter().min_by_key(kindness).filter(|_| self.cue() == Cue::Wait)?;
        self.0.draw(line).ok()
    }
}
