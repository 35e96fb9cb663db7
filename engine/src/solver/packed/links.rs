//! The links of a packed graph, and what a cut does to them.

use fearless_simd::prelude::*;
use fearless_simd::{mask8x16, u8x16};

use super::lanes::{BLOCK, Lanes, Patterns, inverse, less, looked_up};
use crate::solver::graph::{Cut, GROUND, LONG, Piece, SLOTS};

/// Where a link leads that reaches no junction, or is missing. No lane has this number.
pub const OUTSIDE: u8 = u8::MAX;
/// The lines of the shortest long chain.
pub const LONG_LINES: u8 = LONG + 1;

/// Each junction's four links, with the missing ones last, in as many copies as `V` holds.
#[derive(Clone, Copy)]
pub struct Links<S, V, const SIZE: usize> {
    pub simd: S,
    /// The lane, within the block, of the junction that a link leads to.
    pub to: [V; SLOTS],
    /// How many lines it has: one more than its boxes, and 0 if it is missing.
    pub lines: [V; SLOTS],
}

/// As a graph is kept between steps.
pub type Block<S, const SIZE: usize> = Links<S, u8x16<S>, SIZE>;

impl<S: Simd, V: Lanes<S>, const SIZE: usize> Links<S, V, SIZE> {
    /// With every link missing.
    #[inline(always)]
    pub fn none(simd: S) -> Self {
        Self { simd, to: [V::splat(simd, OUTSIDE); SLOTS], lines: [V::splat(simd, 0); SLOTS] }
    }

    #[inline(always)]
    pub fn all(&self, byte: u8) -> V {
        V::splat(self.simd, byte)
    }

    #[inline(always)]
    pub fn pattern(&self, block: &[u8; BLOCK]) -> V {
        V::block_splat(u8x16::from_slice(self.simd, block))
    }

    /// Each lane's own number.
    #[inline(always)]
    pub fn lanes(&self) -> V {
        self.pattern(&Patterns::<BLOCK>::NUMBERS)
    }

    /// The first lane of each lane's copy.
    #[inline(always)]
    fn starts(&self) -> V {
        self.pattern(&Patterns::<SIZE>::STARTS)
    }

    #[inline(always)]
    pub fn is_missing(&self, slot: usize) -> V::Mask {
        self.lines[slot].simd_eq(0)
    }

    /// What `table` holds for the junction that each link of a slot leads to, or 0 where there is none.
    #[inline(always)]
    pub fn across(&self, slot: usize, table: V) -> V {
        looked_up(table, self.to[slot])
    }

    /// Makes the first cuts, one in each copy. Returns the [`Piece`] that comes loose at each end.
    /// The cut of an isolated piece changes no link.
    #[inline(always)]
    pub fn cut(&mut self, cuts: &[Cut]) -> [V; 2] {
        let [from, mut to, lines] = self.spread(cuts);
        let lanes = self.lanes();
        self.remove(from, to, lines);
        let loops_back = lanes.simd_eq(from) & lanes.simd_eq(to);
        if loops_back.any_true() {
            let outside = self.all(OUTSIDE);
            let looped = from.simd_eq(to).select(from, outside);
            self.remove(looped, looped, lines);
            // A loop on a stalk: its junction falls with it.
            let stalked = looked_up(self.lines[1], from).simd_eq(0).select(looped, outside);
            let root = stalked.simd_eq(outside).select(outside, looked_up(self.to[0], from));
            self.remove(stalked, root, looked_up(self.lines[0], from));
            to = from.simd_eq(to).select(root, to);
        }
        let dissolves = self.is_missing(2);
        // Two junctions that are still joined cannot dissolve at once.
        let waits = dissolves & lanes.simd_eq(to) & (self.to[0].simd_eq(from) | self.to[1].simd_eq(from));
        let mut pieces = self.all(0);
        if waits.any_true() {
            pieces = self.dissolve(waits);
        }
        pieces |= self.dissolve(self.is_missing(2));
        [looked_up(pieces, from), looked_up(pieces, to)]
    }

    /// [`Cut::piece`] for each of the first cuts, in all the lanes of its copy.
    #[inline(always)]
    pub fn opened(&self, cuts: &[Cut]) -> V {
        let [from, _, lines] = self.spread(cuts);
        from.simd_eq(OUTSIDE).select(lines - 1, self.all(0))
    }

    /// In all the lanes of each copy, the two ends of its cut and the lines between them.
    #[inline(always)]
    fn spread(&self, cuts: &[Cut]) -> [V; 3] {
        const WIDEST_REGISTER: usize = 4 * BLOCK;
        let cuts: &[u8] = &bytemuck::cast_slice(cuts)[..V::LEN];
        // Each block begins with the cuts of its own copies.
        let mut bytes = [0; WIDEST_REGISTER];
        for block in 0..V::LEN / BLOCK {
            let own = &cuts[block * size_of::<Cut>() * BLOCK / SIZE..];
            bytes[block * BLOCK..][..BLOCK].copy_from_slice(&own[..BLOCK]);
        }
        let bytes = V::from_slice(self.simd, &bytes[..V::LEN]);
        let firsts = self.pattern(&Patterns::<SIZE>::CUTS);
        let to = bytes.swizzle_dyn_within_blocks(firsts + Cut::TO_BYTE);
        let from = bytes.swizzle_dyn_within_blocks(firsts + Cut::FROM_BYTE);
        let length = bytes.swizzle_dyn_within_blocks(firsts + Cut::LENGTH_BYTE);
        [self.lane_of(from), self.lane_of(to), length + 1]
    }

    /// The lane in each copy for a junction's number, or for the ground.
    #[inline(always)]
    fn lane_of(&self, numbers: V) -> V {
        less(self.all(GROUND as u8 - 1), numbers).select(self.all(OUTSIDE), numbers | self.starts())
    }

    /// At each end of an edge, takes away the first link like it. The later ones move up.
    #[inline(always)]
    fn remove(&mut self, one: V, other: V, lines: V) {
        let lanes = self.lanes();
        let is_end = lanes.simd_eq(one) | lanes.simd_eq(other);
        let far_end = one ^ other ^ lanes;
        // No link has so many lines, so nothing matches at other junctions.
        let lines = is_end.select(lines, self.all(u8::MAX));
        let mut moves_up = V::Mask::splat(self.simd, false);
        for slot in 0..SLOTS - 1 {
            moves_up |= self.to[slot].simd_eq(far_end) & self.lines[slot].simd_eq(lines);
            self.to[slot] = moves_up.select(self.to[slot + 1], self.to[slot]);
            self.lines[slot] = moves_up.select(self.lines[slot + 1], self.lines[slot]);
        }
        self.clear(SLOTS - 1, is_end);
    }

    /// Makes these junctions, which have two links left, boxes of chains. Returns the piece that each frees.
    #[inline(always)]
    fn dissolve(&mut self, junctions: V::Mask) -> V {
        let lanes = self.lanes();
        let zero = self.all(0);
        let [one, other, ..] = self.to;
        let lines = junctions.select(self.lines[0] + self.lines[1], zero);
        let neighbours = one ^ other;
        self.clear(0, junctions);
        self.clear(1, junctions);
        for slot in 0..SLOTS {
            // Whoever came from one neighbour goes on to the other.
            let beyond = self.across(slot, neighbours) ^ lanes;
            let longer = self.across(slot, lines);
            self.to[slot] = longer.simd_eq(0).select(self.to[slot], beyond);
            self.lines[slot] = self.lines[slot].max(longer);
        }
        let chain = (one & other).simd_eq(OUTSIDE).select(lines.saturating_sub(1), zero);
        // Both links of a loop count all of its lines, which are as many as its boxes.
        (junctions & one.simd_eq(lanes)).select(lines >> 1 | Piece::LOOP, chain)
    }

    #[inline(always)]
    fn clear(&mut self, slot: usize, junctions: V::Mask) {
        self.to[slot] = junctions.select(self.all(OUTSIDE), self.to[slot]);
        self.lines[slot] = junctions.select(self.all(0), self.lines[slot]);
    }

    /// Each junction's rank, from 0, by its label and then by its number.
    /// Junctions that are gone come last.
    #[inline(always)]
    pub fn ranks(&self, labels: V) -> V {
        // The lowest label is kept for those, and the highest for breaking ties.
        let lowest = i8::MIN.cast_unsigned();
        let labels = labels
            .cast_signed()
            .max(self.all(lowest + 1).cast_signed())
            .min(self.all(i8::MAX.cast_unsigned() - 1).cast_signed())
            .cast_unsigned();
        let labels = self.is_missing(0).select(self.all(lowest), labels);
        let mut ranks = self.all(0);
        for by in 1..SIZE {
            let others = labels.swizzle_dyn_within_blocks(self.pattern(&Patterns::<SIZE>::TURNS[by]));
            let is_behind = less(labels, others + self.pattern(&Patterns::<SIZE>::WRAPS[by]));
            ranks -= is_behind.select(self.all(u8::MAX), self.all(0));
        }
        ranks
    }

    /// For each rank, the lane of the junction that has it.
    #[inline(always)]
    pub fn by_rank(&self, ranks: V) -> V {
        inverse::<S, V, SIZE>(ranks | self.starts())
    }
}

impl<S: Simd, const SIZE: usize> Block<S, SIZE> {
    /// One bit for each junction whose lane is set.
    #[inline(always)]
    pub fn junctions_with(&self, mask: mask8x16<S>) -> u32 {
        mask.to_bitmask() as u32 & ((1 << SIZE) - 1)
    }

    /// Where the first copy's links lead, as a plain link has it. A missing one leads to the ground.
    #[inline(always)]
    pub fn ends(&self) -> [u8x16<S>; SLOTS] {
        let [a, b, c, d] = self.to;
        let ground = self.all(GROUND as u8);
        [a.min(ground), b.min(ground), c.min(ground), d.min(ground)]
    }

    /// As many copies as the CPU's registers hold.
    #[inline(always)]
    pub fn widened(&self) -> Links<S, S::u8s, SIZE> {
        let mut wide = Links::none(self.simd);
        for slot in 0..SLOTS {
            wide.to[slot] = S::u8s::block_splat(self.to[slot]);
            wide.lines[slot] = S::u8s::block_splat(self.lines[slot]);
        }
        wide
    }

    /// The same links in fewer lanes, which they fit, and the number that each junction had here.
    #[inline(always)]
    pub fn narrowed<const FEWER: usize>(&self) -> (Block<S, FEWER>, u8x16<S>) {
        let ranks = self.ranks(self.all(0));
        let old = self.by_rank(ranks).swizzle_dyn(self.pattern(&Patterns::<FEWER>::NUMBERS));
        let mut narrow = Block::<S, FEWER>::none(self.simd);
        for slot in 0..SLOTS {
            let to = self.to[slot].swizzle_dyn(old);
            narrow.to[slot] = to.simd_eq(OUTSIDE).select(to, ranks.swizzle_dyn(to) | narrow.starts());
            narrow.lines[slot] = self.lines[slot].swizzle_dyn(old);
        }
        (narrow, old)
    }
}
