//! A graph's key for the table. One that is too large to be packed has only its canonical hash, and no family.

use fearless_simd::Simd;

use super::{Packed, Rests};
use crate::solver::graph::{Candidates, Cut, Graph, Layout, canonical};
use crate::solver::table::{Key, Keys};

/// A graph has one key in whatever layout. It shares it with none but its twin, or by chance.
pub trait Keyed<S: Simd>: Layout {
    fn key(&self, simd: S) -> Key;

    /// Sets the `keys` of the graphs that the candidates leave. It may keep those graphs in `rests`.
    fn keys_after(&self, simd: S, candidates: &Candidates, rests: &mut Rests, keys: &mut Keys);

    /// [`Layout::after`] for the candidate at `place`, with the help of what was kept.
    #[must_use]
    fn recall(&self, cut: Cut, place: usize, rests: &Rests) -> Self;
}

impl<S: Simd> Keyed<S> for Graph {
    #[inline(always)]
    fn key(&self, simd: S) -> Key {
        match Packed::of(simd, self) {
            Some(packed) => packed.key(simd),
            None => Key::alone(canonical::hash(self)),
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
