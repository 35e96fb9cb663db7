//! The changes to ever faster layouts, as a search goes down.

use fearless_simd::Simd;

use crate::solver::graph::Graph;
use crate::solver::ordering::Featured;
use crate::solver::packed::{Keyed, Packed};

/// A layout that the search leaves as soon as a faster one can hold the graph.
pub trait Stage<S: Simd>: Keyed<S> + Featured {
    type Next: Stage<S>;

    fn shrunk(&self, simd: S) -> Option<Self::Next>;
}

impl<S: Simd> Stage<S> for Graph {
    type Next = Packed<S, 16>;

    #[inline(always)]
    fn shrunk(&self, simd: S) -> Option<Self::Next> {
        Packed::of(simd, self)
    }
}

impl<S: Simd> Stage<S> for Packed<S, 16> {
    type Next = Packed<S, 8>;

    #[inline(always)]
    fn shrunk(&self, _: S) -> Option<Self::Next> {
        self.narrowed()
    }
}

impl<S: Simd> Stage<S> for Packed<S, 8> {
    type Next = Packed<S, 4>;

    #[inline(always)]
    fn shrunk(&self, _: S) -> Option<Self::Next> {
        self.narrowed()
    }
}

impl<S: Simd> Stage<S> for Packed<S, 4> {
    type Next = Self;

    #[inline(always)]
    fn shrunk(&self, _: S) -> Option<Self> {
        None
    }
}
