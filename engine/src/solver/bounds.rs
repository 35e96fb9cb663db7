//! What is known of a value.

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
    pub(super) fn net(self, goal: i32) -> Option<i32> {
        self.reaches(goal).map(|reaches| if reaches { self.low } else { self.high })
    }

    /// What both tell together.
    #[must_use]
    pub fn and(self, other: Self) -> Self {
        Self { low: self.low.max(other.low), high: self.high.min(other.high) }
    }
}
