//! The null-window search: can the player to move net at least a goal?

use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use fearless_simd::{Level, Simd, dispatch};

use super::graph::Graph;
use super::key::Hasher;
use super::layout::Layout;
use super::limits::{Progress, Stop, Unsolved};
use super::network::Network;
use super::order::{Listing, Move, Order};
use super::small::Small;
use super::table::{Bounds, Table};
use super::team::Claims;

/// Nodes between two looks at the stop signal.
const POLL: u64 = 256;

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

/// Bounds that tell whether the player to move nets `goal`, which has the parity of the boxes left.
pub fn run(shared: &Shared, graph: &Graph, goal: i32) -> Result<Bounds, Unsolved> {
    dispatch!(Level::new(), simd => Search::new(simd, shared).run(graph, goal))
}

/// One thread's search.
struct Search<'a, S: Simd> {
    simd: S,
    shared: &'a Shared<'a>,
    table: &'a Table,
    hasher: Hasher,
    order: Order<'a, S>,
    nodes: u64,
    /// The moves of every node on the path, so that a node allocates nothing.
    moves: Vec<Move>,
}

impl<'a, S: Simd> Search<'a, S> {
    fn new(simd: S, shared: &'a Shared<'a>) -> Self {
        Self {
            simd,
            shared,
            table: shared.table,
            hasher: Hasher::default(),
            order: Order::new(simd, shared.network),
            nodes: 0,
            moves: Vec::with_capacity(512),
        }
    }

    fn run(mut self, graph: &Graph, goal: i32) -> Result<Bounds, Unsolved> {
        let key = key_of(self.simd, &mut self.hasher, graph);
        let answer = self.settle(graph, key, recall(self.table, graph, key), goal);
        self.shared.nodes.fetch_add(self.nodes % POLL, Relaxed);
        self.shared.over.store(true, Relaxed);
        answer
    }

    /// Narrows `bounds` until they tell whether the player to move nets `goal`.
    #[inline(always)]
    fn settle(
        &mut self,
        graph: &impl Stage<S>,
        key: u64,
        bounds: Bounds,
        goal: i32,
    ) -> Result<Bounds, Unsolved> {
        if bounds.reaches(goal).is_some() {
            return Ok(bounds);
        }
        match graph.shrunk(self.simd) {
            Some(small) => self.expand(&small, key, bounds, goal),
            None => self.expand(graph, key, bounds, goal),
        }
    }

    /// All that this calls is inlined, so that it is compiled for the CPU's own instructions.
    fn expand(
        &mut self,
        graph: &impl Stage<S>,
        key: u64,
        bounds: Bounds,
        goal: i32,
    ) -> Result<Bounds, Unsolved> {
        self.simd.vectorize(
            #[inline(always)]
            || {
                let (nodes_before, first) = (self.nodes, self.moves.len());
                self.count_node()?;
                let net = self.best_move(graph, goal)?;
                self.moves.truncate(first);
                // A value has the parity of the goal, so a bound of the other parity can be rounded.
                let bounds = if net >= goal {
                    Bounds { low: net, ..bounds }
                } else {
                    Bounds { high: net - ((net ^ goal) & 1), ..bounds }
                };
                self.table.put(key, graph.boxes(), bounds, self.nodes - nodes_before);
                Ok(bounds)
            },
        )
    }

    /// What some move nets at least, if that reaches `goal`. Otherwise what every move nets at most.
    #[inline(always)]
    fn best_move(&mut self, graph: &impl Stage<S>, goal: i32) -> Result<i32, Unsolved> {
        let first = self.moves.len();
        let Listing { favourites, others: mut net } = self.order.list(graph, goal, &mut self.moves);
        // If any move works, a favourite mostly does, and the other graphs need never be made.
        for batch in [first..first + favourites, first + favourites..self.moves.len()] {
            let open = self.look_up(graph, goal, batch, &mut net);
            if net < goal {
                self.search_moves(graph, goal, open, &mut net)?;
            }
            if net >= goal {
                break;
            }
        }
        Ok(net)
    }

    /// Asks the table about a batch of moves before any is searched. Raises `net` for those that it
    /// settles, and returns the others.
    #[inline(always)]
    fn look_up(
        &mut self,
        graph: &impl Stage<S>,
        goal: i32,
        batch: Range<usize>,
        net: &mut i32,
    ) -> Range<usize> {
        let (moves, mut open) = (&mut self.moves[batch.clone()], 0);
        for next in moves.iter_mut() {
            let rest = graph.after(next.cut);
            (next.key, next.boxes) = (key_of(self.simd, &mut self.hasher, &rest), rest.boxes());
            self.table.prefetch(next.key);
        }
        for at in 0..moves.len() {
            let next = moves[at];
            let outcome = next.cut.outcome(self.table.get(next.key, next.boxes));
            *net = (*net).max(decisive(outcome, goal));
            moves[open] = next;
            open += usize::from(outcome.high >= goal);
        }
        batch.start..batch.start + open
    }

    /// Searches moves until one reaches `goal`, and raises `net` for each.
    #[inline(always)]
    fn search_moves(
        &mut self,
        graph: &impl Stage<S>,
        goal: i32,
        open: Range<usize>,
        net: &mut i32,
    ) -> Result<(), Unsolved> {
        let claims = self.shared.claims.as_ref().filter(|_| Claims::is_worth_sharing(graph));
        let mut put_off = 0;
        for at in open.clone() {
            if *net >= goal {
                break;
            }
            // Each thread leaves for last what another has begun.
            let mut claim = None;
            while let Some(claims) = claims.filter(|_| claim.is_none() && at + put_off < open.end) {
                claim = claims.take(self.moves[at].key);
                if claim.is_none() {
                    self.moves[at..open.end].rotate_left(1);
                    put_off += 1;
                }
            }
            *net = (*net).max(decisive(self.search_move(graph, self.moves[at], goal)?, goal));
        }
        Ok(())
    }

    /// Bounds on what a move nets that tell whether it reaches `goal`.
    #[inline(always)]
    fn search_move(
        &mut self,
        graph: &impl Stage<S>,
        Move { cut, key, .. }: Move,
        goal: i32,
    ) -> Result<Bounds, Unsolved> {
        let (rest, needed) = (graph.after(cut), cut.demand(goal));
        let mut bounds = recall(self.table, &rest, key);
        if bounds.high >= needed.low {
            bounds = self.settle(&rest, key, bounds, needed.high + 2)?;
        }
        if bounds.high <= needed.high {
            bounds = self.settle(&rest, key, bounds, needed.low)?;
        }
        Ok(cut.outcome(bounds))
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

/// The bound that tells most about whether `goal` is reached.
#[inline(always)]
fn decisive(bounds: Bounds, goal: i32) -> i32 {
    if bounds.high < goal { bounds.high } else { bounds.low }
}

/// What is known of a graph's value without a search.
pub fn known(table: &Table, graph: &Graph) -> Bounds {
    let key = dispatch!(Level::new(), simd => key_of(simd, &mut Hasher::default(), graph));
    recall(table, graph, key)
}

#[inline(always)]
fn recall(table: &Table, graph: &impl Layout, key: u64) -> Bounds {
    match graph.formula() {
        Some(value) => Bounds::exactly(value),
        None => table.get(key, graph.boxes()),
    }
}

/// A graph that is small enough always has its small key.
#[inline(always)]
fn key_of<S: Simd>(simd: S, hasher: &mut Hasher, graph: &impl Stage<S>) -> u64 {
    match graph.shrunk(simd) {
        Some(small) => small.key(hasher),
        None => graph.key(hasher),
    }
}

/// A layout that the search leaves as soon as a faster one can hold the graph.
trait Stage<S: Simd>: Layout {
    fn shrunk(&self, simd: S) -> Option<Small<S>>;
}

impl<S: Simd> Stage<S> for Graph {
    #[inline(always)]
    fn shrunk(&self, simd: S) -> Option<Small<S>> {
        Small::of(simd, self)
    }
}

impl<S: Simd> Stage<S> for Small<S> {
    #[inline(always)]
    fn shrunk(&self, _: S) -> Option<Self> {
        None
    }
}
