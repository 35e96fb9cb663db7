//! A graph of at most eight junctions, in two SIMD registers.
//!
//! Nearly all of a search is spent on such graphs. Each link has a byte lane, four lanes a junction,
//! so every step treats all links at once, with hardly a branch. It gives the same moves and leaves
//! the same graphs as [`Graph`], which is the plainer statement of the rules.

mod cuts;
mod features;
mod key;

use fearless_simd::{mask8x32, prelude::*, u8x32, u32x8};

use super::cuts::{Candidates, Cut};
use super::features::Features;
use super::graph::{self, Graph, Link};
use super::isolated::Isolated;
use super::key::Hasher;
use super::layout::{Bits, Layout};

pub const MAX_JUNCTIONS: usize = 8;

// A junction is named by its first lane. These two name no lane, so a look-up by them gives 0.
const GROUND: u8 = 4 * graph::GROUND as u8;
const NOWHERE: u8 = 4 * graph::NOWHERE as u8;

/// The junction that each lane belongs to.
const OWNERS: [u8; 32] = {
    let (mut owners, mut lane) = ([0; 32], 0);
    while lane < 32 {
        owners[lane as usize] = lane & !3;
        lane += 1;
    }
    owners
};

#[derive(Clone, Copy)]
pub struct Small<S: Simd> {
    /// Where each link leads. A junction's links stand in any order.
    to: u8x32<S>,
    /// Through how many boxes: 0 for a missing link.
    lengths: u8x32<S>,
    /// Each junction's number in the [`Graph`] that this came from.
    names: [u8; MAX_JUNCTIONS],
    isolated: Isolated,
    boxes: u8,
}

impl<S: Simd> Small<S> {
    /// The same graph with its junctions renumbered, if they are few enough.
    #[inline(always)]
    pub fn of(simd: S, graph: &Graph) -> Option<Self> {
        if graph.junction_count() > MAX_JUNCTIONS {
            return None;
        }
        let (mut old, mut links) = ([u8::MAX; MAX_JUNCTIONS], [[Link::NONE; 4]; MAX_JUNCTIONS]);
        for (new, junction) in graph.junctions().enumerate() {
            (old[new], links[new]) = (junction as u8, graph.links(junction));
        }
        let bits: [u16; 32] = bytemuck::cast(links.map(|links| links.map(Link::bits)));
        let bytes: [[u8; 32]; 2] = bytemuck::cast(bits.map(u16::to_le));
        let (lengths, old_to) =
            u8x32::from_slice(simd, &bytes[0]).deinterleave(u8x32::from_slice(simd, &bytes[1]));
        let mut to = old_to << 2;
        for (new, old) in (0..).zip(old) {
            to = old_to.simd_eq(old).select(u8x32::splat(simd, 4 * new), to);
        }
        Some(Self { to, lengths, names: old, isolated: graph.isolated, boxes: graph.boxes() as u8 })
    }

    #[inline(always)]
    fn all(&self, byte: u8) -> u8x32<S> {
        u8x32::splat(self.to.simd, byte)
    }

    #[inline(always)]
    fn owners(&self) -> u8x32<S> {
        u8x32::from_slice(self.to.simd, &OWNERS)
    }

    /// 1 where the mask is set, else 0.
    #[inline(always)]
    fn ones(&self, mask: mask8x32<S>) -> u8x32<S> {
        mask.select(self.all(1), self.all(0))
    }

    /// One bit for each junction that has one of these lanes.
    #[inline(always)]
    fn junctions_with(&self, lanes: mask8x32<S>) -> u32 {
        let words: u32x8<S> = self.ones(lanes).bitcast();
        words.simd_gt(0).to_bitmask() as u32
    }

    #[inline(always)]
    fn remove(&mut self, lanes: mask8x32<S>) {
        self.to = lanes.select(self.all(NOWHERE), self.to);
        self.lengths = lanes.select(self.all(0), self.lengths);
    }

    #[inline(always)]
    fn remove_edge(&mut self, cut: Cut) {
        let (from, to, owners) = (4 * cut.from, 4 * cut.link.to() as u8, self.owners());
        if cut.boxes != cut.link.boxes() {
            // A loop on a stalk: its junction falls with it.
            return self.remove(owners.simd_eq(from) | self.to.simd_eq(from));
        }
        // Of equal parallel edges only one goes: the first lane at this end and the last at the other.
        let is_as_long = self.lengths.simd_eq(cut.boxes);
        let here = (is_as_long & owners.simd_eq(from) & self.to.simd_eq(to)).to_bitmask();
        let there = (is_as_long & owners.simd_eq(to) & self.to.simd_eq(from)).to_bitmask();
        let lanes = here & here.wrapping_neg() | there & 1 << (there | 1).ilog2();
        self.remove(mask8x32::from_bitmask(self.to.simd, lanes));
    }

    /// Makes each junction that has two links left a box of a chain. There are at most two.
    #[inline(always)]
    fn dissolve(&mut self) {
        let is_missing = self.to.simd_eq(NOWHERE);
        let dissolves = by_junction(self.ones(is_missing)).simd_eq(2);
        // Whoever enters such a junction by one link leaves by the other, which these two tell.
        let neighbours = self.to ^ turned(self.to, 2);
        let neighbours = dissolves.select(neighbours ^ turned(neighbours, 1) | 1, self.all(0));
        let around = by_junction(self.lengths);
        let (mut from, mut last) = (self.owners() | 1, self.lengths);
        let before = *self;
        for _ in 0..2 {
            let ahead = neighbours.swizzle_dyn_precise(self.to);
            let passes = ahead.simd_gt(0);
            last = around.swizzle_dyn_precise(self.to) - last;
            self.lengths = passes.select(self.lengths + last + 1, self.lengths);
            (from, self.to) = (self.to | 1, passes.select(ahead ^ from, self.to));
        }
        let is_held = self.to.simd_lt(GROUND) & neighbours.swizzle_dyn_precise(self.to).simd_eq(0);
        let loose = self.junctions_with(dissolves) & !self.junctions_with(is_held);
        if loose != 0 {
            self.isolate(&before, loose);
        }
        self.remove(dissolves);
    }

    /// Adds the pieces through the `loose` junctions, whose links have just been followed to their ends.
    #[inline(always)]
    fn isolate(&mut self, before: &Self, mut loose: u32) {
        let (around, reach) = (by_junction(before.lengths), by_junction(self.lengths));
        let grounded = self.junctions_with(self.to.simd_eq(GROUND));
        while let Some(junction) = Bits(loose).next() {
            let lane = 4 * junction % 32;
            let same_piece = self.junctions_with(before.to.simd_eq(lane as u8));
            loose &= !(same_piece | 1 << junction);
            if grounded >> junction & 1 != 0 {
                self.boxes -= self.isolated.add_chain(reach[lane] + 1);
            } else if same_piece == 1 << junction {
                self.isolated.add_loop(around[lane] / 2 + 1);
            } else {
                self.isolated.add_loop(around[lane] + 2);
            }
        }
    }
}

impl<S: Simd> Layout for Small<S> {
    #[inline(always)]
    fn boxes(&self) -> i32 {
        i32::from(self.boxes)
    }

    #[inline(always)]
    fn alive(&self) -> u32 {
        self.junctions_with(self.to.simd_lt(NOWHERE))
    }

    #[inline(always)]
    fn links(&self, junction: usize) -> [Link; 4] {
        let link = |slot| (4 * junction + slot) % 32;
        [0, 1, 2, 3].map(link).map(|lane| Link::new(usize::from(self.to[lane] / 4), self.lengths[lane]))
    }

    #[inline(always)]
    fn name(&self, junction: usize) -> usize {
        let name = usize::from(self.names[junction % MAX_JUNCTIONS]);
        std::hint::select_unpredictable(junction < MAX_JUNCTIONS, name, junction)
    }

    #[inline(always)]
    fn isolated(&self) -> &Isolated {
        &self.isolated
    }

    #[inline(always)]
    fn list(&self, goal: i32, candidates: &mut Candidates) {
        cuts::list(self, goal, candidates);
    }

    #[inline(always)]
    fn features(&self, goal: i32) -> Features {
        features::of(self, goal)
    }

    #[inline(always)]
    fn after(&self, cut: Cut) -> Self {
        let mut rest = *self;
        rest.boxes -= cut.boxes;
        if cut.is_isolated() {
            rest.isolated.open(cut);
        } else {
            rest.remove_edge(cut);
            rest.dissolve();
        }
        rest
    }

    #[inline(always)]
    fn key(&self, _: &mut Hasher) -> u64 {
        key::of(self)
    }
}

/// In each lane, what the lane `by` further round the same junction holds.
#[inline(always)]
fn turned<S: Simd>(lanes: u8x32<S>, by: u32) -> u8x32<S> {
    let words: u32x8<S> = lanes.bitcast();
    (words >> (8 * by) | words << (32 - 8 * by)).bitcast()
}

/// In each lane, the sum of its junction's four lanes.
#[inline(always)]
fn by_junction<S: Simd>(lanes: u8x32<S>) -> u8x32<S> {
    let pairs = lanes + turned(lanes, 2);
    pairs + turned(pairs, 1)
}

#[cfg(test)]
mod tests;
