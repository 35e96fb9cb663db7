//! Scrambling that can be done at compile time. The book's keys depend on it.

/// 2⁶⁴ over the golden ratio: a multiplier that spreads neighbouring numbers far apart.
const GOLDEN: u64 = 0x9E37_79B9_7F4A_7C15;

#[inline(always)]
pub const fn mix(word: u64) -> u64 {
    let word = (word ^ word >> 32).wrapping_mul(GOLDEN);
    word ^ word >> 29
}

/// A word that looks random, and another for each seed.
pub const fn arbitrary(seed: u64) -> u64 {
    mix(mix(mix(seed)))
}
