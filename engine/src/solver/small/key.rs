//! The key of a small graph, the same for most graphs that differ only in how junctions are numbered.
//!
//! The junctions are ranked by the lengths of their links, and the key hashes every link with the
//! ranks at its ends. No two junctions share a rank, so those links describe the graph completely.

use fearless_simd::{prelude::*, u8x32, u16x16, u32x8, u32x16};

use super::{GROUND, NOWHERE, Small, by_junction};
use crate::solver::key::mix;

#[inline(always)]
pub fn of<S: Simd>(graph: &Small<S>) -> u64 {
    let (ranks, is_missing) = (ranks(graph), graph.to.simd_eq(NOWHERE));
    let ends = is_missing.select(graph.all(0), ranks << 4 | ranks.swizzle_dyn_precise(graph.to));
    let (low, high) = ends.interleave(graph.lengths);
    let links: u32x16<S> = low.combine(high).bitcast();
    // A missing link is 0, and stays 0.
    let firsts = [
        stir(stir(links & 0xFFFF, 0x9E37_79B1), 0x85EB_CA6B),
        stir(stir(links >> 16, 0x9E37_79B1), 0x85EB_CA6B),
    ];
    let seconds = stir(firsts[0], 0xC2B2_AE35) + stir(firsts[1], 0xC2B2_AE35);
    let edges = u64::from((firsts[0] + firsts[1]).reduce_sum()) << 32 | u64::from(seconds.reduce_sum());
    mix(edges.wrapping_add(graph.isolated.key()))
}

/// In each lane, its junction's rank from 1 to 8. Junctions that are gone come last.
#[inline(always)]
fn ranks<S: Simd>(graph: &Small<S>) -> u8x32<S> {
    let simd = graph.to.simd;
    let sorts = graph.lengths
        + graph.lengths
        + graph.ones(graph.to.simd_eq(GROUND))
        + graph.ones(graph.to.simd_lt(NOWHERE));
    // Sums of powers tell most sets of four sorts apart, in whatever order they stand.
    let pairs: u16x16<S> = sorts.bitcast();
    let (even, odd) = (pairs & 0xFF, pairs >> 8);
    let cubes: u32x8<S> = (even * even * (even + 37) + odd * odd * (odd + 37)).bitcast();
    let sums: u32x8<S> = by_junction(sorts).bitcast();
    let numbers = u32x8::from_slice(simd, &[0, 1, 2, 3, 4, 5, 6, 7]);
    let labels = (cubes + (cubes << 16)) & 0xFFFF_0000 | sums & 0xFF00 | numbers;
    let (mut ranks, mut others) = (u32x8::splat(simd, 0x0101_0101), labels);
    for _ in 1..8 {
        others = others.rotate_elements_left::<1>();
        ranks = others.simd_gt(labels).select(ranks + 0x0101_0101, ranks);
    }
    ranks.bitcast()
}

#[inline(always)]
fn stir<S: Simd>(words: u32x16<S>, factor: u32) -> u32x16<S> {
    let product = words * factor;
    product ^ product >> 15
}
