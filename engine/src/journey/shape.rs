//! Boards that look like something.

use std::sync::LazyLock;

use rand::RngExt;

use crate::random::seeded;
use crate::rules::{Board, Square};

/// Each is its id, and then its rows with `#` for a box.
const DRAWINGS: &str = include_str!("../../data/shapes.txt");

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Shape {
    /// It never changes.
    pub id: &'static str,
    pub board: Board,
}

impl Shape {
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Shape>> =
            LazyLock::new(|| DRAWINGS.split("\n\n").filter_map(Shape::drawn).collect());
        &ALL
    }

    pub fn find(id: &str) -> Option<Self> {
        Self::all().iter().copied().find(|shape| shape.id == id)
    }

    pub fn of(board: Board) -> Option<Self> {
        board.is_shape().then(|| Self::all().iter().copied().find(|shape| shape.board == board))?
    }

    fn drawn(drawing: &'static str) -> Option<Self> {
        let (id, picture) = drawing.split_once('\n')?;
        let rows: Vec<&[u8]> = picture.lines().map(str::as_bytes).collect();
        let grid = Board::new(rows.len().try_into().ok()?, rows.first()?.len().try_into().ok()?).ok()?;
        let is_box =
            |square: Square| rows[usize::from(square.row())].get(usize::from(square.column())) == Some(&b'#');
        Some(Self { id, board: grid.keeping(is_box).ok()? })
    }
}

/// A new shape in one piece, the same on the left as on the right, that reaches each side of its grid.
pub fn surprise(seed: u64) -> Board {
    /// The share of the grid's boxes that it has, on average.
    const FULLNESS: f64 = 0.68;
    let random = &mut seeded(seed);
    loop {
        let Ok(grid) = Board::new(random.random_range(5..=6), random.random_range(5..=6)) else { continue };
        let half: [[bool; 3]; 6] =
            std::array::from_fn(|_| std::array::from_fn(|_| random.random_bool(FULLNESS)));
        let from_edge = |square: Square| square.column().min(grid.columns() - 1 - square.column());
        let Ok(board) =
            grid.keeping(|square| half[usize::from(square.row())][usize::from(from_edge(square))])
        else {
            continue;
        };
        let has_row = |row: u8| board.squares().any(|square| square.row() == row);
        let is_full_size =
            has_row(0) && has_row(grid.rows() - 1) && board.squares().any(|square| square.column() == 0);
        if is_full_size && board.holes().count() >= 4 && is_one_piece(board) {
            return board;
        }
    }
}

fn is_one_piece(board: Board) -> bool {
    let mut reached: Vec<Square> = board.squares().take(1).collect();
    let mut visited = 0;
    while let Some(&square) = reached.get(visited) {
        let new: Vec<Square> = square
            .sides()
            .filter_map(|side| board.across(side, square))
            .filter(|next| !reached.contains(next))
            .collect();
        reached.extend(new);
        visited += 1;
    }
    reached.len() == usize::from(board.box_count())
}
