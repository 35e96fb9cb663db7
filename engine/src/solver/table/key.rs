//! What the table knows a graph by.

use crate::solver::graph::{PADDED_PLACES, PLACES};

/// The graphs of one *family* differ only in the lengths of a few long chains, and their *stretches* tell those.
///
/// By the long-chain lemma, what is proved of one member bounds the others: each box in which they differ moves the
/// value by at most one. A stretch has a bit for each such box, so two members differ by as many boxes as their
/// stretches do by bits.
///
/// A packed graph shares its key with one *twin*: an isolated chain of two in place of a chain of one, or both in place
/// of neither. Their values differ by exactly one. It is no more, since a player can treat a chain of two as one of
/// one, and answer either with the other. It is no less, since their parities differ.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Key<Word = u64> {
    /// A hash of all but the stretch. A short isolated chain more or less flips just its lowest bit.
    pub family: Word,
    /// What the table keeps of it: the family's top bits, then the stretch, then zeros.
    pub stamp: Word,
}

impl Key {
    /// A family has this many lengths of one chain: 3 to 6 boxes, or 7 to 10, and so on.
    pub const LENGTHS: u8 = 4;
    /// A stretch has this many bits for the big isolated chain, and above them as many for each stretched edge.
    pub const CHAIN_BITS: u32 = Self::LENGTHS as u32 - 1;
    pub const STRETCHED_EDGES: u32 = 3;
    /// Where the parts of a stamp lie. The bits below the stretch are for the table's own use.
    pub const STRETCH_SHIFT: u32 = 12;
    pub const FAMILY: u64 = !0 << (Self::STRETCH_SHIFT + (1 + Self::STRETCHED_EDGES) * Self::CHAIN_BITS);

    /// For a graph that shares its `hash` with no other.
    pub fn alone(hash: u64) -> Self {
        Self { family: hash, stamp: hash & Self::FAMILY }
    }

    /// The bits of a chain with this many boxes beyond three, in unary.
    pub const fn stretch_of(spare: u8) -> u8 {
        (1 << (spare % Self::LENGTHS)) - 1
    }
}

/// A key for each candidate of a node, laid out so that a register of them is written at once.
#[repr(align(64))]
pub struct Keys {
    pub families: [u64; PADDED_PLACES],
    pub stamps: [u64; PADDED_PLACES],
}

impl Default for Keys {
    fn default() -> Self {
        Self { families: [0; _], stamps: [0; _] }
    }
}

impl Keys {
    #[inline(always)]
    pub fn get(&self, place: usize) -> Key {
        Key { family: self.families[place % PLACES], stamp: self.stamps[place % PLACES] }
    }
}
