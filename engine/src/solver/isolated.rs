//! All the chains and loops of a position that touch no junction.
//!
//! Only their lengths matter, and not even all of those. Two big chains are worth the same as one that
//! is four boxes shorter than both together, and two big loops as one that is eight shorter: it pays to
//! decline the first, and that is what it costs. This is Buzzard and Ciere's *amalgamation*.

use std::hint::select_unpredictable;

use super::canonical;
use super::cuts::Cut;
use super::piece::{Count, Piece};

/// It has at most one big chain and one big loop.
#[derive(Clone, Copy)]
pub struct Isolated {
    counts: u64,
    /// Bit 0 for a chain of one, bit 1 for a chain of two. Two equal ones cancel: the player who
    /// is handed one hands back the other, and the game goes on as if neither had been there.
    pub short: u8,
}

impl Isolated {
    pub const NONE: Self = Self { counts: 0, short: 0 };

    /// Adds a piece, and returns how many boxes cancelled out.
    #[inline(always)]
    pub fn add(&mut self, piece: Piece) -> u8 {
        (self.counts, self.short) = (self.counts.wrapping_add(piece.counts()), self.short ^ piece.short());
        if self.counts & (Count::BigChains.times(2) | Count::BigLoops.times(2)) == 0 {
            return 2 * (piece.short() & !self.short);
        }
        let merged_away = if piece.is_loop() { Piece::BIG_LOOP } else { Piece::BIG_CHAIN };
        self.remove(merged_away);
        merged_away.boxes()
    }

    /// Takes away a piece that is there.
    #[inline(always)]
    pub fn remove(&mut self, piece: Piece) {
        (self.counts, self.short) = (self.counts.wrapping_sub(piece.counts()), self.short ^ piece.short());
    }

    /// A byte for each [`Count`].
    #[inline(always)]
    pub fn counts(&self) -> u64 {
        self.counts
    }

    /// How many long chains there are.
    #[inline(always)]
    pub fn chains(&self) -> u8 {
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

    /// The length of the shortest long chain, or [`Cut::NEVER`].
    #[inline(always)]
    pub fn shortest_chain(&self) -> u8 {
        let boxes = select_unpredictable(self.chains() == 1, 3 + self.spare(), 3);
        select_unpredictable(self.chains() == 0, Cut::NEVER, boxes)
    }

    #[inline(always)]
    pub fn shortest_loop(&self) -> Option<u8> {
        match (self.loops(), Count::Fours.of(self.counts), Count::Sixes.of(self.counts)) {
            (0, ..) => None,
            (_, 1.., _) => Some(4),
            (_, _, 1..) => Some(6),
            _ => Some(8 + Count::BeyondEight.of(self.counts)),
        }
    }

    /// The value for whoever must open a piece, if there is nothing else and a formula gives it.
    ///
    /// The taker who always declines pays 4 a chain and 8 a loop, but for the last. By Berlekamp and
    /// Scott's theorem nobody can do better, provided that this nets at least 2.
    #[inline(always)]
    pub fn value(&self, boxes: i32) -> Option<i32> {
        let (chains, loops) = (i32::from(self.chains()), i32::from(self.loops()));
        let kept_at_the_end = match (chains, self.spare(), loops) {
            (0, ..) => 8,
            (_, 0, 1..) => 6,
            _ => 4,
        };
        let controlled = boxes - 4 * chains - 8 * loops + kept_at_the_end;
        (self.short == 0 && chains + loops > 0 && controlled >= 2).then_some(-controlled)
    }

    /// A hash that tells twins and the members of a family apart.
    pub fn hash(&self) -> u64 {
        let (mut rest, mut key) = (*self, canonical::of_length(self.short));
        while rest.chains() + rest.loops() > 0 {
            let piece = rest.shortest_loop().map_or(Piece(rest.shortest_chain()), Piece::ring);
            key = key.wrapping_add(canonical::of_length(piece.0));
            rest.remove(piece);
        }
        key
    }
}
