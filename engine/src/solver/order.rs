//! Lists a position's moves, the most promising first.

use fearless_simd::{i32x16, prelude::*};

use super::cuts::{Candidates, Cut};
use super::layout::Layout;
use super::network::{Judge, Network, PROMISE_ONE};

/// With fewer junctions, asking the network costs more than it saves.
const JUDGED_JUNCTIONS: usize = 3;
/// A favourite promises at most this much less than the best move.
const FAVOURITE_MARGIN: i32 = 2 * PROMISE_ONE;
const LANES: usize = 16;

#[derive(Clone, Copy)]
pub struct Move {
    pub cut: Cut,
    /// Of the graph that it leaves, once that has been made.
    pub boxes: i32,
    pub key: u64,
}

pub struct Listing {
    /// How many of the first moves are likely to be the best.
    pub favourites: usize,
    /// The most that a move nets that was left out.
    pub others: i32,
}

pub struct Order<'a, S: Simd> {
    simd: S,
    judge: Judge<'a, S>,
    candidates: Candidates,
    promises: [i32; 256 + LANES],
}

impl<'a, S: Simd> Order<'a, S> {
    pub fn new(simd: S, network: &'a Network) -> Self {
        Self { simd, judge: Judge::new(simd, network), candidates: Candidates::default(), promises: [0; _] }
    }

    /// Appends the moves that might reach `goal`.
    #[inline(always)]
    pub fn list(&mut self, graph: &impl Layout, goal: i32, moves: &mut Vec<Move>) -> Listing {
        graph.list(goal, &mut self.candidates);
        let (first, cuts, others) = (moves.len(), self.candidates.cuts(), self.candidates.others);
        moves.extend(cuts.iter().map(|&cut| Move { cut, boxes: 0, key: 0 }));
        if cuts.len() < 2 || graph.junction_count() < JUDGED_JUNCTIONS {
            return Listing { favourites: cuts.len(), others };
        }
        self.judge.study(graph, goal);
        let mut best = i32::MIN;
        for (at, &cut) in cuts.iter().enumerate() {
            // The low bits make every promise differ from the others.
            self.promises[at] = self.judge.promise(cut) & !127 | at as i32;
            best = best.max(self.promises[at]);
        }
        self.promises[cuts.len()..][..LANES].fill(i32::MIN);
        // A move's place is the number of better ones. Unlike a sort, counting them takes no branch.
        for (&cut, &promise) in cuts.iter().zip(&self.promises) {
            moves[first + self.count_above(promise)].cut = cut;
        }
        Listing { favourites: self.count_above(best - FAVOURITE_MARGIN), others }
    }

    #[inline(always)]
    fn count_above(&self, promise: i32) -> usize {
        let mut count = 0;
        for chunk in &self.promises.as_chunks::<LANES>().0[..self.candidates.cuts().len().div_ceil(LANES)] {
            count += i32x16::from_slice(self.simd, chunk).simd_gt(promise).to_bitmask().count_ones();
        }
        count as usize
    }
}
