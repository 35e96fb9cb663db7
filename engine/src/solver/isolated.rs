//! Chains and loops that touch no junction.

use super::cuts::Cut;
use super::key;

/// More than fit on the largest board: at most 20 chains reach its border twice, and the boxes that
/// each one saves on a loop leave room for 10 loops.
const CAPACITY: usize = 32;
/// Added to a loop's length, to tell it from a chain's.
const LOOP: u8 = 128;

/// The isolated pieces of a position. Only their lengths matter, not where they lie.
#[derive(Clone, Copy, Default)]
pub struct Isolated {
    /// The long chains and the loops, in any order.
    long: [u8; CAPACITY],
    /// Their part of the graph's key.
    long_key: u64,
    pub chains: u8,
    pub loops: u8,
    /// The boxes of the long chains beyond three each.
    pub spare: u8,
    /// Bit 0 for a chain of one, bit 1 for a chain of two. Two equal ones cancel: the player who
    /// is handed one hands back the other, and the game goes on as if neither had been there.
    pub short: u8,
}

impl Isolated {
    /// Adds a chain, and returns how many boxes cancelled out.
    #[inline(always)]
    pub fn add_chain(&mut self, boxes: u8) -> u8 {
        if boxes <= 2 {
            self.short ^= boxes;
            return 2 * (boxes & !self.short);
        }
        self.push(boxes);
        self.chains += 1;
        self.spare += boxes - 3;
        0
    }

    #[inline(always)]
    pub fn add_loop(&mut self, boxes: u8) {
        self.push(boxes + LOOP);
        self.loops += 1;
    }

    /// Takes away the piece that `cut` opens.
    #[inline(always)]
    pub fn open(&mut self, cut: Cut) {
        match cut.handout() {
            0 => self.short &= !cut.boxes,
            2 => {
                self.remove(cut.boxes);
                self.chains -= 1;
                self.spare -= cut.boxes - 3;
            }
            _ => {
                self.remove(cut.boxes + LOOP);
                self.loops -= 1;
            }
        }
    }

    /// The lengths of the shortest long chain and of the shortest loop, or 0 where there is none.
    #[inline(always)]
    pub fn shortest(&self) -> [u8; 2] {
        // Flipping the top bit makes the loops the lowest codes.
        let least = self.long().iter().fold([u8::MAX; 2], |[a, b], &code| [a.min(code), b.min(code ^ LOOP)]);
        least.map(|boxes| if boxes < LOOP { boxes } else { 0 })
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
        (self.short == 0 && !self.long().is_empty() && controlled >= 2).then_some(-controlled)
    }

    #[inline(always)]
    pub fn key(&self) -> u64 {
        self.long_key.wrapping_add(key::of_length(self.short))
    }

    #[inline(always)]
    fn long(&self) -> &[u8] {
        &self.long[..usize::from(self.chains + self.loops)]
    }

    #[inline(always)]
    fn push(&mut self, code: u8) {
        self.long[usize::from(self.chains + self.loops)] = code;
        self.long_key = self.long_key.wrapping_add(key::of_length(code));
    }

    #[inline(always)]
    fn remove(&mut self, code: u8) {
        if let Some(at) = self.long().iter().position(|&other| other == code) {
            self.long[at] = self.long[self.long().len() - 1];
            self.long_key = self.long_key.wrapping_sub(key::of_length(code));
        }
    }
}
