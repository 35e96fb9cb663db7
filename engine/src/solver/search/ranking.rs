//! Decides how much thought the order of a node's cuts is worth, and gives it.

use fearless_simd::Simd;

use super::children::{Children, Findings};
use super::stage::Stage;
use crate::solver::ordering::{CLASS, Evaluator, History, Network, PRIORITY_ONE, Ranked};
use crate::solver::table::Table;

/// With fewer junctions, asking the network costs more than it saves.
const EVALUATED_JUNCTIONS: usize = 6;
/// With this many, a better choice of cut saves more than a look at the replies costs.
const FORESEEN_JUNCTIONS: usize = 10;
/// Both take this many more at a node that should fail low: where every cut misses, their order hardly matters.
const MORE_IF_FAILING_LOW: usize = 2;
/// With this many, the cuts are worth ranking anew each time that a favourite misses.
const RECONSIDERED_JUNCTIONS: usize = 12;
/// At most this many cuts get a look at their replies.
const FORESEEN_CUTS: usize = 6;
/// Their priorities are at most this far below the best.
const FORESEEN_MARGIN: i32 = 2 * PRIORITY_ONE;

/// How a node is expected to turn out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NodeType {
    /// Some cut reaches the goal.
    FailHigh,
    /// None does: it follows the cut that the other player expects to win with.
    FailLow,
}

impl NodeType {
    #[inline(always)]
    pub fn opposite(self) -> Self {
        if self == Self::FailHigh { Self::FailLow } else { Self::FailHigh }
    }
}

pub struct Ranker<'a, S: Simd> {
    simd: S,
    evaluator: Evaluator<'a, S>,
    table: Table<'a>,
    pub history: &'a mut History,
    replies: Children,
}

impl<'a, S: Simd> Ranker<'a, S> {
    pub fn new(simd: S, network: &'a Network, table: Table<'a>, history: &'a mut History) -> Self {
        Self { simd, evaluator: Evaluator::new(simd, network), table, history, replies: Children::default() }
    }

    /// Orders a node's `undecided` cuts.
    #[inline(always)]
    pub fn rank(
        &mut self,
        graph: &impl Stage<S>,
        goal: i32,
        expected: NodeType,
        children: &mut Children,
        undecided: u32,
    ) {
        let more = MORE_IF_FAILING_LOW * usize::from(expected == NodeType::FailLow);
        if graph.junction_count() < EVALUATED_JUNCTIONS + more || undecided < 2 {
            return;
        }
        let features = graph.features(goal);
        let origins = graph.origins();
        self.evaluator.study(graph.junctions(), &features);
        for place in children.queue.undecided_places(self.simd, children.count()) {
            let cut = children.cut(place);
            let priority = self.evaluator.priority(features.of_cut(cut)) + self.history.bonus(&origins, cut);
            children.queue.put(Ranked { place, priority: priority.clamp(-CLASS / 2, CLASS / 2) });
        }
        if graph.junction_count() >= FORESEEN_JUNCTIONS + more {
            self.foresee(graph, goal, children);
        }
    }

    /// Orders the `undecided` cuts anew after one has missed: its refutation has changed the history and the table.
    #[inline(always)]
    pub fn reconsider(
        &mut self,
        graph: &impl Stage<S>,
        goal: i32,
        expected: NodeType,
        children: &mut Children,
        undecided: u32,
    ) {
        if graph.junction_count() >= RECONSIDERED_JUNCTIONS && expected == NodeType::FailHigh {
            self.rank_out_of_line(graph, goal, children, undecided);
        }
    }

    #[cold]
    #[inline(never)]
    fn rank_out_of_line(
        &mut self,
        graph: &impl Stage<S>,
        goal: i32,
        children: &mut Children,
        undecided: u32,
    ) {
        self.simd.vectorize(
            #[inline(always)]
            || self.rank(graph, goal, NodeType::FailHigh, children, undecided),
        );
    }

    /// Puts first the favourites whose replies the table has mostly refuted already: their proofs are half done.
    #[inline(never)]
    fn foresee(&mut self, graph: &impl Stage<S>, goal: i32, children: &mut Children) {
        let simd = self.simd;
        simd.vectorize(
            #[inline(always)]
            || {
                let mut favourites = [Ranked::default(); FORESEEN_CUTS];
                let count =
                    children.queue.take_best(simd, children.count(), FORESEEN_MARGIN, &mut favourites);
                if count == 1 {
                    return children.queue.put(favourites[0]);
                }
                for &Ranked { place, priority } in &favourites[..count] {
                    let their_goal = children.cut(place).refuting_goal(goal);
                    let rest = graph.after(children.cut(place));
                    let replies = match rest.shrunk(simd) {
                        Some(small) => self.replies.probe(simd, self.table, &small, their_goal),
                        None => self.replies.probe(simd, self.table, &rest, their_goal),
                    };
                    children.queue.put(Ranked { place, priority: priority + allowance(&replies) });
                }
            },
        );
    }
}

/// Puts a cut before those whose replies were not looked at, by the logarithm of its replies that are still
/// to be refuted. If one is known to work, it goes behind them.
fn allowance(replies: &Findings) -> i32 {
    let quarter_bits = (2 * u64::from(replies.undecided) + 1).pow(4).ilog2() as i32;
    if replies.is_reached { -CLASS } else { CLASS - PRIORITY_ONE * quarter_bits }
}
