//! The exact value of every position in the first lines of the boards that take seconds to solve from there.
//!
//! `forge values` writes each file: a byte a position, deflated, with no keys. The insides come in order, each with
//! the rims that have few enough lines, also in order.

mod numbering;

use std::collections::HashMap;
use std::sync::OnceLock;

pub use numbering::{Inside, Numbering};

use crate::rules::{Board, Line, Position};

/// Rows, columns, the most lines drawn, and the file.
const FILES: [(u8, u8, usize, &[u8]); 5] = [
    (2, 6, 3, include_bytes!("../../../data/values/2x6.bin")),
    (2, 7, 4, include_bytes!("../../../data/values/2x7.bin")),
    (3, 4, 4, include_bytes!("../../../data/values/3x4.bin")),
    (3, 5, 5, include_bytes!("../../../data/values/3x5.bin")),
    (4, 4, 6, include_bytes!("../../../data/values/4x4.bin")),
];

struct Table {
    numbering: Numbering,
    /// Where the values of each inside begin.
    starts: HashMap<Inside, usize>,
    /// The place of each rim after that.
    places: HashMap<usize, usize>,
    values: Vec<u8>,
}

/// Up to how many lines every position of `board` has its value here.
pub fn depth(board: Board) -> Option<usize> {
    file_of(board).map(|index| FILES[index].2)
}

pub fn value(position: &Position) -> Option<i32> {
    static TABLES: [OnceLock<Option<Table>>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];
    let (board, index) = (position.board(), file_of(position.board())?);
    let (rows, columns, depth, file) = FILES[index];
    if board.line_count() - position.undrawn().len() > depth {
        return None;
    }
    let table =
        TABLES[index].get_or_init(|| Table::read(Board::new(rows, columns).ok()?, depth, file)).as_ref()?;
    let drawn = board.lines().filter(|&line| !position.undrawn().contains(line));
    let turned =
        drawn.filter_map(|line| if board.rows() == rows { Some(line) } else { Line::at(line.y(), line.x()) });
    let (inside, rim) =
        table.numbering.parts(&turned.fold(Position::empty(table.numbering.board), Position::with));
    Some((*table.values.get(table.starts.get(&inside)? + table.places.get(&rim)?)? as i8).into())
}

/// A board on its side has the same.
fn file_of(board: Board) -> Option<usize> {
    let sides = (board.rows().min(board.columns()), board.rows().max(board.columns()));
    FILES.iter().position(|&(rows, columns, ..)| (rows, columns) == sides && !board.is_shape())
}

impl Table {
    fn read(board: Board, depth: usize, file: &[u8]) -> Option<Self> {
        let (numbering, mut starts, mut next) = (Numbering::of(board), HashMap::new(), 0);
        for lines in 0..=depth {
            let rims = numbering.rims(depth - lines).len();
            for inside in numbering.insides(lines) {
                starts.insert(inside, next);
                next += rims;
            }
        }
        let places = numbering.rims(depth).into_iter().map(|(_, rim)| rim).zip(0..).collect();
        let values =
            miniz_oxide::inflate::decompress_to_vec(file).ok().filter(|values| values.len() == next)?;
        Some(Self { numbering, starts, places, values })
    }
}
