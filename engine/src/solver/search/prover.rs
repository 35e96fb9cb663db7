//! Turns yes-or-no searches into values, and owns the table that they share.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use super::abdada;
use super::breadth::Breadth;
use super::children::Children;
use super::claims::Claims;
use super::null_window::{self, Shared};
use crate::solver::book;
use crate::solver::bounds::{Bounds, STEP, round_up};
use crate::solver::graph::{Candidates, Cut, Graph, Layout};
use crate::solver::limits::{Progress, Resources, Stop, Unsolved};
use crate::solver::ordering::{History, Network};
use crate::solver::table::Memory;

/// A smaller graph is solved before another thread has started.
const SHARED_JUNCTIONS: usize = 12;
/// A pass over even the smallest table is not worth making for fewer nodes.
const FEWEST_NODES_TO_AGE: u64 = 1 << 13;

pub struct Prover<'a> {
    resources: Resources,
    network: &'a Network,
    breadth: Breadth,
    pub uses_book: bool,
    memory: Memory,
    /// Kept from search to search, since a short one would take less time than to make it.
    path: Vec<Children>,
    nodes: AtomicU64,
    /// What `nodes` was when the table was last made or aged.
    nodes_at_ageing: u64,
}

impl<'a> Prover<'a> {
    pub fn new(resources: Resources, network: &'a Network) -> Self {
        Self {
            resources,
            network,
            breadth: Breadth::WHOLE,
            uses_book: false,
            memory: Memory::new(0),
            path: Vec::new(),
            nodes: AtomicU64::new(0),
            nodes_at_ageing: 0,
        }
    }

    /// Its answers are then guesses.
    pub(in crate::solver) fn with_breadth(self, breadth: Breadth) -> Self {
        Self { breadth, ..self }
    }

    /// Takes all its memory at once, so that no search has to start a larger table.
    #[must_use]
    pub fn with_whole_table(self) -> Self {
        Self { memory: Memory::new(self.resources.memory), ..self }
    }

    /// Knows just what `other` does, whose table has the same size.
    pub fn copy_table(&mut self, other: &Self) {
        self.memory.copy(&other.memory);
    }

    /// For the start of a new question. A costly proof keeps its place against cheap ones, so in time the proofs of
    /// past games would fill the table. Once enough has been stored to fill it, all lose that right.
    pub fn age_table(&mut self, graph: &Graph, stop: Stop) {
        let progress = Progress { nodes: self.nodes(), bounds: Bounds::widest(graph.boxes()) };
        let stored = progress.nodes - self.nodes_at_ageing;
        if stored >= FEWEST_NODES_TO_AGE.max(self.memory.capacity() as u64) {
            self.memory.age(|| stop(progress));
            self.nodes_at_ageing = progress.nodes;
        }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    pub fn known(&self, graph: &Graph) -> Bounds {
        let proved = null_window::known(self.memory.table(), graph);
        if self.uses_book { proved.and(book::bounds(graph)) } else { proved }
    }

    /// MTD(f): each search moves one of the bounds, until they meet. It starts from an even game, where most values lie.
    pub fn value(&mut self, graph: &Graph, stop: Stop) -> Result<i32, Unsolved> {
        let mut bounds = self.known(graph);
        let mut history = History::default();
        let even_game = round_up(0, graph.boxes());
        while bounds.low < bounds.high {
            let goal = even_game.clamp(bounds.low + STEP, bounds.high);
            bounds = bounds.and(self.search(graph, goal, bounds, &mut history, stop)?);
        }
        Ok(bounds.low)
    }

    pub fn reaches(&mut self, graph: &Graph, goal: i32, stop: Stop) -> Result<bool, Unsolved> {
        let goal = round_up(goal, graph.boxes());
        let bounds = self.known(graph);
        match bounds.reaches(goal) {
            Some(reaches) => Ok(reaches),
            None => Ok(self.search(graph, goal, bounds, &mut History::default(), stop)?.low >= goal),
        }
    }

    /// Whether `cut` nets at least `goal`, both if its boxes are all taken and if they are declined.
    pub fn cut_reaches(&mut self, graph: &Graph, cut: Cut, goal: i32, stop: Stop) -> Result<bool, Unsolved> {
        let rest = graph.after(cut);
        let needed = cut.demand(goal);
        Ok(!self.reaches(&rest, needed.high + 1, stop)?
            && (!cut.is_loony() || self.reaches(&rest, needed.low, stop)?))
    }

    fn search(
        &mut self,
        graph: &Graph,
        goal: i32,
        bounds: Bounds,
        history: &mut History,
        stop: Stop,
    ) -> Result<Bounds, Unsolved> {
        let progress = Progress { nodes: self.nodes(), bounds };
        // Many short searches in a row must obey a deadline too.
        if stop(progress) {
            return Err(Unsolved::Stopped);
        }
        self.grow_table(graph, || stop(progress));
        let can_share = !cfg!(target_family = "wasm") && graph.junction_count() >= SHARED_JUNCTIONS;
        let threads = if can_share { self.resources.threads.max(1) } else { 1 };
        let shared = Shared {
            table: self.memory.table(),
            network: self.network,
            breadth: self.breadth,
            stop,
            nodes: &self.nodes,
            bounds,
            over: AtomicBool::new(false),
            claims: (threads > 1).then(Claims::new),
        };
        abdada::run(&shared, threads, history, &mut self.path, graph, goal)
    }

    /// Starts a larger table, if the graph deserves one of twice the size.
    fn grow_table(&mut self, graph: &Graph, give_up: impl Fn() -> bool) {
        let bytes = fitting_bytes(graph).min(self.resources.memory);
        if bytes / 2 >= self.memory.bytes() {
            // The old table goes first, so that the two never add up.
            self.memory = Memory::new(0);
            self.memory = Memory::new(bytes);
            self.memory.take_pages(give_up);
            self.nodes_at_ageing = self.nodes();
        }
    }
}

/// The size of table that suits a graph. A small search is much faster in one that fits the CPU's cache.
fn fitting_bytes(graph: &Graph) -> usize {
    // Measured: a search's table doubles with every three more cuts or junctions.
    const SIZES_PER_BIT: usize = 3;
    const SIZE_OFFSET: usize = 20;
    /// A larger graph takes a second or more, and soon gets all the memory there is.
    const LARGE_SIZE: usize = 47;
    const FEWEST_BITS: usize = 14;
    let size = Candidates::for_any_goal(graph).cuts().len() + graph.junction_count();
    let bits = (size + SIZE_OFFSET) / SIZES_PER_BIT + size.saturating_sub(LARGE_SIZE);
    1usize.checked_shl(bits.max(FEWEST_BITS) as u32).unwrap_or(usize::MAX)
}
