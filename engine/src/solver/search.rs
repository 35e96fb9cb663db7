//! The null-window search: can the player to move net at least a goal?

use std::cmp::Reverse;
use std::hint::select_unpredictable;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use fearless_simd::{Level, Simd, dispatch};

use super::cuts::Cut;
use super::graph::Graph;
use super::habits::Habits;
use super::key::Hasher;
use super::layout::Layout;
use super::limits::{Progress, Stop, Unsolved};
use super::network::Network;
use super::order::{Listing, Move, Order};
use super::stage::{Stage, key_of};
use super::table::{Bounds, Table};
use super::team::Claims;

/// Nodes between two looks at the stop signal.
const POLL: u64 = 256;
/// With this many junctions, a better choice of move saves more than a look at the replies costs.
const FORESEEN_JUNCTIONS: usize = 9;
/// How many favourites get that look.
const FORESEEN_MOVES: usize = 6;
/// Favourites are looked up this many at a time, since one of the first mostly settles the matter.
const FEW: usize = 2;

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
pub fn run(shared: &Shared, habits: &mut Habits, graph: &Graph, goal: i32) -> Result<Bounds, Unsolved> {
    dispatch!(Level::new(), simd => Search::new(simd, shared, habits).run(graph, goal))
}

/// The move that tells most so far about a goal, and its [`decisive`] bound.
#[derive(Clone, Copy)]
struct Best {
    cut: Cut,
    net: i32,
}

impl Best {
    #[inline(always)]
    fn raise(&mut self, cut: Cut, net: i32) {
        *self = select_unpredictable(net > self.net, Self { cut, net }, *self);
    }
}

/// One thread's search.
struct Search<'a, S: Simd> {
    simd: S,
    shared: &'a Shared<'a>,
    table: &'a Table,
    hasher: Hasher,
    order: Order<'a, S>,
    habits: &'a mut Habits,
    nodes: u64,
    /// The moves of every node on the path, so that a node allocates nothing.
    moves: Vec<Move>,
}

impl<'a, S: Simd> Search<'a, S> {
    fn new(simd: S, shared: &'a Shared<'a>, habits: &'a mut Habits) -> Self {
        Self {
            simd,
            shared,
            table: shared.table,
            hasher: Hasher::default(),
            order: Order::new(simd, shared.network),
            habits,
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
        let Listing { favourites, others } = self.order.list(graph, goal, self.habits, &mut self.moves);
        let (rest, mut best) = (first + favourites, Best { cut: Cut::NONE, net: others });
        // If any move works, a favourite mostly does, and the other graphs need never be made.
        for (batch, are_favourites) in [(first..rest, true), (rest..self.moves.len(), false)] {
            let step = if are_favourites { FEW } else { usize::MAX };
            let open = self.look_up(graph, goal, batch, step, &mut best);
            if best.net < goal {
                if are_favourites && open.len() > 1 && graph.junction_count() >= FORESEEN_JUNCTIONS {
                    self.foresee(graph, goal, open.start..open.end.min(open.start + FORESEEN_MOVES));
                }
                self.search_moves(graph, goal, open, &mut best)?;
            }
            if best.net >= goal {
                break;
            }
        }
        if best.net >= goal && Habits::are_formed_in(graph) {
            for &Move { cut, .. } in &self.moves[first..] {
                self.habits.note(graph, cut, cut == best.cut);
            }
        }
        Ok(best.net)
    }

    /// Asks the table about a batch of moves, `step` at a time, until one reaches `goal`. Raises `best`
    /// for those that it settles, and returns the others.
    #[inline(always)]
    fn look_up(
        &mut self,
        graph: &impl Stage<S>,
        goal: i32,
        batch: Range<usize>,
        step: usize,
        best: &mut Best,
    ) -> Range<usize> {
        let (moves, mut open, mut done) = (&mut self.moves[batch.clone()], 0, 0usize);
        while done < moves.len() && best.net < goal {
            let some = done..moves.len().min(done.saturating_add(step));
            done = some.end;
            for next in &mut moves[some.clone()] {
                let rest = graph.after(next.cut);
                (next.key, next.boxes) = (key_of(self.simd, &mut self.hasher, &rest), rest.boxes() as i16);
                self.table.prefetch(next.key);
            }
            for at in some {
                let Move { cut, key, boxes, .. } = moves[at];
                let outcome = cut.outcome(self.table.get(key, boxes.into()));
                best.raise(cut, decisive(outcome, goal));
                moves.swap(open, at);
                open += usize::from(outcome.high >= goal);
            }
        }
        batch.start..batch.start + open
    }

    /// Puts first the moves whose replies the table has mostly refuted already: their proofs are half done.
    #[inline(never)]
    fn foresee(&mut self, graph: &impl Stage<S>, goal: i32, moves: Range<usize>) {
        self.simd.vectorize(
            #[inline(always)]
            || {
                for at in moves.clone() {
                    let cut = self.moves[at].cut;
                    let (rest, their_goal) = (graph.after(cut), cut.demand(goal).high + 2);
                    let replies = match rest.shrunk(self.simd) {
                        Some(small) => self.open_replies(&small, their_goal),
                        None => self.open_replies(&rest, their_goal),
                    };
                    self.moves[at].allow_for(replies);
                }
            },
        );
        self.moves[moves].sort_by_key(|next| Reverse(next.promise));
    }

    /// How many moves the table cannot tell about, or `None` if it knows one that reaches `goal`.
    #[inline(always)]
    fn open_replies(&mut self, graph: &impl Stage<S>, goal: i32) -> Option<usize> {
        let (first, mut best) = (self.moves.len(), Best { cut: Cut::NONE, net: i32::MIN });
        self.order.list_unranked(graph, goal, &mut self.moves);
        let open = self.look_up(graph, goal, first..self.moves.len(), usize::MAX, &mut best);
        self.moves.truncate(first);
        (best.net < goal).then_some(open.len())
    }

    /// Searches moves until one reaches `goal`, and raises `best` for each.
    #[inline(always)]
    fn search_moves(
        &mut self,
        graph: &impl Stage<S>,
        goal: i32,
        open: Range<usize>,
        best: &mut Best,
    ) -> Result<(), Unsolved> {
        let claims = self.shared.claims.as_ref().filter(|_| Claims::is_worth_sharing(graph));
        let mut put_off = 0;
        for at in open.clone() {
            if best.net >= goal {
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
            let next = self.moves[at];
            best.raise(next.cut, decisive(self.search_move(graph, next, goal)?, goal));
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
            self.habits.pass_turn();
            let taken = self.settle(&rest, key, bounds, needed.high + 2);
            self.habits.pass_turn();
            bounds = taken?;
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
