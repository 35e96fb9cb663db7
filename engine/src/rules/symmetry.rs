//! The ways to mirror and turn a board onto itself.

use super::board::{Board, Square};
use super::line::Line;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Symmetry {
    /// The grid's last column and row.
    far: (u8, u8),
    flips_x: bool,
    flips_y: bool,
    transposes: bool,
}

impl Symmetry {
    /// Those that leave `board` as it is. The first changes nothing.
    pub fn of(board: Board) -> impl Iterator<Item = Self> {
        let far = (2 * board.columns(), 2 * board.rows());
        let all = (0..8).map(move |bits| Self {
            far,
            flips_x: bits & 1 != 0,
            flips_y: bits & 2 != 0,
            transposes: bits & 4 != 0,
        });
        all.filter(move |symmetry| {
            (!symmetry.transposes || far.0 == far.1)
                && board.squares().all(|square| symmetry.square(board, square).is_some())
        })
    }

    pub fn line(self, line: Line) -> Line {
        let (x, y) = self.point(line.x(), line.y());
        Line::at(x, y).unwrap_or(line)
    }

    /// Where `square` goes, if `board` has a box there.
    pub fn square(self, board: Board, square: Square) -> Option<Square> {
        let (x, y) = self.point(2 * square.column() + 1, 2 * square.row() + 1);
        board.square_at(y / 2, x / 2)
    }

    fn point(self, x: u8, y: u8) -> (u8, u8) {
        let (x, y) =
            (if self.flips_x { self.far.0 - x } else { x }, if self.flips_y { self.far.1 - y } else { y });
        if self.transposes { (y, x) } else { (x, y) }
    }
}
