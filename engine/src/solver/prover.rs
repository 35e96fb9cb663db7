//! Turns yes-or-no searches into values, and owns the table that they share.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::book;
use super::bounds::Bounds;
use super::cuts::{Candidates, Cut};
use super::graph::Graph;
use super::habits::Habits;
use super::layout::Layout;
use super::limits::{Progress, Resources, Stop, Unsolved};
use super::network::Network;
use super::search::{self, Shared};
use super::survey::Survey;
use super::table::Room;
use super::team::{self, Claims};

pub struct Prover<'a> {
    resources: Resources,
    network: &'a Network,
    pub uses_book: bool,
    room: Room,
    /// Kept from search to search, since a short one would take less time than to make them.
    surveys: Vec<Survey>,
    nodes: AtomicU64,
}

impl<'a> Prover<'a> {
    pub fn new(resources: Resources, network: &'a Network) -> Self {
        Self {
            resources,
            network,
            uses_book: false,
            room: Room::new(0),
            surveys: Vec::new(),
            nodes: AtomicU64::new(0),
        }
    }

    /// Takes all its memory at once, so that no search has to start a larger table.
    #[must_use]
    pub fn with_whole_table(self) -> Self {
        Self { room: Room::new(self.resources.memory), ..self }
    }

    /// Knows just what `other` does, whose table has the same size.
    pub fn copy_table(&mut self, other: &Self) {
        self.room.table().copy(other.room.table());
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    pub fn known(&self, graph: &Graph) -> Bounds {
        let proved = search::known(self.room.table(), graph);
        if self.uses_book { proved.and(book::bounds(graph)) } else { proved }
    }

    /// Closes in on the value from an even game, where most values lie.
    pub fn value(&mut self, graph: &Graph, stop: Stop) -> Result<i32, Unsolved> {
        let (mut bounds, mut habits) = (self.known(graph), Habits::default());
        while bounds.low < bounds.high {
            let goal = (graph.boxes() % 2).clamp(bounds.low + 2, bounds.high);
            bounds = bounds.and(self.search(graph, goal, bounds, &mut habits, stop)?);
        }
        Ok(bounds.low)
    }

    pub fn reaches(&mut self, graph: &Graph, goal: i32, stop: Stop) -> Result<bool, Unsolved> {
        // A value has the parity of the boxes left, so a goal of the other parity is the next one up.
        let (goal, bounds) = (goal + (goal + graph.boxes()).rem_euclid(2), self.known(graph));
        bounds.reaches(goal).map_or_else(
            || Ok(self.search(graph, goal, bounds, &mut Habits::default(), stop)?.low >= goal),
            Ok,
        )
    }

    /// Whether `cut` nets at least `goal`, both if its boxes are all taken and if they are declined.
    pub fn cut_reaches(&mut self, graph: &Graph, cut: Cut, goal: i32, stop: Stop) -> Result<bool, Unsolved> {
        let (rest, needed) = (graph.after(cut), cut.demand(goal));
        Ok(!self.reaches(&rest, needed.high + 1, stop)?
            && (cut.handout() == 0 || self.reaches(&rest, needed.low, stop)?))
    }

    fn search(
        &mut self,
        graph: &Graph,
        goal: i32,
        bounds: Bounds,
        habits: &mut Habits,
        stop: Stop,
    ) -> Result<Bounds, Unsolved> {
        let progress = Progress { nodes: self.nodes(), bounds };
        // Many short searches in a row must obey a deadline too.
        if stop(progress) {
            return Err(Unsolved::Stopped);
        }
        self.make_room(graph, || stop(progress));
        let can_share = !cfg!(target_family = "wasm") && graph.junction_count() >= 12;
        let threads = if can_share { self.resources.threads.max(1) } else { 1 };
        let shared = Shared {
            table: self.room.table(),
            network: self.network,
            stop,
            nodes: &self.nodes,
            bounds,
            over: AtomicBool::new(false),
            claims: (threads > 1).then(Claims::new),
        };
        team::run(&shared, threads, habits, &mut self.surveys, graph, goal)
    }

    /// Sizes the table for the graph: a small search is much faster in a table that fits the cache.
    fn make_room(&mut self, graph: &Graph, give_up: impl Fn() -> bool) {
        let size = Candidates::of(graph, -graph.boxes()).cuts().len() + graph.junction_count();
        // Fitted to searches of up to a second. Longer ones soon get all the memory there is.
        let bits = (size + 20) / 3 + size.saturating_sub(47);
        let bytes = 1usize.checked_shl(bits.max(14) as u32).unwrap_or(usize::MAX).min(self.resources.memory);
        if bytes / 2 >= self.room.bytes() {
            // The old table goes first, so that the two never add up.
            self.room = Room::new(0);
            self.room = Room::new(bytes);
            self.room.take_pages(give_up);
        }
    }
}
