//! All the pieces of a graph. Only their lengths matter, and not even all of those:
//!
//! - Two chains of one **cancel**, and so do two chains of two. Whoever is handed one hands back the other, and the
//!   game goes on as if neither had been there.
//! - Two big chains **merge** into one that is four boxes shorter than both together, and two big loops into one
//!   that is eight shorter. This is Buzzard and Ciere's amalgamation.
//!
//! Why they merge: say the first chain has 4 + *n* boxes, so that the merged one is the second with *n* more. The first
//! can be declined, so to open it nets at most the value with the second alone, less *n*; by the long-chain lemma the
//! merged graph is worth no less. And if it is best to open the merged chain, then by the lemma it would be best to
//! open the second too, which loses two boxes or more. So the first is declined, and both openings net the same. Every
//! other cut is there in both graphs. For loops, read 8 for 4.

use std::hint::select_unpredictable;

use super::piece::{Count, ENDLESS, LONG, Piece};
use crate::chains::{CHAIN_HANDOUT, LOOP_HANDOUT};

/// It has at most one chain of one, one chain of two, one big chain and one big loop.
#[derive(Clone, Copy)]
pub struct Isolated {
    counts: u64,
    /// Bit 0 for a chain of one, bit 1 for a chain of two. So it is also the sum of their boxes.
    pub short: u8,
}

impl Isolated {
    pub const NONE: Self = Self { counts: 0, short: 0 };

    /// Adds a piece, and returns how many boxes cancelled or merged away.
    #[inline(always)]
    pub fn add(&mut self, piece: Piece) -> u8 {
        self.counts = self.counts.wrapping_add(piece.counts());
        self.short ^= piece.short();
        let has_two_big = self.counts & (Count::BigChains.times(2) | Count::BigLoops.times(2)) != 0;
        if !has_two_big {
            let cancelled = piece.short() & !self.short;
            return 2 * cancelled;
        }
        let merged_away = if piece.is_loop() { Piece::BIG_LOOP } else { Piece::BIG_CHAIN };
        self.remove(merged_away);
        merged_away.boxes()
    }

    /// Takes away a piece that is there.
    #[inline(always)]
    pub fn remove(&mut self, piece: Piece) {
        debug_assert_eq!(self.short & piece.short(), piece.short());
        self.counts = self.counts.wrapping_sub(piece.counts());
        self.short ^= piece.short();
    }

    /// A byte for each [`Count`].
    #[inline(always)]
    pub fn counts(&self) -> u64 {
        self.counts
    }

    #[inline(always)]
    pub fn long_chains(&self) -> u8 {
        Count::Chains.of(self.counts)
    }

    #[inline(always)]
    pub fn loops(&self) -> u8 {
        Count::Fours.of(self.counts) + Count::Sixes.of(self.counts) + Count::BigLoops.of(self.counts)
    }

    /// The boxes of the long chains beyond three each.
    #[inline(always)]
    pub fn spare(&self) -> u8 {
        Count::Spare.of(self.counts)
    }

    /// One, two or [`ENDLESS`]. Where there are both, only the chain of one need be opened: that gives a box less, and
    /// leaves a chain of two in place of a chain of one, which changes a value by at most that box.
    #[inline(always)]
    pub fn shortest_short_chain(&self) -> u8 {
        const BY_SHORT: [u8; 4] = [ENDLESS, 1, 2, 1];
        BY_SHORT[usize::from(self.short) % BY_SHORT.len()]
    }

    /// Its length, or [`ENDLESS`]. Of several, all but the big one have three boxes.
    #[inline(always)]
    pub fn shortest_long_chain(&self) -> u8 {
        let boxes = select_unpredictable(self.long_chains() == 1, LONG + self.spare(), LONG);
        select_unpredictable(self.long_chains() == 0, ENDLESS, boxes)
    }

    #[inline(always)]
    pub fn shortest_loop(&self) -> Option<u8> {
        match (self.loops(), Count::Fours.of(self.counts), Count::Sixes.of(self.counts)) {
            (0, ..) => None,
            (_, 1.., _) => Some(4),
            (_, _, 1..) => Some(6),
            _ => Some(Piece::BIG_LOOP.boxes() + Count::BeyondEight.of(self.counts)),
        }
    }

    /// The value for whoever must open a piece, if there is nothing else and a formula gives it.
    ///
    /// A taker keeps *control* by declining, so that the same player must open again. To keep it to the end nets the
    /// *controlled value*: all boxes, less what each declining costs, plus what is saved at the end. To give it up
    /// early gains only where the rest is worth less than the handout. Berlekamp and Scott prove that the opener can
    /// always prevent that if the controlled value is at least 2, so then it is the true value.
    #[inline(always)]
    pub fn value(&self, boxes: i32) -> Option<i32> {
        const CHAIN_COST: i32 = 2 * CHAIN_HANDOUT;
        const LOOP_COST: i32 = 2 * LOOP_HANDOUT;
        // The last loop is followed by a chain of three. Declining it to win those 3 costs 8; taking it and losing
        // them costs 6. So its taker saves 2, on top of the 4 for the last chain.
        const LOOP_THEN_THREE: i32 = CHAIN_COST + LOOP_COST - 2 * LONG as i32;
        let chains = i32::from(self.long_chains());
        let loops = i32::from(self.loops());
        // The last piece is taken whole, so the opener keeps back the one that this saves least on.
        let terminal_bonus = match (chains, self.spare(), loops) {
            (0, ..) => LOOP_COST,
            // The chains all have three boxes.
            (_, 0, 1..) => LOOP_THEN_THREE,
            _ => CHAIN_COST,
        };
        let controlled = boxes - CHAIN_COST * chains - LOOP_COST * loops + terminal_bonus;
        (self.short == 0 && chains + loops > 0 && controlled >= 2).then_some(-controlled)
    }
}
