//! All that the board is told. It works nothing out from the rules.

use dots_engine::{Board, Line, Seat, Square};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum LineState {
    Undrawn(Effect),
    /// It was there beforehand, and belongs to nobody.
    Given,
    Drawn(Seat),
}

/// What drawing a line would do.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Effect {
    Safe,
    Gives,
    Takes(u8),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum BoxState {
    /// With how many of its sides are drawn.
    Open(u8),
    Owned(Seat),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Scene {
    pub board: Board,
    /// In reading order, as are the boxes.
    pub lines: Vec<(Line, LineState)>,
    pub boxes: Vec<(Square, BoxState)>,
    /// The latest lines that one player drew in a row.
    pub last_turn: Vec<Line>,
    /// Whose colour the next line has.
    pub mover: Seat,
}

impl Scene {
    /// The same board with nothing on it.
    pub fn blank(&self) -> Self {
        Self {
            lines: self.board.lines().map(|line| (line, LineState::Undrawn(Effect::Safe))).collect(),
            boxes: self.board.squares().map(|square| (square, BoxState::Open(0))).collect(),
            last_turn: Vec::new(),
            ..*self
        }
    }

    pub fn line(&self, line: Line) -> Option<LineState> {
        let index = self.lines.binary_search_by_key(&line, |&(other, _)| other).ok()?;
        Some(self.lines[index].1)
    }

    pub fn square(&self, square: Square) -> BoxState {
        self.boxes
            .binary_search_by_key(&square, |&(other, _)| other)
            .map_or(BoxState::Open(0), |index| self.boxes[index].1)
    }

    pub fn is_undrawn(&self, line: Line) -> bool {
        matches!(self.line(line), Some(LineState::Undrawn(_)))
    }

    pub fn closes_a_box(&self, line: Line) -> bool {
        matches!(self.line(line), Some(LineState::Undrawn(Effect::Takes(_))))
    }

    pub fn drawer(&self, line: Line) -> Option<Seat> {
        if let LineState::Drawn(seat) = self.line(line)? { Some(seat) } else { None }
    }

    pub fn drawn_count(&self) -> usize {
        self.lines.iter().filter(|(_, state)| !matches!(state, LineState::Undrawn(_))).count()
    }

    /// Whether it touches only owned boxes, and so has no more part in the game.
    pub fn is_settled(&self, line: Line) -> bool {
        self.board
            .beside(line)
            .into_iter()
            .flatten()
            .all(|square| matches!(self.square(square), BoxState::Owned(_)))
    }
}

/// What is marked on the board.
#[derive(Clone, Default, PartialEq)]
pub struct Notes {
    /// The line to draw.
    pub advised: Option<Line>,
    /// The line that is being talked about, and whether it is a mistake.
    pub played: Option<(Line, bool)>,
    /// The line that a hand points at, for someone who has never played.
    pub pointed_at: Option<Line>,
    /// Lines that changed by no touch of the player's, the latest last. A large board shows where they are.
    pub news: Vec<Line>,
    /// Lines that are worth a look, though nothing is proved of them.
    pub guessed: Vec<Line>,
    /// The mover's margin after each line.
    pub margins: Vec<(Line, i32)>,
    pub bands: Vec<Band>,
    /// A large board zooms out, to be looked at as a whole.
    pub shows_all: bool,
}

/// A chain or a loop.
#[derive(Clone, PartialEq)]
pub struct Band {
    /// From one end to the other, and never none.
    pub boxes: Vec<Square>,
    pub is_loop: bool,
    pub is_long: bool,
}

impl Notes {
    pub(super) fn margin(&self, line: Line) -> Option<i32> {
        self.margins.iter().find(|&&(other, _)| other == line).map(|&(_, margin)| margin)
    }

    /// The lines that the player should see, the most important last.
    pub(super) fn to_be_seen(&self) -> Vec<Line> {
        let marked = [self.played.map(|(line, _)| line), self.advised];
        self.news.iter().chain(self.guessed.first()).copied().chain(marked.into_iter().flatten()).collect()
    }
}
