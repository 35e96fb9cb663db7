//! Which of a position's open moves to search next.

use std::hint::select_unpredictable;

use super::cuts::Cut;
use super::network::PROMISE_ONE;

/// More than any two promises of the network and the habits differ by.
const A_CLASS: i32 = 1 << 24;

#[derive(Clone, Copy)]
pub struct Move {
    pub cut: Cut,
    /// Higher is better.
    pub promise: i32,
    /// Of the graph that it leaves.
    pub key: u64,
}

impl Move {
    /// Until it is judged, it promises the more the fewer boxes it offers.
    #[inline(always)]
    pub fn new(cut: Cut, key: u64) -> Self {
        Self { cut, promise: -i32::from(cut.boxes), key }
    }

    /// Puts it before the moves whose replies were not looked at, by the logarithm of its replies that
    /// are still to be refuted. With `None` one is known to work, and it goes behind them.
    pub fn allow_for(&mut self, open_replies: Option<u32>) {
        let quarter_bits = |replies: u32| (2 * u64::from(replies) + 1).pow(4).ilog2() as i32;
        self.promise +=
            open_replies.map_or(-A_CLASS, |replies| A_CLASS - PROMISE_ONE * quarter_bits(replies));
    }

    pub fn put_off(&mut self) {
        self.promise = i32::MIN;
    }

    pub fn is_put_off(self) -> bool {
        self.promise == i32::MIN
    }
}

/// Brings the most promising move to the front. Mostly that is the only one needed, so they are not sorted.
#[inline(always)]
pub fn choose(moves: &mut [Move]) -> Move {
    let mut best = (moves[0].promise, 0);
    for (at, next) in moves.iter().enumerate().skip(1) {
        best = select_unpredictable(next.promise > best.0, (next.promise, at), best);
    }
    moves.swap(0, best.1);
    moves[0]
}
