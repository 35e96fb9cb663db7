//! Take or decline: the one decision of a player who is offered boxes.

use std::ops::{Add, Sub};

/// To decline is to leave the last two boxes of a chain, or the last four of a loop.
pub const CHAIN_HANDOUT: i32 = 2;
pub const LOOP_HANDOUT: i32 = 4;
/// Stands for the handout of boxes that cannot be declined: so dear that nobody would choose it.
pub const NO_HANDOUT: i32 = 500;

/// Boxes on offer. Their taker takes all and must move in the *rest* of the board, or declines, and so makes the
/// other player move there. Nets are the taker's; the rest's value is that of whoever moves in it.
#[derive(Clone, Copy)]
pub struct Deal<N = i32> {
    pub boxes: N,
    pub handout: N,
}

/// `N` is a number, or a SIMD vector with a deal in each lane.
impl<N: Copy + Add<Output = N> + Sub<Output = N>> Deal<N> {
    #[inline(always)]
    pub fn if_taken(self, rest: N) -> N {
        self.boxes + rest
    }

    /// The handout counts twice: the taker loses it, and the other player gains it.
    #[inline(always)]
    pub fn if_declined(self, rest: N) -> N {
        self.boxes - self.handout - self.handout - rest
    }
}

impl Deal {
    #[inline(always)]
    pub fn can_decline(self) -> bool {
        self.handout != NO_HANDOUT
    }

    pub fn value(self, rest: i32) -> i32 {
        self.if_taken(rest).max(self.if_declined(rest))
    }

    /// The value of the rest at which both choices net the same. Below it, declining is better.
    #[inline(always)]
    pub fn break_even(self) -> i32 {
        -self.handout
    }

    /// The least that the taker nets, whatever the rest is worth.
    #[inline(always)]
    pub fn floor(self) -> i32 {
        self.if_taken(self.break_even())
    }

    /// Taking nets `goal` if the rest is worth at least this.
    #[inline(always)]
    pub fn rest_to_take(self, goal: i32) -> i32 {
        goal - self.if_taken(0)
    }

    /// Declining nets `goal` if the rest is worth at most this.
    #[inline(always)]
    pub fn rest_to_decline(self, goal: i32) -> i32 {
        self.if_declined(0) - goal
    }
}
