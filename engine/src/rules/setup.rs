//! A position that is stated, not played into: its lines, the owners of its boxes, and who moves.

use super::board::{Board, Square};
use super::head_start::HeadStart;
use super::line::{Line, Lines};
use super::position::Position;
use super::seat::Seat;

/// Where a game of two starts from. A box has an owner exactly when its four sides are drawn.
///
/// Only A and B play in one: any other seat stands for B.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Setup {
    board: Board,
    lines: Lines,
    /// A bit for each box of A, and of B.
    boxes: [u128; 2],
    to_move: Seat,
    head_start: Option<HeadStart>,
}

impl Setup {
    /// No line is drawn, and A moves.
    pub fn empty(board: Board) -> Self {
        Self { board, lines: Lines::default(), boxes: [0; 2], to_move: Seat::A, head_start: None }
    }

    /// With `line` drawn, if it is on the board. A box that it closes is `closer`'s.
    #[must_use]
    pub fn with_line(mut self, line: Line, closer: Seat) -> Self {
        if self.board.contains(line) {
            self.lines.insert(line);
            for square in self.board.beside(line).into_iter().flatten() {
                if self.owner(square).is_none() && square.sides().all(|side| self.lines.contains(side)) {
                    self.boxes[side_of(closer)] |= bit(square);
                }
            }
        }
        self
    }

    /// With `line` undrawn, so that the boxes beside it are nobody's.
    #[must_use]
    pub fn without_line(mut self, line: Line) -> Self {
        self.lines.remove(line);
        self.board.beside(line).into_iter().flatten().for_each(|square| self.disown(square));
        self
    }

    /// With `square` closed and `owner`'s, if it is on the board. So is any neighbour that its sides close.
    #[must_use]
    pub fn with_box(self, square: Square, owner: Seat) -> Self {
        if !self.board.has(square) {
            return self;
        }
        let mut closed = square.sides().fold(self, |setup, side| setup.with_line(side, owner));
        closed.disown(square);
        closed.boxes[side_of(owner)] |= bit(square);
        closed
    }

    #[must_use]
    pub fn with_turn(self, seat: Seat) -> Self {
        Self { to_move: seat.min(Seat::B), ..self }
    }

    #[must_use]
    pub fn with_head_start(self, head_start: Option<HeadStart>) -> Self {
        Self { head_start, ..self }
    }

    /// With `line` undrawn if it is drawn, and otherwise drawn by the player to move.
    #[must_use]
    pub fn toggled(self, line: Line) -> Self {
        if self.lines.contains(line) { self.without_line(line) } else { self.with_line(line, self.to_move) }
    }

    /// With `square` taken out of the board if it is there, and otherwise put back. The last box stays.
    #[must_use]
    pub fn reshaped(self, square: Square) -> Self {
        self.resized(
            self.board
                .grid()
                .keeping(|other| self.board.has(other) != (other == square))
                .unwrap_or(self.board),
        )
    }

    /// On another board, with all that still fits.
    #[must_use]
    pub fn resized(self, board: Board) -> Self {
        let empty = Self::empty(board).with_head_start(self.head_start);
        let lines = self.lines.iter().fold(empty, |setup, line| setup.with_line(line, Seat::A));
        let owned = board.squares().filter_map(|square| Some((square, self.owner(square)?)));
        owned.fold(lines, |setup, (square, owner)| setup.with_box(square, owner)).with_turn(self.to_move)
    }

    pub fn board(&self) -> Board {
        self.board
    }

    pub fn lines(&self) -> Lines {
        self.lines
    }

    pub fn position(&self) -> Position {
        self.lines.iter().fold(Position::empty(self.board), Position::with)
    }

    pub fn to_move(&self) -> Seat {
        self.to_move
    }

    pub fn owner(&self, square: Square) -> Option<Seat> {
        self.boxes.iter().position(|boxes| boxes & bit(square) != 0).map(|side| Seat::ALL[side])
    }

    pub fn head_start(&self) -> Option<HeadStart> {
        self.head_start
    }

    /// With its head start.
    pub fn score(&self, seat: Seat) -> u8 {
        let ahead = self.head_start.filter(|start| start.seat() == seat).map_or(0, HeadStart::boxes);
        ahead + self.boxes.get(seat.index()).map_or(0, |boxes| boxes.count_ones() as u8)
    }

    fn disown(&mut self, square: Square) {
        self.boxes = self.boxes.map(|boxes| boxes & !bit(square));
    }
}

fn side_of(seat: Seat) -> usize {
    seat.min(Seat::B).index()
}

fn bit(square: Square) -> u128 {
    1 << square.index()
}
