//! Lists a position's moves, the most promising first.

use fearless_simd::{i32x16, prelude::*};

use super::cuts::{Candidates, Cut};
use super::habits::Habits;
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
    /// In units of [`Move::PROMISE_UNIT`].
    pub promise: i16,
    /// Of the graph that it leaves, once that has been made.
    pub boxes: i16,
    pub key: u64,
}

impl Move {
    const PROMISE_UNIT: i32 = 128;

    #[inline(always)]
    fn new(cut: Cut, promise: i32) -> Self {
        Self { cut, promise: (promise / Self::PROMISE_UNIT) as i16, boxes: 0, key: 0 }
    }

    /// Lowers its promise by the logarithm of the replies that are still to be refuted. `None` if one is known to work.
    pub fn allow_for(&mut self, open_replies: Option<usize>) {
        let quarter_bits = |replies: usize| (2 * replies as u64 + 1).pow(4).ilog2() as i16;
        let each = (PROMISE_ONE / Self::PROMISE_UNIT) as i16;
        self.promise = open_replies
            .map_or(i16::MIN, |replies| self.promise.saturating_sub(each * quarter_bits(replies)));
    }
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

    /// Appends the moves that might reach `goal`, in any order.
    #[inline(always)]
    pub fn list_unranked(&mut self, graph: &impl Layout, goal: i32, moves: &mut Vec<Move>) {
        graph.list(goal, &mut self.candidates);
        moves.extend(self.candidates.cuts().iter().map(|&cut| Move::new(cut, 0)));
    }

    /// Appends the moves that might reach `goal`, the most promising first.
    #[inline(always)]
    pub fn list(
        &mut self,
        graph: &impl Layout,
        goal: i32,
        habits: &Habits,
        moves: &mut Vec<Move>,
    ) -> Listing {
        let first = moves.len();
        self.list_unranked(graph, goal, moves);
        let (cuts, others) = (self.candidates.cuts(), self.candidates.others);
        if cuts.len() < 2 || graph.junction_count() < JUDGED_JUNCTIONS {
            return Listing { favourites: cuts.len(), others };
        }
        self.judge.study(graph, goal);
        let mut best = i32::MIN;
        for (at, &cut) in cuts.iter().enumerate() {
            // The low bits make every promise differ from the others.
            self.promises[at] = (self.judge.promise(cut) + habits.promise(graph, cut)) & !127 | at as i32;
            best = best.max(self.promises[at]);
        }
        self.promises[cuts.len()..][..LANES].fill(i32::MIN);
        // A move's place is the number of better ones. Unlike a sort, counting them takes no branch.
        for (&cut, &promise) in cuts.iter().zip(&self.promises) {
            moves[first + self.count_above(promise)] = Move::new(cut, promise);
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
