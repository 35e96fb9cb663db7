//! What the table knows a graph by.

use std::ops::BitXor;

/// The graphs of one *family* differ only in the lengths of a few long chains, and their *stretches* tell those.
///
/// A box more in a chain that is long anyway changes a value by at most one, since both players can play
/// as if it were not there. So what is proved of one member bounds the others. A stretch has a bit
/// for each such box, and two members differ by as many boxes as their stretches do by bits.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Key {
    /// A hash of all else.
    pub family: u64,
    pub stretch: u32,
}

impl Key {
    /// A family has this many lengths of one chain: 3 to 6 boxes, or 7 to 10, and so on.
    pub const LENGTHS: u8 = 4;
    /// For the isolated chain, and above it for three edges.
    pub const STRETCH_BITS: u32 = 4 * Self::CHAIN_BITS;
    pub const CHAIN_BITS: u32 = Self::LENGTHS as u32 - 1;

    /// The key of either short isolated chain, of which two add up to nothing. So a graph shares its key with
    /// one *twin*: a chain of two in place of a chain of one, or both in place of neither. Their values
    /// differ by exactly one: a player can treat a chain of two as one of one, and answer either with the other.
    pub const SHORT_CHAIN: Self = Self { family: 1 << 63, stretch: 0 };

    /// The bits of a chain with this many boxes beyond three.
    pub const fn stretch_of(spare: u8) -> u8 {
        (1 << (spare % Self::LENGTHS)) - 1
    }

    /// One word that tells a family's members apart.
    #[inline(always)]
    pub fn whole(self) -> u64 {
        self.family ^ mix(u64::from(self.stretch))
    }
}

/// Joins the keys of a graph's edges and of its isolated pieces, or takes one out again.
impl BitXor for Key {
    type Output = Self;

    #[inline(always)]
    fn bitxor(self, other: Self) -> Self {
        Self { family: self.family ^ other.family, stretch: self.stretch ^ other.stretch }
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
