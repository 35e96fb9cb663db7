//! Chains and loops that touch no junction, and counts of them.

use std::hint::select_unpredictable;

/// A chain of this many boxes is *long*: wherever it is opened, its taker can decline.
pub const LONG: u8 = 3;
/// The length of a chain that is not there: more boxes than any board has, so it is never worth opening.
pub const ENDLESS: u8 = Piece::LOOP - 1;

/// A chain or a loop, by its number of boxes. A chain of none is no piece at all.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Piece(pub u8);

/// What is counted of pieces. Each has a byte of one word, so that a piece is added in one step.
#[derive(Clone, Copy)]
pub enum Count {
    /// The long chains' boxes beyond three each.
    Spare,
    /// The long chains.
    Chains,
    /// A chain or a loop is *big* if it has at least the boxes that declining it costs: four, or eight.
    BigChains,
    BigLoops,
    /// The big loops' boxes beyond eight each.
    BeyondEight,
    /// The other loops. On a board, a loop's length is even.
    Fours,
    Sixes,
    /// Chains of one or two. Only the lowest bit of this last byte matters.
    Shorts,
}

/// Each piece from `first` to `last` adds one more to a count than the one before, up to `most`.
pub struct Ramp {
    pub first: u8,
    pub last: u8,
    pub most: u8,
}

impl Count {
    pub const ALL: [Self; 8] = [
        Self::Spare,
        Self::Chains,
        Self::BigChains,
        Self::BigLoops,
        Self::BeyondEight,
        Self::Fours,
        Self::Sixes,
        Self::Shorts,
    ];

    pub const fn ramp(self) -> Ramp {
        let (first, last, most) = match self {
            Self::Spare => (Piece(LONG + 1), Piece(ENDLESS), ENDLESS),
            Self::Chains => (Piece(LONG), Piece(ENDLESS), 1),
            Self::BigChains => (Piece::BIG_CHAIN, Piece(ENDLESS), 1),
            Self::BigLoops => (Piece::BIG_LOOP, Piece::of_loop(ENDLESS), 1),
            Self::BeyondEight => (Piece::of_loop(9), Piece::of_loop(ENDLESS), ENDLESS),
            Self::Fours => (Piece::of_loop(4), Piece::of_loop(4), 1),
            Self::Sixes => (Piece::of_loop(6), Piece::of_loop(6), 1),
            Self::Shorts => (Piece(1), Piece(2), 1),
        };
        Ramp { first: first.0, last: last.0, most }
    }

    /// Where its byte begins in the word.
    #[inline(always)]
    pub const fn shift(self) -> u32 {
        u8::BITS * self as u32
    }

    #[inline(always)]
    pub const fn times(self, number: u8) -> u64 {
        (number as u64) << self.shift()
    }

    #[inline(always)]
    pub const fn of(self, counts: u64) -> u8 {
        (counts >> self.shift()) as u8
    }
}

impl Piece {
    /// Added to a loop's length, to tell it from a chain's.
    pub const LOOP: u8 = 128;
    /// The least of the big ones.
    pub const BIG_CHAIN: Self = Self(4);
    pub const BIG_LOOP: Self = Self::of_loop(8);

    #[inline(always)]
    pub const fn of_loop(boxes: u8) -> Self {
        Self(boxes + Self::LOOP)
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
        select_unpredictable(self.0 < LONG, self.0, 0)
    }

    /// What it adds to each [`Count`].
    #[inline(always)]
    pub const fn counts(self) -> u64 {
        static COUNTS: [u64; 256] = tabulate!(256, 0, |code| {
            u64::from_le_bytes(tabulate!(Count::ALL.len(), 0, |count| {
                match (code as u8, Count::ALL[count].ramp()) {
                    (piece, Ramp { first, last, .. }) if piece < first || piece > last => 0,
                    (piece, Ramp { first, most, .. }) if piece - first < most => piece - first + 1,
                    (_, Ramp { most, .. }) => most,
                }
            }))
        });
        COUNTS[self.0 as usize]
    }
}
