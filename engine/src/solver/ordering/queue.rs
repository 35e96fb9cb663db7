//! Which of a node's undecided cuts to search next.

use fearless_simd::prelude::*;
use fearless_simd::{i32x8, mask32x8};

use crate::solver::graph::{Bits, PADDED_PLACES, PLACES};

/// How many cuts are treated at once.
pub const LANES: usize = 8;
/// More than any two priorities from the network and the history differ by. So to add it puts a cut before all others.
pub const CLASS: i32 = 1 << 22;

const DECIDED: i32 = i32::MIN;
const DEFERRED: i32 = -3 * CLASS;
const PLACE_BITS: u32 = PLACES.ilog2();

const _: () = assert!(DEFERRED > DECIDED >> PLACE_BITS, "the lowest priority fits in a ticket");

/// An undecided cut: its place among the candidates, and how good it looks.
#[derive(Clone, Copy, Default)]
pub struct Ranked {
    pub place: usize,
    pub priority: i32,
}

impl Ranked {
    pub fn is_deferred(self) -> bool {
        self.priority == DEFERRED
    }
}

/// A ticket for each candidate: its priority above its place, so that the greatest tells both. The place is
/// counted from the end, which gives a tie to the first.
pub struct Queue {
    tickets: [i32; PADDED_PLACES],
}

impl Default for Queue {
    fn default() -> Self {
        Self { tickets: [DECIDED; _] }
    }
}

impl Queue {
    /// Sets the cuts from place `first` on.
    #[inline(always)]
    pub fn fill<S: Simd>(&mut self, first: usize, is_open: mask32x8<S>, priorities: i32x8<S>) {
        let tickets = priorities << PLACE_BITS | (places(priorities.simd, first) ^ (PLACES as i32 - 1));
        is_open
            .select(tickets, i32x8::splat(tickets.simd, DECIDED))
            .store_slice(&mut self.tickets[first..][..LANES]);
    }

    #[inline(always)]
    pub fn put(&mut self, Ranked { place, priority }: Ranked) {
        self.tickets[place % PLACES] = priority << PLACE_BITS | (place ^ (PLACES - 1)) as i32;
    }

    /// The places of those of `count` cuts that are undecided. Any beyond a word's bits keep their first priority.
    #[inline(always)]
    pub fn undecided_places<S: Simd>(&self, simd: S, count: usize) -> Bits {
        let mut undecided = 0;
        for first in (0..count.min(u64::BITS as usize)).step_by(LANES) {
            undecided |= (!self.chunk(simd, first).simd_eq(DECIDED)).to_bitmask() << first;
        }
        Bits(undecided)
    }

    pub fn defer(&mut self, place: usize) {
        self.put(Ranked { place, priority: DEFERRED });
    }

    /// Takes the best of `count` cuts out. Mostly that is the only one needed, so they are not sorted.
    #[inline(always)]
    pub fn take<S: Simd>(&mut self, simd: S, count: usize) -> Option<Ranked> {
        // Nearly always one or two chunks are all, and a loop would guess wrong which.
        let mut best = self.chunk(simd, 0).max(self.chunk(simd, LANES * usize::from(count > LANES)));
        for first in (2 * LANES..count).step_by(LANES) {
            best = best.max(self.chunk(simd, first));
        }
        let ticket = best.reduce_max();
        let place = !ticket as usize % PLACES;
        self.tickets[place] = DECIDED;
        (ticket != DECIDED).then_some(Ranked { place, priority: ticket >> PLACE_BITS })
    }

    /// Takes out as many cuts as fit in `best`, of those within `margin` of the first. Returns how many.
    #[inline(always)]
    pub fn take_best<S: Simd>(&mut self, simd: S, count: usize, margin: i32, best: &mut [Ranked]) -> usize {
        for taken in 0..best.len() {
            let Some(next) = self.take(simd, count) else { return taken };
            best[taken] = next;
            if next.priority <= best[0].priority - margin {
                self.put(next);
                return taken;
            }
        }
        best.len()
    }

    #[inline(always)]
    fn chunk<S: Simd>(&self, simd: S, first: usize) -> i32x8<S> {
        i32x8::from_slice(simd, &self.tickets[first % PLACES..][..LANES])
    }
}

/// The place of the cut in each lane.
#[inline(always)]
pub fn places<S: Simd>(simd: S, first: usize) -> i32x8<S> {
    i32x8::from_slice(simd, &[0, 1, 2, 3, 4, 5, 6, 7]) + first as i32
}
