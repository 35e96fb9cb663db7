//! The links of a packed graph, and what a cut does to them.

use fearless_simd::{mask8x16, prelude::*, u8x16};

use super::lanes::{BLOCK, Lanes, Patterns, less};
use crate::solver::cuts::Cut;
use crate::solver::graph;
use crate::solver::isolated::Piece;

pub const GROUND: u8 = graph::GROUND as u8;
pub const NOWHERE: u8 = graph::NOWHERE as u8;
/// Equal to no junction and to no number of lines.
const NONE: u8 = u8::MAX;

/// Each junction's four links, with the missing ones last, in as many copies as `V` holds.
#[derive(Clone, Copy)]
pub struct Links<S, V, const SIZE: usize> {
    pub simd: S,
    /// The number of the junction that a link leads to.
    pub to: [V; 4],
    /// How many lines it has: one more than its boxes, and 0 if it is missing.
    pub lines: [V; 4],
}

/// As a graph is kept between steps.
pub type Block<S, const SIZE: usize> = Links<S, u8x16<S>, SIZE>;

impl<S: Simd, V: Lanes<S>, const SIZE: usize> Links<S, V, SIZE> {
    #[inline(always)]
    pub fn all(&self, byte: u8) -> V {
        V::splat(self.simd, byte)
    }

    #[inline(always)]
    pub fn pattern(&self, block: &[u8; BLOCK]) -> V {
        V::block_splat(u8x16::from_slice(self.simd, block))
    }

    #[inline(always)]
    pub fn numbers(&self) -> V {
        self.pattern(&Patterns::<SIZE>::NUMBERS)
    }

    #[inline(always)]
    pub fn is_there(&self, slot: usize) -> V::Mask {
        less(self.all(0), self.lines[slot])
    }

    /// In each lane, what `table` holds for the junction of that copy that `junctions` names.
    /// Where it names none, that is anything.
    #[inline(always)]
    fn at(&self, table: V, junctions: V) -> V {
        table.swizzle_dyn_within_blocks(junctions | self.pattern(&Patterns::<SIZE>::STARTS))
    }

    /// What `table` holds for the junction that each link of a slot leads to, or 0 where there is none.
    #[inline(always)]
    pub fn across(&self, slot: usize, table: V) -> V {
        less(self.to[slot], self.all(GROUND)).select(self.at(table, self.to[slot]), self.all(0))
    }

    /// Makes the first cuts, one in each copy. Returns the [`Piece`] that comes loose at each end.
    #[inline(always)]
    pub fn cut(&mut self, cuts: &[Cut]) -> [V; 2] {
        let bytes = V::from_slice(self.simd, &bytemuck::cast_slice(cuts)[..V::LEN]);
        let firsts = V::from_slice(self.simd, &Patterns::<SIZE>::CUTS[..V::LEN]);
        let lines = bytes.swizzle_dyn(firsts) + 1;
        let (mut to, from) = (bytes.swizzle_dyn(firsts + 1), bytes.swizzle_dyn(firsts + 2));
        self.remove(from, to, lines);
        let loops_back = from.simd_eq(to) & less(from, self.all(GROUND));
        if loops_back.any_true() {
            self.remove(from, to, loops_back.select(lines, self.all(NONE)));
            // A loop on a stalk: its junction falls with it.
            let has_stalk = loops_back & self.at(self.lines[1], from).simd_eq(0);
            to = has_stalk.select(self.at(self.to[0], from), to);
            self.remove(from, to, has_stalk.select(self.at(self.lines[0], from), self.all(NONE)));
        }
        [self.dissolve(from), self.dissolve(to)]
    }

    /// At each end of an edge, takes away the first link like it. The later ones move up.
    #[inline(always)]
    fn remove(&mut self, one: V, other: V, lines: V) {
        let numbers = self.numbers();
        let is_end = numbers.simd_eq(one) | numbers.simd_eq(other);
        let (far_end, lines) = (one ^ other ^ numbers, is_end.select(lines, self.all(NONE)));
        let mut moves_up = V::Mask::splat(self.simd, false);
        for slot in 0..4 {
            moves_up |= self.to[slot].simd_eq(far_end) & self.lines[slot].simd_eq(lines);
            self.to[slot] =
                moves_up.select(*self.to.get(slot + 1).unwrap_or(&self.all(NOWHERE)), self.to[slot]);
            self.lines[slot] =
                moves_up.select(*self.lines.get(slot + 1).unwrap_or(&self.all(0)), self.lines[slot]);
        }
    }

    /// If `junction` has two links left, makes it a box of a chain. Returns the piece that this frees.
    #[inline(always)]
    fn dissolve(&mut self, junction: V) -> V {
        let (numbers, zero) = (self.numbers(), self.all(0));
        let dissolves = less(junction, self.all(GROUND)) & self.at(self.lines[2], junction).simd_eq(0);
        let (one, other) = (self.at(self.to[0], junction), self.at(self.to[1], junction));
        let lines = self.at(self.lines[0] + self.lines[1], junction);
        let gone = dissolves.select(junction, self.all(NONE));
        // Whoever came from one neighbour goes on to the other.
        let beyond = one ^ other ^ numbers;
        for slot in 0..4 {
            let passes = self.to[slot].simd_eq(gone);
            self.to[slot] = passes.select(beyond, self.to[slot]);
            self.lines[slot] = passes.select(lines, self.lines[slot]);
        }
        let is_gone = numbers.simd_eq(gone);
        for slot in 0..2 {
            self.to[slot] = is_gone.select(self.all(NOWHERE), self.to[slot]);
            self.lines[slot] = is_gone.select(zero, self.lines[slot]);
        }
        let chain = (dissolves & one.simd_eq(GROUND) & other.simd_eq(GROUND)).select(lines - 1, zero);
        one.simd_eq(gone).select(lines >> 1 | Piece::LOOP, chain)
    }

    /// Each junction's place, from 0, by the top seven bits of its label and then by its number.
    /// Junctions that are gone come last.
    #[inline(always)]
    pub fn ranks(&self, labels: V) -> V {
        let lowest = i8::MIN.cast_unsigned();
        let labels = (labels & !1).cast_signed().max(self.all(lowest + 2).cast_signed()).cast_unsigned();
        let (labels, mut ranks) = (self.is_there(0).select(labels, self.all(lowest)), self.all(0));
        for by in 1..SIZE {
            let others = labels.swizzle_dyn_within_blocks(self.pattern(&Patterns::<SIZE>::TURNS[by]));
            let is_behind = less(labels, others | self.pattern(&Patterns::<SIZE>::WRAPS[by]));
            ranks -= is_behind.select(self.all(u8::MAX), self.all(0));
        }
        ranks
    }

    /// For each rank, the lane of the junction that has it.
    #[inline(always)]
    pub fn by_rank(&self, ranks: V) -> V {
        let mut found = self.all(0);
        for turn in &Patterns::<SIZE>::TURNS[..SIZE] {
            let lanes = self.pattern(turn);
            found |=
                ranks.swizzle_dyn_within_blocks(lanes).simd_eq(self.numbers()).select(lanes, self.all(0));
        }
        found
    }
}

impl<S: Simd, const SIZE: usize> Block<S, SIZE> {
    /// One bit for each junction whose lane is set.
    #[inline(always)]
    pub fn junctions_with(&self, mask: mask8x16<S>) -> u32 {
        mask.to_bitmask() as u32 & ((1 << SIZE) - 1)
    }

    /// As many copies as the CPU's registers hold.
    #[inline(always)]
    pub fn widened(&self) -> Links<S, S::u8s, SIZE> {
        let blank = [S::u8s::splat(self.simd, 0); 4];
        let mut wide = Links { simd: self.simd, to: blank, lines: blank };
        for slot in 0..4 {
            (wide.to[slot], wide.lines[slot]) =
                (S::u8s::block_splat(self.to[slot]), S::u8s::block_splat(self.lines[slot]));
        }
        wide
    }

    /// The same links in fewer lanes, which they fit, and the number that each junction had here.
    #[inline(always)]
    pub fn narrowed<const FEWER: usize>(&self) -> (Block<S, FEWER>, u8x16<S>) {
        let ranks = self.ranks(self.all(0));
        let old = self.by_rank(ranks).swizzle_dyn(self.pattern(&Patterns::<FEWER>::NUMBERS));
        let mut narrow = Links { simd: self.simd, to: self.to, lines: self.lines };
        for slot in 0..4 {
            let to = self.to[slot].swizzle_dyn(old);
            narrow.to[slot] = less(to, self.all(GROUND)).select(ranks.swizzle_dyn(to), to);
            narrow.lines[slot] = self.lines[slot].swizzle_dyn(old);
        }
        (narrow, old)
    }
}
