//! An edge, as seen from one of its junctions.

use bytemuck::{Pod, Zeroable};

use super::piece::LONG;

/// The most junctions that the solver takes on. With more it could not finish anyway.
pub const MAX_JUNCTIONS: usize = 32;
/// Stands for the border, in place of a junction.
pub const GROUND: usize = MAX_JUNCTIONS;
/// Where the fourth link of a three-way junction leads.
pub const NOWHERE: usize = GROUND + 1;
/// A power of two above all of those. An index modulo this needs no check against an array of that length.
pub const ENDS: usize = (NOWHERE + 1).next_power_of_two();
/// A junction has a slot for a link at each side of its box.
pub const SLOTS: usize = 4;
/// A link has no box, one, two, or is long.
pub const KINDS: usize = LONG as usize + 1;

/// Where it leads, in the high byte, and through how many boxes. So links sort by their far ends, then by length.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable)]
#[repr(transparent)]
pub struct Link(u16);

impl Link {
    pub const NONE: Self = Self::new(NOWHERE, 0);

    pub const fn new(to: usize, boxes: u8) -> Self {
        debug_assert!(to <= NOWHERE);
        Self((to as u16) << u8::BITS | boxes as u16)
    }

    pub fn to(self) -> usize {
        usize::from(self.0 >> u8::BITS)
    }

    pub fn boxes(self) -> u8 {
        self.0 as u8
    }

    /// Its boxes, with all long chains alike.
    pub fn kind(self) -> usize {
        usize::from(self.boxes().min(LONG))
    }
}
