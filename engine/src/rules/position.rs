//! Which lines are undrawn: all that matters for the rest of a game.

use super::board::{Board, Square};
use super::line::{Line, Lines};
use super::symmetry::Symmetry;

/// A board and its undrawn lines, without scores or turns.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    board: Board,
    undrawn: Lines,
    /// For each box, how many of its sides are undrawn.
    missing: [u8; Square::COUNT],
}

impl Position {
    pub fn empty(board: Board) -> Self {
        Self { board, undrawn: board.lines().collect(), missing: [4; Square::COUNT] }
    }

    pub fn board(&self) -> Board {
        self.board
    }

    pub fn undrawn(&self) -> Lines {
        self.undrawn
    }

    /// How many sides `square` lacks.
    pub fn missing(&self, square: Square) -> u8 {
        self.missing[square.index()]
    }

    pub fn undrawn_sides(&self, square: Square) -> impl Iterator<Item = Line> + use<> {
        let undrawn = self.undrawn;
        square.sides().filter(move |&side| undrawn.contains(side))
    }

    /// How many boxes nobody owns yet.
    pub fn boxes_left(&self) -> u8 {
        self.board.squares().filter(|&square| self.missing(square) > 0).count() as u8
    }

    /// How many boxes an undrawn `line` would close.
    pub fn closes(&self, line: Line) -> u8 {
        self.board.beside(line).into_iter().flatten().filter(|&square| self.missing(square) == 1).count()
            as u8
    }

    /// Whether an undrawn `line` would neither close a box nor give one its third side.
    pub fn is_safe(&self, line: Line) -> bool {
        self.board.beside(line).into_iter().flatten().all(|square| self.missing(square) > 2)
    }

    pub fn captures(&self) -> impl Iterator<Item = Line> {
        self.undrawn.iter().filter(|&line| self.closes(line) > 0)
    }

    pub fn safe_lines(&self) -> impl Iterator<Item = Line> {
        self.undrawn.iter().filter(|&line| self.is_safe(line))
    }

    /// The undrawn lines, but only one of those that are each other's mirror images here.
    pub fn different_lines(&self) -> impl Iterator<Item = Line> + use<> {
        let undrawn = self.undrawn;
        let keeps = |symmetry: &Symmetry| undrawn.iter().all(|line| undrawn.contains(symmetry.line(line)));
        let symmetries: Vec<Symmetry> = Symmetry::of(self.board).filter(keeps).collect();
        undrawn.iter().filter(move |&line| symmetries.iter().all(|symmetry| line <= symmetry.line(line)))
    }

    /// The position with `line` drawn as well.
    #[must_use]
    pub fn with(mut self, line: Line) -> Self {
        self.draw(line);
        self
    }

    /// Draws `line` if it is undrawn.
    pub fn draw(&mut self, line: Line) {
        if self.undrawn.contains(line) {
            self.undrawn.remove(line);
            for square in self.board.beside(line).into_iter().flatten() {
                self.missing[square.index()] -= 1;
            }
        }
    }
}
