//! Enhanced transposition cutoffs: asks the table about all of a node's cuts at once, before any is searched.
//!
//! One that is known to reach the goal ends the node, and those that are known to miss it are dropped.

use fearless_simd::i32x8;
use fearless_simd::prelude::*;

use crate::chains::{CHAIN_HANDOUT, Deal, LOOP_HANDOUT, NO_HANDOUT};
use crate::solver::bounds::{round_down, round_up};
use crate::solver::graph::{Candidates, Cut, GROUND, LONG, NOWHERE, PADDED_PLACES, PLACES};
use crate::solver::ordering::{LANES, Queue, places};
use crate::solver::packed::Keyed;
use crate::solver::table::{Entry, Keys, Table};

/// A net has its cut's place in this many bits below it, so that the greatest tells both.
const PLACE_BITS: u32 = u8::BITS;

/// One node's cuts, with the keys of the graphs that they leave.
pub struct Children {
    pub candidates: Candidates,
    pub keys: Keys,
    /// The cuts that are *undecided*: they might reach the goal, and have not been searched.
    pub queue: Queue,
    entries: [Entry; PADDED_PLACES],
}

impl Default for Children {
    fn default() -> Self {
        Self {
            candidates: Candidates::default(),
            keys: Keys::default(),
            queue: Queue::default(),
            entries: [Entry::default(); _],
        }
    }
}

pub struct Findings {
    /// Whether some cut is known to reach the goal. The CPU can tell that sooner than `net`.
    pub is_reached: bool,
    /// What that cut nets at least. If there is none, no cut that is known to miss nets more.
    pub net: i32,
    /// That cut, if there is one.
    pub cut: Cut,
    /// How many cuts are undecided.
    pub undecided: u32,
}

impl Children {
    #[inline(always)]
    pub fn count(&self) -> usize {
        self.candidates.cuts().len()
    }

    #[inline(always)]
    pub fn cut(&self, place: usize) -> Cut {
        self.candidates.padded()[place]
    }

    /// Lists the cuts of `graph` that might reach `goal`, and queues those that the table leaves undecided.
    #[inline(always)]
    pub fn probe<S: Simd>(&mut self, simd: S, table: Table, graph: &impl Keyed<S>, goal: i32) -> Findings {
        graph.list(goal, &mut self.candidates);
        graph.keys_after(simd, &self.candidates, &mut self.keys);
        let count = self.count();
        // A loop this short lets the CPU wait for all the entries at once.
        for place in 0..count {
            self.entries[place] = table.nearest(self.keys.get(place));
        }
        let mut best = i32x8::splat(simd, self.candidates.others << PLACE_BITS);
        // Only for a goal so low that the loss of all boxes reaches it.
        let mut is_reached = self.candidates.others >= goal;
        let mut undecided = 0;
        for first in (0..count).step_by(LANES) {
            let cuts = Cuts::new(simd, &self.candidates.padded()[first..][..LANES]);
            let [low, high] =
                cuts.outcomes(Entry::bounds_in_lanes(simd, &self.entries[first..][..LANES]), goal);
            let places = places(simd, first);
            let is_cut = places.simd_lt(count as i32);
            let misses = high.simd_lt(goal);
            best = best.max(is_cut.select(misses.select(high, low) << PLACE_BITS | places, best));
            self.queue.fill(first, is_cut & !misses, cuts.first_priorities());
            is_reached |= (is_cut & low.simd_ge(goal)).any_true();
            undecided += (is_cut & !misses).to_bitmask().count_ones();
        }
        let best = best.reduce_max();
        Findings { is_reached, net: best >> PLACE_BITS, cut: self.cut(best as usize % PLACES), undecided }
    }
}

/// A cut in each lane.
#[derive(Clone, Copy)]
struct Cuts<S: Simd> {
    boxes: i32x8<S>,
    to: i32x8<S>,
}

impl<S: Simd> Cuts<S> {
    #[inline(always)]
    fn new(simd: S, cuts: &[Cut]) -> Self {
        const { assert!(Cut::BOXES_BYTE as usize == size_of::<Cut>() - 1, "no byte lies above the boxes") };
        let cuts = i32x8::from_slice(simd, bytemuck::cast_slice(cuts));
        Self {
            boxes: cuts >> (u8::BITS * u32::from(Cut::BOXES_BYTE)),
            to: cuts >> (u8::BITS * u32::from(Cut::TO_BYTE)) & i32::from(u8::MAX),
        }
    }

    /// The order for graphs that the network is not asked about: the fewer boxes a cut offers, the sooner. One that
    /// reaches the ground counts as a box and a half more.
    #[inline(always)]
    fn first_priorities(self) -> i32x8<S> {
        let halves = self.boxes + self.boxes;
        -self.to.simd_eq(GROUND as i32).select(halves + 3, halves)
    }

    /// [`Cut::deal`] in each lane.
    #[inline(always)]
    fn deals(self) -> Deal<i32x8<S>> {
        let all = |value: i32| i32x8::splat(self.to.simd, value);
        let handout = self.to.simd_eq(NOWHERE as i32).select(all(LOOP_HANDOUT), all(CHAIN_HANDOUT));
        let is_loony = self.boxes.simd_gt(i32::from(LONG) - 1);
        Deal { boxes: self.boxes, handout: is_loony.select(handout, all(NO_HANDOUT)) }
    }

    /// [`Cut::outcome`] in each lane, rounded outward to the parity of `goal`.
    #[inline(always)]
    fn outcomes(self, [low, high]: [i32x8<S>; 2], goal: i32) -> [i32x8<S>; 2] {
        let deals = self.deals();
        [
            round_down(-deals.if_taken(high).max(deals.if_declined(low)), goal),
            round_up(-deals.if_taken(low).max(deals.if_declined(high)), goal),
        ]
    }
}
