//! Chains and loops that touch no junction.

use super::cuts::Cut;
use super::graph::NOWHERE;
use super::key;

/// More than fit on the largest board: at most 20 chains reach its border twice, and the boxes that
/// each one saves on a loop leave room for 10 loops.
const CAPACITY: usize = 32;

/// A chain or a loop, by its number of boxes. A chain of none is no piece at all.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Piece(pub u8);

impl Piece {
    /// Added to a loop's length, to tell it from a chain's.
    pub const LOOP: u8 = 128;

    /// The key of either short chain, of which two add up to nothing. So a graph shares its key with
    /// one *twin*: a chain of two in place of a chain of one, or both in place of neither.
    pub const SHORT_KEY: u64 = 1 << 63;

    #[inline(always)]
    pub fn ring(boxes: u8) -> Self {
        Self(boxes + Self::LOOP)
    }

    #[inline(always)]
    pub fn opened_by(cut: Cut) -> Self {
        Self(cut.boxes | (Self::LOOP * u8::from(cut.link.to() == NOWHERE)))
    }

    /// What it adds to a graph's key.
    #[inline(always)]
    pub fn key(self) -> u64 {
        static KEYS: [u64; 256] = tabulate!(256, 0, |code| match code {
            0 => 0,
            1 | 2 => Piece::SHORT_KEY,
            _ => key::of_length(code as u8),
        });
        KEYS[usize::from(self.0)]
    }

    #[inline(always)]
    fn is_short(self) -> bool {
        self.0 <= 2
    }
}

/// The isolated pieces of a position. Only their lengths matter, not where they lie.
#[derive(Clone, Copy)]
pub struct Isolated {
    /// The long chains and the loops, in any order.
    long: [Piece; CAPACITY],
    /// The sum of the pieces' keys.
    pub key: u64,
    pub chains: u8,
    pub loops: u8,
    /// The lengths of the shortest long chain and of the shortest loop, or [`Cut::NEVER`].
    pub shortest: [u8; 2],
    /// The boxes of the long chains beyond three each.
    pub spare: u8,
    /// Bit 0 for a chain of one, bit 1 for a chain of two. Two equal ones cancel: the player who
    /// is handed one hands back the other, and the game goes on as if neither had been there.
    pub short: u8,
}

impl Isolated {
    pub const NONE: Self = Self {
        long: [Piece(0); _],
        key: 0,
        chains: 0,
        loops: 0,
        shortest: [Cut::NEVER; 2],
        spare: 0,
        short: 0,
    };

    /// Adds a piece, and returns how many boxes cancelled out.
    #[inline(always)]
    pub fn add(&mut self, piece: Piece) -> u8 {
        self.key = self.key.wrapping_add(piece.key());
        if piece.is_short() {
            self.short ^= piece.0;
            return 2 * (piece.0 & !self.short);
        }
        self.add_long(piece);
        0
    }

    /// Takes away a piece that is there.
    #[inline(always)]
    pub fn remove(&mut self, piece: Piece) {
        self.key = self.key.wrapping_sub(piece.key());
        if piece.is_short() {
            self.short &= !piece.0;
            return;
        }
        self.remove_long(piece);
    }

    #[inline(never)]
    fn remove_long(&mut self, piece: Piece) {
        let before = std::mem::replace(self, Self { key: self.key, short: self.short, ..Self::NONE });
        let gone = before.long().iter().position(|&other| other == piece);
        (0..before.long().len()).filter(|&at| Some(at) != gone).for_each(|at| self.add_long(before.long[at]));
    }

    /// The value for whoever must open a piece, if there is nothing else and a formula gives it.
    ///
    /// The taker who always declines pays 4 a chain and 8 a loop, but for the last. By Berlekamp and
    /// Scott's theorem nobody can do better, provided that this nets at least 2.
    #[inline(always)]
    pub fn value(&self, boxes: i32) -> Option<i32> {
        let kept_at_the_end = match (self.chains, self.spare, self.loops) {
            (0, ..) => 8,
            (_, 0, 1..) => 6,
            _ => 4,
        };
        let controlled = boxes - 4 * i32::from(self.chains) - 8 * i32::from(self.loops) + kept_at_the_end;
        (self.short == 0 && self.chains + self.loops > 0 && controlled >= 2).then_some(-controlled)
    }

    /// A key that tells twins apart.
    pub fn exact_key(&self) -> u64 {
        self.long().iter().map(|piece| piece.key()).fold(key::of_length(self.short), u64::wrapping_add)
    }

    fn long(&self) -> &[Piece] {
        &self.long[..usize::from(self.chains + self.loops)]
    }

    #[inline(always)]
    fn add_long(&mut self, piece: Piece) {
        let (is_loop, boxes) = (piece.0 >= Piece::LOOP, piece.0 % Piece::LOOP);
        self.long[usize::from(self.chains + self.loops)] = piece;
        self.shortest[usize::from(is_loop)] = self.shortest[usize::from(is_loop)].min(boxes);
        if is_loop {
            self.loops += 1;
        } else {
            self.chains += 1;
            self.spare += boxes - 3;
        }
    }
}
