//! A way never to lose on the 4×4 board, from either seat, proved beforehand by `forge book`, which can also check it.
//!
//! For each position that can arise while a player follows it, and that is too large to search in a
//! moment, the book holds one graph to leave to the opponent and the most that they net from it.
//! It is a strategy, not a table of values: those of all the large positions would take many megabytes.
//!
//! Each entry is six bytes, big-endian and sorted: the top 40 bits of a graph's key, then that bound.

use crate::solver::bounds::Bounds;
use crate::solver::graph::{Candidates, Graph, Layout, canonical};

pub const ENTRY_BYTES: usize = 6;
pub const KEY_BITS: u32 = 40;

/// No graph in the book has more boxes than its board, or fewer junctions than this.
const MOST_BOXES: i32 = 16;
const FEWEST_JUNCTIONS: usize = 7;

pub static BOOK: &[u8] = include_bytes!("../../data/book.bin");

pub fn entry(key: u64, at_most: i32) -> [u8; ENTRY_BYTES] {
    let [.., a, b, c, d, e] = key.to_be_bytes();
    [a, b, c, d, e, at_most as u8]
}

/// The key and the bound of an entry.
pub fn read([a, b, c, d, e, at_most]: [u8; ENTRY_BYTES]) -> (u64, i32) {
    (u64::from_be_bytes([0, 0, 0, a, b, c, d, e]), i32::from(at_most as i8))
}

/// What the book tells of a graph's value, by its own entry or by one that a cut leads to.
pub fn bounds(graph: &Graph) -> Bounds {
    let own = at_most(graph);
    if !might_hold(graph) {
        return own;
    }
    let candidates = Candidates::for_any_goal(graph);
    let nets = candidates.cuts().iter().map(|&cut| cut.outcome(at_most(&graph.after(cut))).low);
    Bounds { low: nets.fold(own.low, i32::max), ..own }
}

/// Forty bits are few, so graphs that cannot be in the book are not looked up.
fn might_hold(graph: &Graph) -> bool {
    graph.boxes() <= MOST_BOXES && graph.junction_count() >= FEWEST_JUNCTIONS
}

fn at_most(graph: &Graph) -> Bounds {
    let mut bounds = Bounds::widest(graph.boxes());
    let entries = BOOK.as_chunks::<ENTRY_BYTES>().0;
    if might_hold(graph)
        && let Ok(found) = entries.binary_search_by_key(&key(graph), |&entry| read(entry).0)
    {
        bounds.high = read(entries[found]).1;
    }
    bounds
}

pub fn key(graph: &Graph) -> u64 {
    canonical::hash(graph) >> (u64::BITS - KEY_BITS)
}

#[cfg(test)]
mod tests {
    use crate::chains::Offer;
    use crate::random::{any, seeded};
    use crate::solver::Solver;
    use crate::{Game, Line};

    /// This fails if the key changes and the book is not made anew.
    #[test]
    fn the_book_holds_a_tie_against_any_first_safe_lines_without_a_search() {
        let mut solver = Solver::default().with_book();
        for seed in 0..200 {
            let (mut game, mut random) = ("4x4".parse::<Game>().unwrap(), seeded(seed));
            while game.lines_left() > 33 && Offer::of(game.position()).boxes == 0 {
                let line: Option<Line> = if game.moves().len() as u64 % 2 == seed % 2 {
                    solver.opening_that_reaches(game.position(), 0, &|_| true).unwrap()
                } else {
                    any(game.position().safe_lines(), &mut random)
                };
                game.draw(line.unwrap()).unwrap();
            }
        }
    }
}
