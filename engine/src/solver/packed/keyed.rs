//! A graph's key for the table. One that is too large to be packed has only its canonical hash, and no family.

use fearless_simd::Simd;

use super::Packed;
use crate::solver::graph::{Candidates, Graph, Layout, canonical};
use crate::solver::table::{Key, Keys};

/// A graph has one key in whatever layout. It shares it with none but its twin, or by chance.
pub trait Keyed<S: Simd>: Layout {
    fn key(&self, simd: S) -> Key;

    /// Sets the `keys` of the graphs that the candidates leave.
    fn keys_after(&self, simd: S, candidates: &Candidates, keys: &mut Keys);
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
    fn keys_after(&self, simd: S, candidates: &Candidates, keys: &mut Keys) {
        for (place, &cut) in candidates.cuts().iter().enumerate() {
            Key { family: keys.families[place], stamp: keys.stamps[place] } = self.after(cut).key(simd);
        }
    }
}
