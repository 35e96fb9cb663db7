//! What the search asks of a graph, however it is stored.

use super::bits::Bits;
use super::candidates::Candidates;
use super::cut::Cut;
use super::isolated::Isolated;
use super::link::ENDS;

/// For each junction, the number that it had when the search began. The ground keeps its own.
pub type Origins = [u8; ENDS];
pub const OWN_NUMBERS: Origins = tabulate!(ENDS, 0, |end| end as u8);

pub trait Layout: Copy {
    /// How many boxes are at stake. Those of pieces that have cancelled or merged are not.
    fn boxes(&self) -> i32;

    /// One bit for each junction that is still there.
    fn alive(&self) -> u32;

    fn origins(&self) -> Origins {
        OWN_NUMBERS
    }

    fn isolated(&self) -> &Isolated;

    /// Lists the cuts that might reach `goal`.
    fn list(&self, goal: i32, candidates: &mut Candidates);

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

    /// The value, if only pieces are left and a formula gives it.
    #[inline(always)]
    fn formula(&self) -> Option<i32> {
        if self.alive() == 0 { self.isolated().value(self.boxes()) } else { None }
    }
}
