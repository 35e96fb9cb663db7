//! Chains and loops that touch no junction, and counts of them.

use std::hint::select_unpredictable;

use super::cuts::Cut;
use super::graph::NOWHERE;

/// A chain or a loop, by its number of boxes. A chain of none is no piece at all.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Piece(pub u8);

/// What is counted of long pieces. Each has a byte of one word, so that a piece is added in one step.
#[derive(Clone, Copy)]
pub enum Count {
    Chains,
    /// The chains' boxes beyond three each.
    Spare,
    /// A chain or a loop is *big* if it has at least the boxes that declining it costs: four, or eight.
    BigChains,
    BigLoops,
    /// The big loops' boxes beyond eight each.
    BeyondEight,
    /// The other loops. On a board, a loop's length is even.
    Fours,
    Sixes,
}

impl Count {
    pub const ALL: [Self; 7] = [
        Self::Chains,
        Self::Spare,
        Self::BigChains,
        Self::BigLoops,
        Self::BeyondEight,
        Self::Fours,
        Self::Sixes,
    ];

    #[inline(always)]
    pub const fn times(self, number: u8) -> u64 {
        (number as u64) << (8 * self as u8)
    }

    #[inline(always)]
    pub const fn of(self, counts: u64) -> u8 {
        (counts >> (8 * self as u8)) as u8
    }
}

impl Piece {
    /// Added to a loop's length, to tell it from a chain's.
    pub const LOOP: u8 = 128;
    /// The least of the big ones.
    pub const BIG_CHAIN: Self = Self(4);
    pub const BIG_LOOP: Self = Self::ring(8);

    #[inline(always)]
    pub const fn ring(boxes: u8) -> Self {
        Self(boxes + Self::LOOP)
    }

    #[inline(always)]
    pub fn opened_by(cut: Cut) -> Self {
        Self(cut.boxes | (Self::LOOP * u8::from(cut.link.to() == NOWHERE)))
    }

    pub const fn boxes(self) -> u8 {
        self.0 % Self::LOOP
    }

    pub const fn is_loop(self) -> bool {
        self.0 >= Self::LOOP
    }

    /// Its boxes if it is a chain of one or two, and otherwise 0.
    #[inline(always)]
    pub fn short(self) -> u8 {
        select_unpredictable(self.0 <= 2, self.0, 0)
    }

    /// What it adds to each [`Count`].
    #[inline(always)]
    pub const fn counts(self) -> u64 {
        static COUNTS: [u64; 256] = tabulate!(256, 0, |code| {
            let piece = Piece(code as u8);
            match (piece.is_loop(), piece.boxes()) {
                (false, ..3) => 0,
                (false, 3) => Count::Chains.times(1),
                (false, boxes) => {
                    Count::Chains.times(1) + Count::BigChains.times(1) + Count::Spare.times(boxes - 3)
                }
                (true, ..6) => Count::Fours.times(1),
                (true, ..8) => Count::Sixes.times(1),
                (true, boxes) => Count::BigLoops.times(1) + Count::BeyondEight.times(boxes - 8),
            }
        });
        COUNTS[self.0 as usize]
    }
}
