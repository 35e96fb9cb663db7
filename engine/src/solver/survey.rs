//! Asks the table about all the moves of a position at once. That alone settles nearly half of all nodes.

use fearless_simd::{i32x8, prelude::*};

use super::cuts::{Candidates, Cut, PLACES, ROOM};
use super::graph::{GROUND, NOWHERE};
use super::key::Key;
use super::order::{LANES, Order, places};
use super::packed::Rests;
use super::piece::Piece;
use super::stage::Keyed;
use super::table::{Entry, Table};

/// The moves of the position last surveyed, with the graphs that they leave and their keys.
pub struct Survey {
    pub candidates: Candidates,
    pub keys: [Key; ROOM],
    pub order: Order,
    entries: [i32; ROOM],
    rests: Rests,
}

impl Default for Survey {
    fn default() -> Self {
        Self {
            candidates: Candidates::default(),
            keys: [Key::default(); _],
            order: Order::default(),
            entries: [0; _],
            rests: Rests::default(),
        }
    }
}

pub struct Findings {
    /// What some move nets at least, if that reaches the goal. Otherwise, no move that is not open nets more.
    pub net: i32,
    /// That move, if there is one.
    pub cut: Cut,
    /// How many candidates might still reach the goal.
    pub open: u32,
}

impl Survey {
    /// Lists the cuts that might reach `goal` in the graph that has this `key`, with their keys.
    /// `ahead` hears each edge's as soon as it is known.
    #[inline(always)]
    pub fn list<S: Simd>(
        &mut self,
        simd: S,
        graph: &impl Keyed<S>,
        key: Key,
        goal: i32,
        ahead: impl Fn(Key),
    ) {
        graph.list(goal, &mut self.candidates);
        let (keys, candidates) = (&mut self.keys, &self.candidates);
        // At most three isolated pieces are candidates, and keys for stale cuts cost less than a branch.
        let tally = graph.isolated().tally;
        let edges = key ^ tally.key();
        let pieces = &candidates.padded()[candidates.edges()..][..3];
        for (after, &cut) in keys[candidates.edges()..].iter_mut().zip(pieces) {
            *after = edges ^ tally.without(Piece::opened_by(cut)).key();
        }
        graph.keys_after(
            simd,
            candidates,
            &mut self.rests,
            #[inline(always)]
            |at, key| {
                keys[at % PLACES] = key;
                ahead(key);
            },
        );
    }

    /// What the candidate at `place` leaves of the `graph` that was listed.
    #[inline(always)]
    pub fn rest<S: Simd, G: Keyed<S>>(&self, graph: &G, place: usize) -> G {
        graph.recall(self.candidates.padded()[place], place, &self.rests)
    }

    #[inline(always)]
    pub fn take<S: Simd>(
        &mut self,
        simd: S,
        table: Table,
        graph: &impl Keyed<S>,
        key: Key,
        goal: i32,
    ) -> Findings {
        self.list(simd, graph, key, goal, |key| table.prefetch(key));
        let count = self.candidates.cuts().len();
        for at in 0..count {
            self.entries[at] = table.get(self.keys[at]).0;
        }
        // A net has its move's place in the byte below it, so that the greatest tells both.
        let (mut best, mut open) = (i32x8::splat(simd, self.candidates.others << 8), 0);
        for first in (0..count).step_by(LANES) {
            let cuts =
                i32x8::from_slice(simd, bytemuck::cast_slice(&self.candidates.padded()[first..][..LANES]));
            let [low, high] = outcomes(cuts, i32x8::from_slice(simd, &self.entries[first..][..LANES]), goal);
            let (is_move, fails) = (places(simd, first).simd_lt(count as i32), high.simd_lt(goal));
            best = best.max(is_move.select(fails.select(high, low) << 8 | places(simd, first), best));
            self.order.fill(first, is_move & !fails, first_promises(cuts));
            open += (is_move & !fails).to_bitmask().count_ones();
        }
        let best = best.reduce_max();
        Findings { net: best >> 8, cut: self.candidates.padded()[best as usize % PLACES], open }
    }
}

/// Until it is judged, a cut promises the more the fewer boxes it offers, and less if it reaches the ground.
#[inline(always)]
fn first_promises<S: Simd>(cuts: i32x8<S>) -> i32x8<S> {
    let (boxes, is_grounded) = (cuts >> 24, (cuts >> 8 & 0xFF).simd_eq(GROUND as i32));
    -is_grounded.select(boxes + boxes + 3, boxes + boxes)
}

/// [`Cut::outcome`] of [`Entry::bounds`], for a cut in each lane.
#[inline(always)]
fn outcomes<S: Simd>(cuts: i32x8<S>, entries: i32x8<S>, goal: i32) -> [i32x8<S>; 2] {
    let all = |value: i32| i32x8::splat(cuts.simd, value);
    let (net, slack) = ((entries & 0xFF) - Entry::WIDEST, entries >> 16);
    let low = (entries & Entry::IS_LOW).simd_eq(0).select(all(-Entry::WIDEST), net - slack);
    let high = (entries & Entry::IS_HIGH).simd_eq(0).select(all(Entry::WIDEST), net + slack);
    let (boxes, is_loop) = (cuts >> 24, (cuts >> 8 & 0xFF).simd_eq(NOWHERE as i32));
    // A short chain cannot be declined, which is as if that cost more than the whole board.
    let for_declining = boxes.simd_gt(2).select(is_loop.select(all(8), all(4)), all(1000));
    let (low, high) = ((-high).min(low + for_declining) - boxes, (-low).min(high + for_declining) - boxes);
    [low - ((low ^ goal) & 1), high + ((high ^ goal) & 1)]
}
