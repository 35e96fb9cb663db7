//! Asks the table about all the moves of a position at once. That alone settles nearly half of all nodes.

use fearless_simd::{i32x8, prelude::*};

use super::cuts::{Candidates, Cut, PLACES, ROOM};
use super::graph::{GROUND, NOWHERE};
use super::key::Keys;
use super::order::{LANES, Order, places};
use super::packed::Rests;
use super::stage::Keyed;
use super::table::{Entry, Table};

/// The moves of the position last surveyed, with the graphs that they leave and their keys.
pub struct Survey {
    pub candidates: Candidates,
    pub keys: Keys,
    pub order: Order,
    entries: [Entry; ROOM],
    rests: Rests,
}

impl Default for Survey {
    fn default() -> Self {
        Self {
            candidates: Candidates::default(),
            keys: Keys::default(),
            order: Order::default(),
            entries: [Entry::default(); _],
            rests: Rests::default(),
        }
    }
}

pub struct Findings {
    /// Whether some move is known to reach the goal. The CPU can tell that sooner than `net`.
    pub is_won: bool,
    /// What that move nets at least. If there is none, no move that is not open nets more.
    pub net: i32,
    /// That move, if there is one.
    pub cut: Cut,
    /// How many candidates might still reach the goal.
    pub open: u32,
}

impl Survey {
    /// Lists the cuts that might reach `goal`, with their keys.
    #[inline(always)]
    pub fn list<S: Simd>(&mut self, simd: S, graph: &impl Keyed<S>, goal: i32) {
        graph.list(goal, &mut self.candidates);
        graph.keys_after(simd, &self.candidates, &mut self.rests, &mut self.keys);
    }

    /// What the candidate at `place` leaves of the `graph` that was listed.
    #[inline(always)]
    pub fn rest<S: Simd, G: Keyed<S>>(&self, graph: &G, place: usize) -> G {
        graph.recall(self.candidates.padded()[place], place, &self.rests)
    }

    #[inline(always)]
    pub fn take<S: Simd>(&mut self, simd: S, table: Table, graph: &impl Keyed<S>, goal: i32) -> Findings {
        self.list(simd, graph, goal);
        let count = self.candidates.cuts().len();
        // A loop this short lets the CPU wait for all the entries at once.
        for at in 0..count {
            self.entries[at] = table.get(self.keys.get(at));
        }
        // A net has its move's place in the byte below it, so that the greatest tells both.
        let (mut best, mut open) = (i32x8::splat(simd, self.candidates.others << 8), 0);
        let mut is_won = self.candidates.others >= goal;
        for first in (0..count).step_by(LANES) {
            let cuts =
                i32x8::from_slice(simd, bytemuck::cast_slice(&self.candidates.padded()[first..][..LANES]));
            let [low, high] =
                outcomes(cuts, Entry::bounds_in_lanes(simd, &self.entries[first..][..LANES]), goal);
            let (is_move, fails) = (places(simd, first).simd_lt(count as i32), high.simd_lt(goal));
            best = best.max(is_move.select(fails.select(high, low) << 8 | places(simd, first), best));
            self.order.fill(first, is_move & !fails, first_promises(cuts));
            is_won |= (is_move & low.simd_ge(goal)).any_true();
            open += (is_move & !fails).to_bitmask().count_ones();
        }
        let best = best.reduce_max();
        Findings { is_won, net: best >> 8, cut: self.candidates.padded()[best as usize % PLACES], open }
    }
}

/// Until it is judged, a cut promises the more the fewer boxes it offers, and less if it reaches the ground.
#[inline(always)]
fn first_promises<S: Simd>(cuts: i32x8<S>) -> i32x8<S> {
    let (boxes, is_grounded) = (cuts >> 24, (cuts >> 8 & 0xFF).simd_eq(GROUND as i32));
    -is_grounded.select(boxes + boxes + 3, boxes + boxes)
}

/// [`Cut::outcome`] for a cut in each lane, rounded to the parity of `goal`.
#[inline(always)]
fn outcomes<S: Simd>(cuts: i32x8<S>, [low, high]: [i32x8<S>; 2], goal: i32) -> [i32x8<S>; 2] {
    let all = |value: i32| i32x8::splat(cuts.simd, value);
    let (boxes, is_loop) = (cuts >> 24, (cuts >> 8 & 0xFF).simd_eq(NOWHERE as i32));
    // A short chain cannot be declined, which is as if that cost more than the whole board.
    let for_declining = boxes.simd_gt(2).select(is_loop.select(all(8), all(4)), all(1000));
    let (low, high) = ((-high).min(low + for_declining) - boxes, (-low).min(high + for_declining) - boxes);
    [low - ((low ^ goal) & 1), high + ((high ^ goal) & 1)]
}
