//! The change from the plain layout to the small one, as a search goes down.

use fearless_simd::Simd;

use super::graph::Graph;
use super::key::Hasher;
use super::layout::Layout;
use super::small::Small;

/// A graph that is small enough always has its small key.
#[inline(always)]
pub fn key_of<S: Simd>(simd: S, hasher: &mut Hasher, graph: &impl Stage<S>) -> u64 {
    match graph.shrunk(simd) {
        Some(small) => small.key(hasher),
        None => graph.key(hasher),
    }
}

/// A layout that the search leaves as soon as a faster one can hold the graph.
pub trait Stage<S: Simd>: Layout {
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
