//! What the table knows a graph by.

use super::cuts::{PLACES, ROOM};

/// The graphs of one *family* differ only in the lengths of a few long chains, and their *stretches* tell those.
///
/// A box more in a chain that is long anyway changes a value by at most one, since both players can play
/// as if it were not there. So what is proved of one member bounds the others. A stretch has a bit
/// for each such box, and two members differ by as many boxes as their stretches do by bits.
///
/// A graph shares its key with one *twin*: an isolated chain of two in place of a chain of one, or both in place
/// of neither. Their values differ by exactly one: a player can treat a chain of two as one of one, and answer
/// either with the other.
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
    /// A stretch has these for the isolated chain, and above them as many for each of three edges.
    pub const CHAIN_BITS: u32 = Self::LENGTHS as u32 - 1;
    /// Where the parts of a stamp lie.
    pub const STRETCH_SHIFT: u32 = 12;
    pub const FAMILY: u64 = !0 << (Self::STRETCH_SHIFT + 4 * Self::CHAIN_BITS);

    /// For a graph that shares its `hash` with no other.
    pub fn alone(hash: u64) -> Self {
        Self { family: hash, stamp: hash & Self::FAMILY }
    }

    /// The bits of a chain with this many boxes beyond three.
    pub const fn stretch_of(spare: u8) -> u8 {
        (1 << (spare % Self::LENGTHS)) - 1
    }
}

/// A key for each candidate of a position, laid out so that a register of them is written at once.
#[repr(align(64))]
pub struct Keys {
    pub families: [u64; ROOM],
    pub stamps: [u64; ROOM],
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

#[inline(always)]
pub const fn mix(x: u64) -> u64 {
    let x = (x ^ x >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    x ^ x >> 29
}

/// A word that looks random, and another for each seed.
pub const fn arbitrary(seed: u64) -> u64 {
    mix(mix(mix(seed)))
}
