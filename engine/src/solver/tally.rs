//! The key of a graph's isolated pieces, in a form to which a piece is added in one step.

use super::key::{Key, arbitrary};
use super::piece::{Count, Piece};

/// A sum of arbitrary weights, one for each [`Count`]. Its lowest bits are not arbitrary but count, in two
/// bits each, what [`Self::key`] must know: the big chains, the big loops and the spare boxes.
#[derive(Clone, Copy)]
pub struct Tally(u64);

const BIG_CHAIN: u64 = 1;
const BIG_LOOP: u64 = 1 << 2;
const SPARE_BOX: u64 = 1 << 4;
/// How many values those bits have.
const STATES: u64 = SPARE_BOX * Key::LENGTHS as u64;

impl Tally {
    pub const NONE: Self = Self(0);

    #[inline(always)]
    pub const fn with(self, piece: Piece) -> Self {
        Self(self.0.wrapping_add(WEIGHTS[piece.0 as usize]))
    }

    #[inline(always)]
    pub const fn without(self, piece: Piece) -> Self {
        Self(self.0.wrapping_sub(WEIGHTS[piece.0 as usize]))
    }

    /// Of pieces among which up to three big chains, and as many big loops, are still to be merged.
    #[inline(always)]
    pub fn key(self) -> Key {
        static CORRECTIONS: [u64; STATES as usize] =
            tabulate!(STATES as usize, 0, |state| Tally(state as u64).settled().wrapping_sub(state as u64));
        let settled = self.0.wrapping_add(CORRECTIONS[(self.0 % STATES) as usize]);
        Key { family: settled - settled % STATES, stretch: (settled % STATES) as u32 }
    }

    /// With the big pieces merged, and the boxes that a family may differ in moved to a stretch in the lowest bits.
    const fn settled(mut self) -> u64 {
        while self.0 / BIG_CHAIN % 4 > 1 {
            self = self.without(Piece::BIG_CHAIN);
        }
        while self.0 / BIG_LOOP % 4 > 1 {
            self = self.without(Piece::BIG_LOOP);
        }
        let spare = self.0 % STATES / SPARE_BOX;
        let family = self.0.wrapping_sub(weight(Count::Spare).wrapping_mul(spare));
        family - family % STATES + Key::stretch_of(spare as u8) as u64
    }
}

const fn weight(count: Count) -> u64 {
    let arbitrary = arbitrary(2000 + count as u64).wrapping_mul(STATES);
    match count {
        // A big chain has the family of a chain of three.
        Count::BigChains => BIG_CHAIN,
        Count::BigLoops => arbitrary + BIG_LOOP,
        Count::Spare => arbitrary + SPARE_BOX,
        _ => arbitrary,
    }
}

static WEIGHTS: [u64; 256] = tabulate!(256, 0, |code| {
    let (mut sum, mut at) = (if matches!(code, 1 | 2) { Key::SHORT_CHAIN.family } else { 0 }, 0);
    while at < Count::ALL.len() {
        let count = Count::ALL[at];
        sum = sum.wrapping_add(weight(count).wrapping_mul(count.of(Piece(code as u8).counts()) as u64));
        at += 1;
    }
    sum
});
