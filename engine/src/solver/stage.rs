//! The changes to ever faster layouts, as a search goes down.

use fearless_simd::Simd;

use super::canonical;
use super::cuts::{Candidates, Cut};
use super::graph::Graph;
use super::key::{Key, Keys};
use super::layout::Layout;
use super::packed::{Packed, Rests};

/// A graph has one key in whatever layout. It shares it with none but its twin, or by chance.
pub trait Keyed<S: Simd>: Layout {
    fn key(&self, simd: S) -> Key;

    /// Sets the `keys` of the graphs that the candidates leave. It may keep those graphs in `rests`.
    fn keys_after(&self, simd: S, candidates: &Candidates, rests: &mut Rests, keys: &mut Keys);

    /// [`Layout::after`] for the candidate at `place`, with the help of what was kept.
    #[must_use]
    fn recall(&self, cut: Cut, place: usize, rests: &Rests) -> Self;
}

/// A layout that the search leaves as soon as a faster one can hold the graph.
pub trait Stage<S: Simd>: Keyed<S> {
    type Next: Stage<S>;

    fn shrunk(&self, simd: S) -> Option<Self::Next>;
}

impl<S: Simd> Keyed<S> for Graph {
    #[inline(always)]
    fn key(&self, simd: S) -> Key {
        match self.shrunk(simd) {
            Some(packed) => packed.key(simd),
            None => Key::alone(canonical::of_graph(self)),
        }
    }

    #[inline(always)]
    fn keys_after(&self, simd: S, candidates: &Candidates, _: &mut Rests, keys: &mut Keys) {
        for (place, &cut) in candidates.cuts().iter().enumerate() {
            Key { family: keys.families[place], stamp: keys.stamps[place] } = self.after(cut).key(simd);
        }
    }

    #[inline(always)]
    fn recall(&self, cut: Cut, _: usize, _: &Rests) -> Self {
        self.after(cut)
    }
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
