//! Chains and loops that touch no junction.

/// More than fit on the largest board: at most 20 chains reach its border twice, and the boxes that
/// each one saves on a loop leave room for 10 loops.
const CAPACITY: usize = 32;

/// An isolated chain or loop, by its number of boxes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Piece {
    Chain(u8),
    Loop(u8),
}

/// The isolated pieces of a position. Only their lengths matter, not where they lie.
#[derive(Clone, Copy, Default)]
pub struct Isolated {
    /// Bit 0 for a chain of one, bit 1 for a chain of two. Two equal ones cancel: the player who
    /// is handed one hands back the other, and the game goes on as if neither had been there.
    short: u8,
    long_count: u8,
    /// Long chains by length, and loops by length plus `LOOP`, largest first.
    long: [u8; CAPACITY],
}

const LOOP: u8 = 128;

impl Isolated {
    /// Adds a piece, and returns how many boxes cancelled out.
    pub fn add(&mut self, piece: Piece) -> u8 {
        let code = match piece {
            Piece::Chain(length @ ..=2) => {
                self.short ^= length;
                return if self.short & length == 0 { 2 * length } else { 0 };
            }
            Piece::Chain(length) => length,
            Piece::Loop(length) => length + LOOP,
        };
        let mut at = usize::from(self.long_count);
        while at > 0 && self.long[at - 1] < code {
            self.long[at] = self.long[at - 1];
            at -= 1;
        }
        self.long[at] = code;
        self.long_count += 1;
        0
    }

    pub fn remove(&mut self, piece: Piece) {
        let code = match piece {
            Piece::Chain(length @ ..=2) => return self.short &= !length,
            Piece::Chain(length) => length,
            Piece::Loop(length) => length + LOOP,
        };
        if let Some(at) = self.long().iter().position(|&other| other == code) {
            self.long.copy_within(at + 1..usize::from(self.long_count), at);
            self.long_count -= 1;
        }
    }

    /// The pieces worth opening. Of the long chains that is only the shortest, and likewise of the
    /// loops: a box more in the one that stays changes the rest's value by at most that box.
    pub fn openings(&self) -> impl Iterator<Item = Piece> {
        let (loops, chains) = self.loops_and_chains();
        let short = |length| (self.short & length != 0).then_some(Piece::Chain(length));
        let shortest_loop = loops.last().map(|&code| Piece::Loop(code - LOOP));
        [short(1), short(2), chains.last().copied().map(Piece::Chain), shortest_loop].into_iter().flatten()
    }

    /// The value for whoever must open a piece, if there is nothing else and a formula gives it.
    ///
    /// The taker who always declines pays 4 a chain and 8 a loop, but for the last. By Berlekamp and
    /// Scott's theorem nobody can do better, provided that this nets at least 2.
    pub fn value(&self, boxes: i32) -> Option<i32> {
        let (loops, chains) = self.loops_and_chains();
        let kept_at_the_end = match (chains.first(), loops.is_empty()) {
            (None, _) => 8,
            (Some(3), false) => 6,
            (Some(_), _) => 4,
        };
        let controlled = boxes - 4 * chains.len() as i32 - 8 * loops.len() as i32 + kept_at_the_end;
        (self.short == 0 && self.long_count > 0 && controlled >= 2).then_some(-controlled)
    }

    /// 0 to 3: which short chains there are.
    pub fn short(&self) -> u8 {
        self.short
    }

    /// One code for each long chain and loop, in a fixed order.
    pub fn long(&self) -> &[u8] {
        &self.long[..usize::from(self.long_count)]
    }

    pub fn loops_and_chains(&self) -> (&[u8], &[u8]) {
        self.long().split_at(self.long().iter().take_while(|&&code| code > LOOP).count())
    }
}
