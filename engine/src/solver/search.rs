//! The null-window search: can the player to move net at least a goal?

use std::cmp::Reverse;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use fearless_simd::{Level, Simd, dispatch};

use super::bounds::Bounds;
use super::graph::Graph;
use super::habits::Habits;
use super::layout::Layout;
use super::limits::{Progress, Stop, Unsolved};
use super::network::{Judge, Network, PROMISE_ONE};
use super::order::{self, Move};
use super::stage::{Keyed, Stage};
use super::survey::{Findings, Survey};
use super::table::Table;
use super::team::Claims;

/// Nodes between two looks at the stop signal.
const POLL: u64 = 256;
/// With fewer junctions, asking the network costs more than it saves.
const JUDGED_JUNCTIONS: usize = 4;
/// With this many, a better choice of move saves more than a look at the replies costs.
const FORESEEN_JUNCTIONS: usize = 9;
/// At most this many moves get that look.
const FORESEEN_MOVES: usize = 6;
/// They promise at most this much less than the best.
const FORESEEN_MARGIN: i32 = 2 * PROMISE_ONE;

/// What all threads of one search share.
pub struct Shared<'a> {
    pub table: Table<'a>,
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

/// One thread's search.
struct Search<'a, S: Simd> {
    simd: S,
    shared: &'a Shared<'a>,
    survey: Survey,
    judge: Judge<'a, S>,
    habits: &'a mut Habits,
    nodes: u64,
    /// The open moves of every node on the path, so that a node allocates nothing.
    moves: Vec<Move>,
}

impl<'a, S: Simd> Search<'a, S> {
    fn new(simd: S, shared: &'a Shared<'a>, habits: &'a mut Habits) -> Self {
        Self {
            simd,
            shared,
            survey: Survey::default(),
            judge: Judge::new(simd, shared.network),
            habits,
            nodes: 0,
            moves: Vec::with_capacity(512),
        }
    }

    fn run(mut self, graph: &Graph, goal: i32) -> Result<Bounds, Unsolved> {
        let key = graph.key(self.simd);
        let answer = self.settle(graph, key, recall(self.shared.table, graph, key), goal);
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
                let net = self.best_move(graph, key, goal)?;
                self.moves.truncate(first);
                // A value has the parity of the goal, so a bound of the other parity can be rounded.
                let bounds = if net >= goal {
                    Bounds { low: net, ..bounds }
                } else {
                    Bounds { high: net - ((net ^ goal) & 1), ..bounds }
                };
                self.shared.table.put(key, bounds, self.nodes - nodes_before);
                Ok(bounds)
            },
        )
    }

    /// What some move nets at least, if that reaches `goal`. Otherwise what every move nets at most.
    #[inline(always)]
    fn best_move(&mut self, graph: &impl Stage<S>, key: u64, goal: i32) -> Result<i32, Unsolved> {
        let Findings { net, cut, mut open } =
            self.survey.take(self.simd, self.shared.table, graph, key, goal);
        if net >= goal {
            self.habits.note(graph, self.survey.candidates.cuts().iter().copied(), cut);
            return Ok(net);
        }
        let first = self.moves.len();
        while open != 0 {
            let at = open.trailing_zeros() as usize;
            self.moves.push(Move::new(self.survey.candidates.padded()[at], self.survey.keys[at]));
            open &= open - 1;
        }
        let open = first..self.moves.len();
        if open.len() > 1 && graph.junction_count() >= JUDGED_JUNCTIONS {
            self.rank(graph, goal, open.clone());
        }
        Ok(net.max(self.search_moves(graph, goal, open)?))
    }

    #[inline(always)]
    fn rank(&mut self, graph: &impl Stage<S>, goal: i32, open: Range<usize>) {
        let features = graph.features(goal);
        self.judge.study(graph, &features);
        for Move { cut, promise, .. } in &mut self.moves[open.clone()] {
            *promise = self.judge.promise(features.of_move(graph, *cut)) + self.habits.promise(graph, *cut);
        }
        if graph.junction_count() >= FORESEEN_JUNCTIONS {
            self.foresee(graph, goal, open);
        }
    }

    /// Puts first the favourites whose replies the table has mostly refuted already: their proofs are half done.
    #[inline(never)]
    fn foresee(&mut self, graph: &impl Stage<S>, goal: i32, open: Range<usize>) {
        let (simd, table, moves) = (self.simd, self.shared.table, &mut self.moves[open]);
        moves.sort_by_key(|next| Reverse(next.promise));
        let least = moves[0].promise - FORESEEN_MARGIN;
        let favourites = moves.partition_point(|next| next.promise > least).min(FORESEEN_MOVES);
        if favourites < 2 {
            return;
        }
        simd.vectorize(
            #[inline(always)]
            || {
                for next in &mut moves[..favourites] {
                    let (rest, their_goal) = (graph.after(next.cut), next.cut.demand(goal).high + 2);
                    let replies = match rest.shrunk(simd) {
                        Some(small) => self.survey.take(simd, table, &small, next.key, their_goal),
                        None => self.survey.take(simd, table, &rest, next.key, their_goal),
                    };
                    next.allow_for((replies.net < their_goal).then_some(replies.open.count_ones()));
                }
            },
        );
    }

    /// Searches moves until one reaches `goal`, and answers as [`Self::best_move`] does.
    #[inline(always)]
    fn search_moves(
        &mut self,
        graph: &impl Stage<S>,
        goal: i32,
        open: Range<usize>,
    ) -> Result<i32, Unsolved> {
        let claims = self.shared.claims.as_ref().filter(|_| Claims::is_worth_sharing(graph));
        let (mut at, mut at_most) = (open.start, i32::MIN);
        while at < open.end {
            let next = order::choose(&mut self.moves[at..open.end]);
            // Each thread leaves for last what another has begun.
            let claim = claims.filter(|_| !next.is_put_off()).map(|claims| claims.take(next.key));
            if matches!(claim, Some(None)) {
                self.moves[at].put_off();
                continue;
            }
            let outcome = self.search_move(graph, next, goal)?;
            if outcome.low >= goal {
                self.habits.note(graph, self.moves[open].iter().map(|other| other.cut), next.cut);
                return Ok(outcome.low);
            }
            (at, at_most) = (at + 1, at_most.max(outcome.high));
        }
        Ok(at_most)
    }

    /// Bounds on what a move nets that tell whether it reaches `goal`.
    #[inline(always)]
    fn search_move(
        &mut self,
        graph: &impl Stage<S>,
        Move { cut, key, .. }: Move,
        goal: i32,
    ) -> Result<Bounds, Unsolved> {
        // The moves before it may have settled it.
        let known = self.shared.table.get(key).bounds(goal + i32::from(cut.boxes));
        if cut.outcome(known).reaches(goal).is_some() {
            return Ok(cut.outcome(known));
        }
        let (rest, needed) = (graph.after(cut), cut.demand(goal));
        let mut bounds = plain_bounds(&rest).and(known);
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

/// What is known of a graph's value without a search.
pub fn known(table: Table, graph: &Graph) -> Bounds {
    recall(table, graph, dispatch!(Level::new(), simd => graph.key(simd)))
}

fn recall(table: Table, graph: &Graph, key: u64) -> Bounds {
    plain_bounds(graph).and(table.get(key).bounds(graph.boxes()))
}

/// What is known without the table.
#[inline(always)]
fn plain_bounds(graph: &impl Layout) -> Bounds {
    graph.formula().map_or(Bounds::widest(graph.boxes()), Bounds::exactly)
}
