//! What the search asks of a graph, however it is stored.

use super::cuts::{Candidates, Cut};
use super::features::Features;
use super::isolated::Isolated;

/// More than the ends that a link can have, so that a look-up needs no check.
pub const ENDS: usize = 64;

/// The number that each junction had when the search began. The ground keeps its own.
pub type Names = [u8; ENDS];
pub const OWN_NAMES: Names = tabulate!(ENDS, 0, |end| end as u8);

pub trait Layout: Copy {
    /// How many boxes are at stake. Short chains that cancel are not.
    fn boxes(&self) -> i32;

    /// One bit for each junction that is still there.
    fn alive(&self) -> u32;

    fn names(&self) -> Names {
        OWN_NAMES
    }

    fn isolated(&self) -> &Isolated;

    /// Lists the cuts that might reach `goal`.
    fn list(&self, goal: i32, candidates: &mut Candidates);

    fn features(&self, goal: i32) -> Features;

    /// Takes away the boxes that `cut` offers.
    fn make(&mut self, cut: Cut);

    #[must_use]
    #[inline(always)]
    fn after(&self, cut: Cut) -> Self {
        let mut rest = *self;
        rest.make(cut);
        rest
    }

    #[inline(always)]
    fn junction_count(&self) -> usize {
        self.alive().count_ones() as usize
    }

    #[inline(always)]
    fn junctions(&self) -> Bits {
        Bits(self.alive().into())
    }

    /// The value, if only chains and loops are left and a formula gives it.
    #[inline(always)]
    fn formula(&self) -> Option<i32> {
        if self.alive() == 0 { self.isolated().value(self.boxes()) } else { None }
    }
}

/// The places of a word's set bits, lowest first.
#[derive(Clone, Copy)]
pub struct Bits(pub u64);

impl Iterator for Bits {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let place = (self.0 != 0).then_some(self.0.trailing_zeros() as usize);
        self.0 &= self.0.wrapping_sub(1);
        place
    }
}
