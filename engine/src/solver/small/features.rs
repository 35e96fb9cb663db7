//! The network's features, for all the links of a small graph at once.

use fearless_simd::{prelude::*, u32x8};

use super::{GROUND, NOWHERE, Small};
use crate::solver::features::{Features, LOOP_SORT};

#[inline(always)]
pub fn of<S: Simd>(graph: &Small<S>, goal: i32) -> Features {
    let Small { to, lengths, .. } = *graph;
    let (is_there, is_grounded) = (graph.ones(to.simd_lt(NOWHERE)), to.simd_eq(GROUND));
    let kinds = lengths.min(graph.all(3));
    let sorts = is_there + kinds + (graph.ones(is_grounded) << 2);
    let digits: u32x8<S> = to.simd_eq(graph.owners()).select(graph.all(LOOP_SORT), sorts).bitcast();
    let pairs = (digits & 0x00FF_00FF) * 10 + (digits >> 8 & 0x00FF_00FF);
    let codes = (pairs & 0xFFFF) * 100 + (pairs >> 16);
    let ends = (is_there + graph.ones(is_grounded)).reduce_sum();
    let spare = (lengths - kinds + is_grounded.select(lengths - kinds, graph.all(0))).reduce_sum();
    Features::new(graph, goal, codes.as_slice(), usize::from(ends), usize::from(spare))
}
