//! The values of the 4×4 board's first positions, solved beforehand.
//!
//! Each entry is six bytes, big-endian and sorted: the top 40 bits of a graph's key, then its value.

use super::graph::Graph;
use super::layout::Layout;

pub const ENTRY_BYTES: usize = 6;

static BOOK: &[u8] = include_bytes!("../../data/book.bin");

pub fn entry(key: u64, value: i32) -> [u8; ENTRY_BYTES] {
    let [a, b, c, d, e, ..] = key.to_be_bytes();
    [a, b, c, d, e, value as i8 as u8]
}

pub fn value(graph: &Graph, key: u64) -> Option<i32> {
    // Forty bits are few, so graphs that cannot be in the book are not looked up.
    if graph.boxes() > 16 || graph.junction_count() < 8 {
        return None;
    }
    let (entries, wanted) = (BOOK.as_chunks::<ENTRY_BYTES>().0, entry(key, 0));
    let at = entries.binary_search_by(|entry| entry[..5].cmp(&wanted[..5])).ok()?;
    Some(i32::from(entries[at][5] as i8))
}
