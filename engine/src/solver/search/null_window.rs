//! The null-window search: can the player to move net at least a goal?

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use fearless_simd::{Level, Simd, dispatch};

use super::breadth::Breadth;
use super::children::{Children, Findings};
use super::claims::Claims;
use super::ranking::{NodeType, Ranker};
use super::stage::Stage;
use crate::solver::bounds::{Bounds, STEP, round_down};
use crate::solver::graph::{Cut, Graph, Layout};
use crate::solver::limits::{Progress, Stop, Unsolved};
use crate::solver::ordering::{History, Network};
use crate::solver::packed::Keyed;
use crate::solver::table::{Key, Table};

/// Nodes between two looks at the stop signal.
const POLL: u64 = 256;

/// What all threads of one search share.
pub struct Shared<'a> {
    pub table: Table<'a>,
    pub network: &'a Network,
    pub breadth: Breadth,
    pub stop: Stop<'a>,
    pub nodes: &'a AtomicU64,
    /// For [`Progress`] only.
    pub bounds: Bounds,
    /// Set by the first thread to finish or be stopped.
    pub over: AtomicBool,
    /// `None` with one thread.
    pub claims: Option<Claims>,
}

/// Bounds that tell whether the player to move nets `goal`, which has the parity of the boxes left.
/// The `path` is lent as room for each node from the root down, so that a node allocates nothing.
pub fn run(
    shared: &Shared,
    history: &mut History,
    path: &mut Vec<Children>,
    graph: &Graph,
    goal: i32,
) -> Result<Bounds, Unsolved> {
    path.resize_with(path.len().max(longest_path(graph)), Children::default);
    let net = dispatch!(Level::new(), simd => Search::new(simd, shared, history).run(graph, goal, path))?;
    let widest = Bounds::widest(graph.boxes());
    Ok(if net >= goal { Bounds { low: net, ..widest } } else { Bounds { high: net, ..widest } })
}

pub fn longest_path(graph: &Graph) -> usize {
    graph.longest_game() + 1
}

/// What is known of a graph's value without a search.
pub fn known(table: Table, graph: &Graph) -> Bounds {
    let key = dispatch!(Level::new(), simd => graph.key(simd));
    let plain = graph.formula().map_or(Bounds::widest(graph.boxes()), Bounds::exactly);
    plain.and(table.bounds(key, graph.boxes()))
}

/// Whether the player to move nets `goal` in the graph that has this key. The answer is a *net*: at least
/// that much can be had if it reaches the goal, and otherwise at most that much.
#[derive(Clone, Copy)]
struct Question {
    key: Key,
    goal: i32,
    expected: NodeType,
}

/// One thread's search.
struct Search<'a, S: Simd> {
    simd: S,
    shared: &'a Shared<'a>,
    table: Table<'a>,
    ranker: Ranker<'a, S>,
    nodes: u64,
}

impl<'a, S: Simd> Search<'a, S> {
    fn new(simd: S, shared: &'a Shared<'a>, history: &'a mut History) -> Self {
        let ranker = Ranker::new(simd, shared.network, shared.table, history);
        Self { simd, shared, table: shared.table, ranker, nodes: 0 }
    }

    fn run(mut self, graph: &Graph, goal: i32, path: &mut [Children]) -> Result<i32, Unsolved> {
        let question = Question { key: graph.key(self.simd), goal, expected: NodeType::FailHigh };
        let answer = self.settle(graph, None, question, path);
        self.shared.nodes.fetch_add(self.nodes % POLL, Relaxed);
        self.shared.over.store(true, Relaxed);
        answer
    }

    /// Answers from what is known, or else by a search, which it stores. The question is about what the
    /// `cut`, if any, leaves of `graph`. That rest is not even made if the table can tell.
    #[inline(always)]
    fn settle(
        &mut self,
        graph: &impl Stage<S>,
        cut: Option<Cut>,
        question: Question,
        path: &mut [Children],
    ) -> Result<i32, Unsolved> {
        let Question { key, goal, .. } = question;
        if let Some(net) = self.table.bounds(key, goal).deciding(goal) {
            return Ok(net);
        }
        let graph = match cut {
            Some(cut) => graph.after(cut),
            None => *graph,
        };
        debug_assert_eq!((goal - graph.boxes()) % 2, 0, "a goal has the parity of the value");
        if let Some(net) = Bounds::widest(graph.boxes()).deciding(goal) {
            return Ok(net);
        }
        let nodes_before = self.nodes;
        let net = match graph.shrunk(self.simd) {
            Some(small) => self.expand(&small, question, path),
            None => self.expand(&graph, question, path),
        }?;
        // The table tells a twin's proof by its parity. Only a high bound can have the wrong one, from a ceiling.
        let net = round_down(net, goal);
        self.table.put(key, net, goal, self.nodes - nodes_before);
        Ok(net)
    }

    /// Searches a node. All that this calls is inlined, so that it is compiled for the CPU's own instructions.
    fn expand(
        &mut self,
        graph: &impl Stage<S>,
        question: Question,
        path: &mut [Children],
    ) -> Result<i32, Unsolved> {
        self.simd.vectorize(
            #[inline(always)]
            move || {
                if let Some(value) = graph.formula() {
                    return Ok(value);
                }
                self.count_node()?;
                let (children, deeper) = path.split_first_mut().ok_or(Unsolved::TooLarge)?;
                let Findings { is_reached, net, cut, undecided } =
                    children.probe(self.simd, self.table, graph, question.goal);
                if is_reached {
                    self.ranker.history.note(graph, children.candidates.cuts(), cut);
                    return Ok(net);
                }
                self.ranker.rank(graph, question.goal, question.expected, children, undecided);
                Ok(net.max(self.search_cuts(graph, question, children, undecided, deeper)?))
            },
        )
    }

    /// Searches the `undecided` cuts until one reaches the goal.
    #[inline(always)]
    fn search_cuts(
        &mut self,
        graph: &impl Stage<S>,
        Question { goal, expected, .. }: Question,
        children: &mut Children,
        mut undecided: u32,
        deeper: &mut [Children],
    ) -> Result<i32, Unsolved> {
        let claims = self.shared.claims.as_ref().filter(|_| Claims::are_worth_making(graph));
        let mut tries = self.shared.breadth.tries(graph, expected);
        let mut at_most = i32::MIN;
        let mut child_expected = expected.opposite();
        while undecided > 0
            && let Some(next) = children.queue.take(self.simd, children.count())
        {
            // A guess takes it that the cuts beyond its breadth just miss. One that it has put off is within that.
            if tries == 0 && !next.is_deferred() {
                (at_most, undecided) = (goal - STEP, undecided - 1);
                continue;
            }
            let cut = children.cut(next.place);
            let key = children.keys.get(next.place);
            // Each thread leaves for last what another has begun, but joins it in a cut that should win.
            let claim = claims
                .filter(|_| !next.is_deferred() && child_expected == NodeType::FailHigh)
                .map(|claims| claims.take(key));
            if matches!(claim, Some(None)) {
                children.queue.defer(next.place);
                continue;
            }
            let theirs = Question { key, goal: cut.refuting_goal(goal), expected: child_expected };
            let net = self.search_cut(graph, cut, goal, theirs, deeper)?;
            if net >= goal {
                self.ranker.history.note(graph, children.candidates.cuts(), cut);
                return Ok(net);
            }
            at_most = at_most.max(net);
            undecided -= 1;
            tries = tries.saturating_sub(1);
            // The favourite has missed, so the others will probably be refuted too.
            child_expected = NodeType::FailHigh;
            if tries > 0 {
                self.ranker.reconsider(graph, goal, expected, children, undecided);
            }
        }
        debug_assert_eq!(undecided, 0, "the queue has lost a cut");
        Ok(at_most)
    }

    /// What a cut nets, as far as it takes to tell whether it reaches `goal`. It must do so whether the other player
    /// takes all and moves in the rest, which `theirs` asks about, or declines and makes the opener move there.
    #[inline(always)]
    fn search_cut(
        &mut self,
        graph: &impl Stage<S>,
        cut: Cut,
        goal: i32,
        theirs: Question,
        deeper: &mut [Children],
    ) -> Result<i32, Unsolved> {
        self.ranker.history.pass_turn();
        let their_net = self.settle(graph, Some(cut), theirs, deeper);
        self.ranker.history.pass_turn();
        let if_taken = -cut.deal().if_taken(their_net?);
        if !cut.is_loony() || if_taken < goal {
            return Ok(if_taken);
        }
        let own = Question { goal: cut.demand(goal).low, expected: theirs.expected.opposite(), ..theirs };
        let if_declined = -cut.deal().if_declined(self.settle(graph, Some(cut), own, deeper)?);
        Ok(if_taken.min(if_declined))
    }

    #[inline(always)]
    fn count_node(&mut self) -> Result<(), Unsolved> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(POLL) {
            let Shared { stop, nodes, bounds, over, .. } = self.shared;
            let nodes = nodes.fetch_add(POLL, Relaxed) + POLL;
            if over.load(Relaxed) || stop(Progress { nodes, bounds: *bounds }) {
                return Err(Unsolved::Stopped);
            }
        }
        Ok(())
    }
}
