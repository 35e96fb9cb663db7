//! What is known of a value.

use std::ops::{Add, BitAnd, BitXor, Sub};

/// A value has the parity of the boxes at stake, since each goes to one player or the other. So two values of one
/// position differ by a multiple of this.
pub(super) const STEP: i32 = 2;

/// What is known of a value: it lies in `low..=high`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Bounds {
    pub low: i32,
    pub high: i32,
}

impl Bounds {
    pub fn exactly(value: i32) -> Self {
        Self { low: value, high: value }
    }

    /// All that is known of a position with this many boxes at stake.
    pub fn widest(boxes: i32) -> Self {
        Self { low: -boxes, high: boxes }
    }

    /// Whether the value is at least `goal`, if these bounds tell.
    pub fn reaches(self, goal: i32) -> Option<bool> {
        (self.low >= goal || self.high < goal).then_some(self.low >= goal)
    }

    /// The bound that tells so.
    #[inline(always)]
    pub(super) fn deciding(self, goal: i32) -> Option<i32> {
        self.reaches(goal).map(|reaches| if reaches { self.low } else { self.high })
    }

    /// What both tell together.
    #[must_use]
    pub fn and(self, other: Self) -> Self {
        Self { low: self.low.max(other.low), high: self.high.min(other.high) }
    }
}

/// The nearest number at or below `net` that has the parity of `like`. `N` is a number or a SIMD vector.
#[inline(always)]
pub(super) fn round_down<N>(net: N, like: i32) -> N
where
    N: Copy + Sub<Output = N> + BitXor<i32, Output = N> + BitAnd<i32, Output = N>,
{
    net - ((net ^ like) & 1)
}

/// Likewise, at or above.
#[inline(always)]
pub(super) fn round_up<N>(net: N, like: i32) -> N
where
    N: Copy + Add<Output = N> + BitXor<i32, Output = N> + BitAnd<i32, Output = N>,
{
    net + ((net ^ like) & 1)
}
