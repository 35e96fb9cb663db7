//! The cuts that are worth trying for a goal. Those that are left out provably miss it, or do no better than another.

use std::hint::select_unpredictable;

use super::cut::Cut;
use super::isolated::Isolated;
use super::piece::{ENDLESS, LONG};
use crate::chains::CHAIN_HANDOUT;

/// More than any graph has cuts. 32 junctions have 128 ends of edges, and the border of 10×10 has 40 more: that makes
/// 84 edges, and three cuts of pieces.
/// It is a power of two, so a place modulo this needs no check.
pub const PLACES: usize = 128;
/// That many, with a register's worth of room behind the last.
pub const PADDED_PLACES: usize = PLACES + 16;

/// The cuts that might reach a goal: first of edges, then of pieces.
pub struct Candidates {
    cuts: [Cut; PADDED_PLACES],
    count: usize,
    /// The most that a cut nets which was left out for its [`ceiling`]. If there is none, it is the loss of all boxes.
    pub others: i32,
}

impl Default for Candidates {
    fn default() -> Self {
        Self { cuts: [Cut::NONE; _], count: 0, others: 0 }
    }
}

impl Candidates {
    #[inline(always)]
    pub fn cuts(&self) -> &[Cut] {
        &self.cuts[..self.count % PLACES]
    }

    /// The cuts, and stale ones after them for the lanes that a register has to spare.
    #[inline(always)]
    pub fn padded(&self) -> &[Cut; PADDED_PLACES] {
        &self.cuts
    }

    /// Begins a new list, for a graph with this many boxes.
    #[inline(always)]
    pub fn start(&mut self, at_stake: i32, goal: i32) -> Listing<'_> {
        let too_long = shortest_hopeless_chain(at_stake, goal);
        Listing { candidates: self, count: 0, at_stake, goal, too_long, shortest_left_out: ENDLESS }
    }
}

/// The most that `cut` can net, whatever the rest is like. The taker can have the boxes on offer. After a loony cut
/// they can also have the better side of the rest, for no more than the handout.
#[inline(always)]
fn ceiling(cut: Cut, at_stake: i32) -> i32 {
    let if_all_else_is_won = at_stake - 2 * i32::from(cut.boxes);
    if_all_else_is_won.min(-cut.deal().floor())
}

/// The length from which a chain's [`ceiling`] is below `goal`, by each of its two terms.
#[inline(always)]
fn shortest_hopeless_chain(at_stake: i32, goal: i32) -> u8 {
    let leaves_too_few = (at_stake - goal).div_euclid(2) + 1;
    let is_too_loony = (CHAIN_HANDOUT - goal + 1).max(LONG.into());
    leaves_too_few.min(is_too_loony).clamp(0, ENDLESS.into()) as u8
}

/// [`Candidates`] in the making. Every cut is written and only some are counted, since a branch would be unpredictable.
pub struct Listing<'a> {
    candidates: &'a mut Candidates,
    count: usize,
    at_stake: i32,
    goal: i32,
    /// A chain of this many boxes is no candidate.
    pub too_long: u8,
    /// The boxes of the shortest such chain so far.
    pub shortest_left_out: u8,
}

impl Listing<'_> {
    /// Adds the first `count` of `cuts`.
    #[inline(always)]
    pub fn add<const N: usize>(&mut self, cuts: [Cut; N], count: usize) {
        self.candidates.cuts[self.count % PLACES..][..N].copy_from_slice(&cuts);
        self.count += count;
    }

    /// Adds the cut of a chain, unless that is too long.
    #[inline(always)]
    pub fn consider(&mut self, chain: Cut) {
        let is_candidate = chain.boxes < self.too_long;
        self.add([chain], usize::from(is_candidate));
        self.shortest_left_out =
            self.shortest_left_out.min(select_unpredictable(is_candidate, ENDLESS, chain.boxes));
    }

    /// Ends with the pieces. Of the long chains only the shortest is tried, and likewise of the loops. To open one that
    /// is longer by some boxes gives those away, and by the long-chain lemma the rest makes up for no more than that.
    #[inline(always)]
    pub fn finish(mut self, isolated: &Isolated) {
        self.consider(Cut::of_chain(isolated.shortest_short_chain()));
        self.consider(Cut::of_chain(isolated.shortest_long_chain()));
        let mut others = ceiling(Cut::of_chain(self.shortest_left_out), self.at_stake).max(-self.at_stake);
        if let Some(cut) = isolated.shortest_loop().map(Cut::of_loop) {
            match ceiling(cut, self.at_stake) {
                most if most < self.goal => others = others.max(most),
                _ => self.add([cut], 1),
            }
        }
        debug_assert!(self.count < PLACES);
        self.candidates.count = self.count;
        self.candidates.others = others;
    }
}
