//! Which graphs some thread is searching now. A lost claim only means work done twice.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use crate::solver::graph::Layout;
use crate::solver::table::Key;

/// Far more than all threads hold at once, so that two claims seldom meet.
const SLOTS: usize = 1024;
/// Smaller graphs are solved faster than a claim travels between cores.
const CLAIMED_JUNCTIONS: usize = 10;

pub struct Claims([AtomicU64; SLOTS]);

/// Gives its graph up when dropped.
pub struct Claim<'a>(&'a AtomicU64);

impl Claims {
    pub fn new() -> Self {
        Self(bytemuck::Zeroable::zeroed())
    }

    pub fn are_worth_making(graph: &impl Layout) -> bool {
        graph.junction_count() >= CLAIMED_JUNCTIONS
    }

    /// Claims a graph's whole family, since the proof for one member often serves the others, unless another thread has.
    pub fn take(&self, Key { family, .. }: Key) -> Option<Claim<'_>> {
        let slot = &self.0[family as usize % SLOTS];
        (slot.swap(family, Relaxed) != family).then(|| Claim(slot))
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}
