//! The null-window search: can the player to move net at least a goal?

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use arrayvec::ArrayVec;

use super::graph::{Cut, Graph, MAX_CUTS};
use super::key::Hasher;
use super::limits::{Progress, Stop, Unsolved};
use super::network::Network;
use super::table::{Bounds, Table};
use super::team::Claims;

/// Nodes between two looks at the stop signal.
const POLL: u64 = 256;

/// What a move needs of the position that it leaves: a value within these bounds.
///
/// The taker of `boxes` either takes all and moves on, or leaves `handout` of them and makes the
/// opener move on. The opener must reach the goal both ways.
pub fn demand(boxes: u8, handout: u8, goal: i32) -> Bounds {
    let (boxes, handout) = (i32::from(boxes), i32::from(handout));
    Bounds { low: if handout > 0 { goal + boxes - 2 * handout } else { i32::MIN }, high: -goal - boxes }
}

/// The moves that might reach `goal`. That leaves out most long chains: whoever is offered one
/// chooses who moves next, so the opener nets at most the handout less the chain.
pub fn candidates(graph: &Graph, goal: i32) -> ArrayVec<Cut, MAX_CUTS> {
    let mut cuts = graph.cuts();
    cuts.retain(|cut| {
        let needed = demand(cut.boxes, cut.handout, goal);
        needed.low <= needed.high && needed.high >= i32::from(cut.boxes) - graph.boxes()
    });
    cuts
}

/// What all threads of one search share.
pub struct Shared<'a> {
    pub table: &'a Table,
    pub network: &'a Network,
    pub stop: Stop<'a>,
    pub nodes: &'a AtomicU64,
    /// For [`Progress`] only.
    pub bounds: Bounds,
    /// Set by the first thread to finish or be stopped.
    pub over: AtomicBool,
    /// `None` with one thread.
    pub claims: Option<Claims>,
}

/// One thread's search.
pub struct Search<'a> {
    shared: &'a Shared<'a>,
    hasher: Hasher,
    nodes: u64,
    /// The open moves of every node on the path, so that a node allocates nothing.
    open: Vec<Open>,
}

/// A move that the table could not settle.
#[derive(Clone, Copy)]
struct Open {
    cut: Cut,
    key: u64,
    promise: f32,
}

impl<'a> Search<'a> {
    pub fn new(shared: &'a Shared<'a>) -> Self {
        Self { shared, hasher: Hasher::default(), nodes: 0, open: Vec::with_capacity(512) }
    }

    /// Whether the player to move nets at least `goal`, which has the parity of the boxes left.
    pub fn run(mut self, graph: &Graph, goal: i32) -> Result<bool, Unsolved> {
        let key = self.hasher.key(graph);
        let answer = self.reaches(graph, key, goal);
        self.shared.nodes.fetch_add(self.nodes % POLL, Relaxed);
        self.shared.over.store(true, Relaxed);
        answer
    }

    fn reaches(&mut self, graph: &Graph, key: u64, goal: i32) -> Result<bool, Unsolved> {
        let bounds = known(self.shared.table, graph, key);
        if let Some(answer) = bounds.reaches(goal) {
            return Ok(answer);
        }
        let (nodes_before, first) = (self.nodes, self.open.len());
        self.count_node()?;
        let reached = self.look_up_moves(graph, goal) || self.search_moves(graph, goal, first)?;
        self.open.truncate(first);
        self.shared.table.put(key, graph.boxes(), bounds.knowing(goal, reached), self.nodes - nodes_before);
        Ok(reached)
    }

    /// Asks the table about every move before any is searched, and lists those it cannot settle.
    fn look_up_moves(&mut self, graph: &Graph, goal: i32) -> bool {
        let cuts = candidates(graph, goal);
        let mut children = ArrayVec::<(u64, i32, Option<i32>), MAX_CUTS>::new();
        for &cut in &cuts {
            let rest = graph.after(cut);
            children.push((self.hasher.key(&rest), rest.boxes(), formula(&rest)));
        }
        // In a loop of their own, the table's cache misses overlap.
        for (&cut, &(key, boxes, value)) in cuts.iter().zip(&children) {
            let bounds = value.map_or_else(|| self.shared.table.get(key, boxes), Bounds::exactly);
            let needed = demand(cut.boxes, cut.handout, goal);
            if bounds.low >= needed.low && bounds.high <= needed.high {
                return true;
            }
            if bounds.high >= needed.low && bounds.low <= needed.high {
                self.open.push(Open { cut, key, promise: 0.0 });
            }
        }
        false
    }

    /// Searches the open moves from `first` on, the most promising first.
    fn search_moves(&mut self, graph: &Graph, goal: i32, first: usize) -> Result<bool, Unsolved> {
        let listed = self.open.len();
        if listed - first > 1 {
            let judge = self.shared.network.judge(graph, goal);
            self.open[first..].iter_mut().for_each(|open| open.promise = judge.promise(open.cut));
            self.open[first..].sort_unstable_by(|one, other| other.promise.total_cmp(&one.promise));
        }
        let claims = self.shared.claims.as_ref().filter(|_| Claims::is_worth_sharing(graph));
        let mut at = first;
        while let Some(&open) = self.open.get(at) {
            // All threads work on the first move. After it, each leaves for last what another has begun.
            let claim = claims.filter(|_| at > first && at < listed).map(|claims| claims.take(open.key));
            if matches!(claim, Some(None)) {
                self.open.push(open);
            } else if self.works(graph, open, goal)? {
                return Ok(true);
            }
            at += 1;
        }
        Ok(false)
    }

    fn works(&mut self, graph: &Graph, Open { cut, key, .. }: Open, goal: i32) -> Result<bool, Unsolved> {
        let (rest, needed) = (graph.after(cut), demand(cut.boxes, cut.handout, goal));
        Ok(!self.reaches(&rest, key, needed.high + 2)? && self.reaches(&rest, key, needed.low)?)
    }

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

/// What is known of a graph's value without a search.
pub fn known(table: &Table, graph: &Graph, key: u64) -> Bounds {
    formula(graph).map_or_else(|| table.get(key, graph.boxes()), Bounds::exactly)
}

fn formula(graph: &Graph) -> Option<i32> {
    if graph.junction_count() == 0 { graph.isolated.value(graph.boxes()) } else { None }
}
