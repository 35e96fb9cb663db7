//! Which of a position's open moves to search next.

use fearless_simd::{i32x8, mask32x8, prelude::*};

use super::cuts::{PLACES, ROOM};
use super::layout::Bits;

/// How many moves are treated at once.
pub const LANES: usize = 8;
/// More than any two promises of the network and the habits differ by. Three times as much fits in a ticket.
pub const A_CLASS: i32 = 1 << 22;

const CLOSED: i32 = i32::MIN;
const PUT_OFF: i32 = -3 * A_CLASS;
const PLACE_BITS: u32 = PLACES.ilog2();

/// An open move: its place among the candidates, and how good it looks.
#[derive(Clone, Copy, Default)]
pub struct Move {
    pub place: usize,
    pub promise: i32,
}

impl Move {
    pub fn is_put_off(self) -> bool {
        self.promise == PUT_OFF
    }
}

/// A ticket for each candidate: its promise above its place, so that the greatest tells both. The place is
/// counted from the end, which gives a tie to the first.
pub struct Order {
    tickets: [i32; ROOM],
}

impl Default for Order {
    fn default() -> Self {
        Self { tickets: [CLOSED; _] }
    }
}

impl Order {
    /// Sets the moves from place `first` on.
    #[inline(always)]
    pub fn fill<S: Simd>(&mut self, first: usize, is_open: mask32x8<S>, promises: i32x8<S>) {
        let tickets = promises << PLACE_BITS | (places(promises.simd, first) ^ (PLACES as i32 - 1));
        is_open
            .select(tickets, i32x8::splat(tickets.simd, CLOSED))
            .store_slice(&mut self.tickets[first..][..LANES]);
    }

    #[inline(always)]
    pub fn open(&mut self, Move { place, promise }: Move) {
        self.tickets[place % PLACES] = promise << PLACE_BITS | (place ^ (PLACES - 1)) as i32;
    }

    /// The places of those of `count` moves that are open. Any beyond a word's bits are left out.
    #[inline(always)]
    pub fn open_places<S: Simd>(&self, simd: S, count: usize) -> Bits {
        let mut open = 0;
        for first in (0..count.min(u64::BITS as usize)).step_by(LANES) {
            open |= (!self.chunk(simd, first).simd_eq(CLOSED)).to_bitmask() << first;
        }
        Bits(open)
    }

    pub fn put_off(&mut self, place: usize) {
        self.open(Move { place, promise: PUT_OFF });
    }

    /// Takes the most promising of `count` moves out. Mostly that is the only one needed, so they are not sorted.
    #[inline(always)]
    pub fn take<S: Simd>(&mut self, simd: S, count: usize) -> Option<Move> {
        // Nearly always one or two chunks are all, and a loop would guess wrong which.
        let mut best = self.chunk(simd, 0).max(self.chunk(simd, LANES * usize::from(count > LANES)));
        for first in (2 * LANES..count).step_by(LANES) {
            best = best.max(self.chunk(simd, first));
        }
        let ticket = best.reduce_max();
        let place = !ticket as usize % PLACES;
        self.tickets[place] = CLOSED;
        (ticket != CLOSED).then_some(Move { place, promise: ticket >> PLACE_BITS })
    }

    /// Takes out as many moves as fit in `best`, of those within `margin` of the first. Returns how many.
    #[inline(always)]
    pub fn take_best<S: Simd>(&mut self, simd: S, count: usize, margin: i32, best: &mut [Move]) -> usize {
        for taken in 0..best.len() {
            let Some(next) = self.take(simd, count) else { return taken };
            best[taken] = next;
            if next.promise <= best[0].promise - margin {
                self.open(next);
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

/// The place of the move in each lane.
#[inline(always)]
pub fn places<S: Simd>(simd: S, first: usize) -> i32x8<S> {
    i32x8::from_slice(simd, &[0, 1, 2, 3, 4, 5, 6, 7]) + first as i32
}
