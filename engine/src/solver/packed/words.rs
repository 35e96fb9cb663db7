//! Vectors with a word for each copy of a graph, in which their keys are worked out.
//!
//! A copy of eight lanes is a word already. Copies of four need two vectors, and copies of 16 half of one.

use fearless_simd::prelude::*;

use super::lanes::Lanes;

/// A vector of words, as wide as one of [`Lanes`].
pub trait Words<S: Simd>: SimdInt<S, Element = u64, ByteVector: Lanes<S>> {}

impl<S: Simd, W: SimdInt<S, Element = u64, ByteVector: Lanes<S>>> Words<S> for W {}

const LOW_HALF: u64 = u32::MAX as u64;

/// How many of two vectors are in use, for copies of this `size`.
pub const fn parts(size: usize) -> usize {
    size_of::<u64>().div_ceil(size)
}

/// The low and the high half of each word. Every CPU can multiply those in SIMD, but few whole words.
#[inline(always)]
pub fn halves<S: Simd, W: Words<S>>(words: W) -> [W; 2] {
    [words & LOW_HALF, words >> u32::BITS]
}

/// Each copy's sum, given numbers for its lanes four at a time, as [`halves`] has them.
#[inline(always)]
pub fn sums<S: Simd, W: Words<S>, const SIZE: usize>([low, high]: [W; 2]) -> [W; 2] {
    let both = low + high;
    match SIZE {
        4 => low.interleave(high).into(),
        8 => [both; 2],
        _ => [both.unzip_low(both) + both.unzip_high(both); 2],
    }
}

/// Each copy's byte in all the bytes of its word, given `lanes` that are alike within a copy.
#[inline(always)]
pub fn filled<S: Simd, W: Words<S>, const SIZE: usize>(lanes: W::ByteVector) -> [W::ByteVector; 2] {
    match SIZE {
        4 => lanes.interleave(lanes).into(),
        8 => [lanes; 2],
        _ => [W::from_bytes(lanes).unzip_low(W::from_bytes(lanes)).to_bytes(); 2],
    }
}
