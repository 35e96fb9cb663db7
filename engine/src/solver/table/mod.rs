//! The transposition table: what the search has proved, shared between its threads.
//!
//! An entry serves a whole family of graphs (see [`Key`]). For another member than the one it was proved for, its
//! bound is loosened by the boxes in which the two differ, and rounded outward to that member's parity, which allows
//! for its twin.
//!
//! Families are told apart by a hash: 40 stored bits, and the bucket. With a full table, about one look-up in
//! 3 × 10¹¹ meets another family's entry. That is the solver's one chance of a wrong value.

mod buckets;
mod entry;
mod key;
mod memory;

pub use buckets::Table;
pub use entry::Entry;
pub use key::{Key, Keys};
pub use memory::Memory;
