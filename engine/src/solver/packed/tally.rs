//! The isolated pieces of several graphs at once, and the keys that they make with those graphs' edges.

use std::marker::PhantomData;

use fearless_simd::prelude::*;
use fearless_simd::u8x16;

use super::certificate::{Digest, factor};
use super::lanes::BLOCK;
use super::words::{Words, filled, halves};
use crate::solver::graph::{Count, Isolated};
use crate::solver::table::Key;

/// The bytes of a word: one for each [`Count`].
const COUNTS: usize = Count::ALL.len();
/// The weights of a word's two halves. Their seeds are beyond those of the certificate's weights.
const FACTORS: [u64; 2] = [factor(100), factor(101)];

/// A word with a constant for each [`Count`].
macro_rules! by_count {
    (|$count:ident| $byte:expr) => {
        u64::from_le_bytes(tabulate!(COUNTS, 0, |at| {
            let $count = Count::ALL[at];
            $byte
        }))
    };
}

/// The counts' ramps, with pieces numbered from the one before the first.
const BEFORE: u64 = by_count!(|count| count.ramp().first - 1);
const LAST: u64 = by_count!(|count| count.ramp().last - count.ramp().first + 1);
const MOST: u64 = by_count!(|count| count.ramp().most);

/// The most that each count can be once big pieces have merged.
const UNMERGED: u64 =
    by_count!(|count| if matches!(count, Count::BigChains | Count::BigLoops) { 1 } else { u8::MAX });
/// For each count, the one whose excess it loses: a merger takes away a chain of four, with its one spare box.
const SOURCES: [u8; BLOCK] = tabulate!(BLOCK, 0, |byte| match Count::ALL[byte % COUNTS] {
    Count::Spare | Count::Chains => (byte / COUNTS * COUNTS) as u8 + Count::BigChains as u8,
    _ => byte as u8,
});

/// The boxes in which the members of a family differ. They are a word's lowest bits.
const STRETCHED: u64 = Count::Spare.times(Key::LENGTHS - 1);
/// What they have in common, but for the short chains. A big chain has the family of a chain of three.
const SHARED: u64 = !(STRETCHED | Count::BigChains.times(u8::MAX) | Count::Shorts.times(u8::MAX));

/// Each graph's [`Isolated::counts`], in which big pieces are still to be merged.
#[derive(Clone, Copy)]
pub struct Tallies<S: Simd, W: Words<S>>(W::ByteVector, PhantomData<S>);

impl<S: Simd, W: Words<S>> Tallies<S, W> {
    /// The same for every graph.
    #[inline(always)]
    pub fn of(simd: S, isolated: &Isolated) -> Self {
        Self(W::splat(simd, isolated.counts()).to_bytes(), PhantomData)
    }

    /// For each copy in turn, less the piece `opened` in it, and with those `freed`.
    #[inline(always)]
    pub fn after<const SIZE: usize>(self, opened: W::ByteVector, freed: [W::ByteVector; 2]) -> [Self; 2] {
        let opened = filled::<S, W, SIZE>(opened);
        let [one, other] = [filled::<S, W, SIZE>(freed[0]), filled::<S, W, SIZE>(freed[1])];
        let mut parts = [self; 2];
        for (at, part) in parts.iter_mut().enumerate() {
            part.0 =
                self.0 - self.counts_of(opened[at]) + self.counts_of(one[at]) + self.counts_of(other[at]);
        }
        parts
    }

    /// The keys of the graphs that have these pieces and those `edges`.
    #[inline(always)]
    pub fn keys_with(self, edges: Digest<W>) -> Key<W> {
        let beyond_one = self.0.saturating_sub(self.each(UNMERGED));
        let counts = W::from_bytes(self.0 - beyond_one.swizzle_dyn_within_blocks(self.pattern(&SOURCES)));
        let [low, high] = halves(counts & SHARED);
        let sum = edges.sum + low * FACTORS[0] + high * FACTORS[1];
        // Two sums may differ only in their low bits or only in their high ones. The table reads both ends.
        let folded = sum ^ sum << Key::FAMILY.count_ones();
        let has_odd_shorts = counts >> Count::Shorts.shift() & 1;
        let family = folded ^ folded >> u32::BITS ^ has_odd_shorts;
        let stretches = self.pattern(&tabulate!(BLOCK, 0, |spare| Key::stretch_of(spare as u8)));
        let stretch = W::from_bytes(stretches.swizzle_dyn_within_blocks((counts & STRETCHED).to_bytes()));
        Key { family, stamp: family & Key::FAMILY | (edges.stretch | stretch) << Key::STRETCH_SHIFT }
    }

    /// [`crate::solver::graph::Piece::counts`] of the piece that fills each word.
    #[inline(always)]
    fn counts_of(self, pieces: W::ByteVector) -> W::ByteVector {
        let numbers = pieces - self.each(BEFORE);
        numbers.simd_le(self.each(LAST)).select(numbers.min(self.each(MOST)), self.each(0))
    }

    #[inline(always)]
    fn each(self, word: u64) -> W::ByteVector {
        W::splat(self.0.token(), word).to_bytes()
    }

    #[inline(always)]
    fn pattern(self, block: &[u8; BLOCK]) -> W::ByteVector {
        W::ByteVector::block_splat(u8x16::from_slice(self.0.token(), block))
    }
}
