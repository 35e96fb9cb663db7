//! Several threads on one search.
//!
//! All run the same search over one table. They spread out because each puts off the moves that
//! another has claimed, and finds them answered in the table when it comes back to them.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread;

use super::bounds::Bounds;
use super::graph::Graph;
use super::habits::Habits;
use super::key::Key;
use super::layout::Layout;
use super::limits::Unsolved;
use super::search::{self, Shared};
use super::survey::Survey;

/// The positions that some thread is searching now. A lost claim only means work done twice.
pub struct Claims([AtomicU64; 1024]);

/// Gives its position up when dropped.
pub struct Claim<'a>(&'a AtomicU64);

impl Claims {
    pub fn new() -> Self {
        Self(bytemuck::Zeroable::zeroed())
    }

    /// Smaller graphs are solved faster than a claim travels between cores.
    pub fn is_worth_sharing(graph: &impl Layout) -> bool {
        graph.junction_count() >= 10
    }

    /// Claims a position, unless another thread has.
    pub fn take(&self, key: Key) -> Option<Claim<'_>> {
        // The proof for one member of a family often serves the others too.
        let key = key.family;
        let slot = &self.0[key as usize % self.0.len()];
        (slot.swap(key, Relaxed) != key).then(|| Claim(slot))
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}

/// Runs the search on `threads` threads, and returns the first answer.
pub fn run(
    shared: &Shared,
    threads: usize,
    habits: &mut Habits,
    surveys: &mut Vec<Survey>,
    graph: &Graph,
    goal: i32,
) -> Result<Bounds, Unsolved> {
    if threads == 1 {
        return search::run(shared, habits, surveys, graph, goal);
    }
    thread::scope(|scope| {
        let help = |mut habits: Habits| {
            let search = move || search::run(shared, &mut habits, &mut Vec::new(), graph, goal);
            thread::Builder::new().spawn_scoped(scope, search)
        };
        // If the system refuses a thread, the others do its share.
        let helpers: Vec<_> = (1..threads).filter_map(|_| help(habits.clone()).ok()).collect();
        let own = search::run(shared, habits, surveys, graph, goal);
        helpers.into_iter().filter_map(|helper| helper.join().ok()).fold(own, Result::or)
    })
}
