//! Vectors of bytes, in which each run of `SIZE` lanes is one copy of a graph, with a lane for each junction.

use fearless_simd::prelude::*;
use fearless_simd::u8x16;

use crate::solver::graph::Cut;

/// Lanes can look each other up only within a block, so no copy is larger.
pub const BLOCK: usize = 16;

/// A vector of one or more blocks.
pub trait Lanes<S: Simd>:
    SimdInt<S, Element = u8, Block = u8x16<S>, ByteVector = Self, Unsigned = Self>
{
}

impl<S: Simd, V: SimdInt<S, Element = u8, Block = u8x16<S>, ByteVector = V, Unsigned = V>> Lanes<S> for V {}

/// Constants for copies of `SIZE` lanes.
pub struct Patterns<const SIZE: usize>;

impl<const SIZE: usize> Patterns<SIZE> {
    /// The number of each lane's junction.
    pub const NUMBERS: [u8; BLOCK] = tabulate!(BLOCK, 0, |lane| (lane % SIZE) as u8);
    /// The first lane of each lane's copy.
    pub const STARTS: [u8; BLOCK] = tabulate!(BLOCK, 0, |lane| (lane / SIZE * SIZE) as u8);
    /// In a list of cuts, the first byte of the one for each lane's copy.
    pub const CUTS: [u8; BLOCK] = tabulate!(BLOCK, 0, |lane| (lane / SIZE * size_of::<Cut>()) as u8);
    /// For each distance, the lane that is so far round the same copy.
    pub const TURNS: [[u8; BLOCK]; BLOCK] = tabulate!(BLOCK, [0; BLOCK], |by| tabulate!(
        BLOCK,
        0,
        |lane| (lane / SIZE * SIZE + (lane + by) % SIZE) as u8
    ));
    /// For each distance, 1 where that lane is an earlier one.
    pub const WRAPS: [[u8; BLOCK]; BLOCK] =
        tabulate!(BLOCK, [0; BLOCK], |by| tabulate!(BLOCK, 0, |lane| ((lane % SIZE + by) / SIZE) as u8));
}

/// Compares as signed, which x86 does in one step. Junctions' numbers and links' lengths are all below 128.
#[inline(always)]
pub fn less<S: Simd, V: Lanes<S>>(one: V, other: V) -> V::Mask {
    one.cast_signed().simd_lt(other.cast_signed())
}

/// In each lane, what `table` holds in the lane of that block that `lanes` names, or 0 for `u8::MAX`.
#[inline(always)]
pub fn looked_up<S: Simd, V: Lanes<S>>(table: V, lanes: V) -> V {
    // Only x86 has registers wider than a block, and there an index with its top bit set gives 0 anyway.
    if S::u8s::LEN > BLOCK {
        table.swizzle_dyn_within_blocks(lanes)
    } else {
        table.swizzle_dyn_precise(lanes)
    }
}

/// The shuffle of each copy's lanes that undoes this one.
///
/// A shuffle that is repeated as often as a multiple of all its cycles' lengths changes nothing. One time
/// fewer undoes it, and squaring gets there in fewer steps than a search for each lane.
#[inline(always)]
pub fn inverse<S: Simd, V: Lanes<S>, const SIZE: usize>(shuffle: V) -> V {
    // The least common multiple of the numbers up to `SIZE`.
    let period: u32 = match SIZE {
        4 => 12,
        8 => 840,
        _ => 720_720,
    };
    let times = period - 1;
    let mut power = shuffle;
    for bit in (0..times.ilog2()).rev() {
        power = power.swizzle_dyn_within_blocks(power);
        if times >> bit & 1 == 1 {
            power = power.swizzle_dyn_within_blocks(shuffle);
        }
    }
    power
}
