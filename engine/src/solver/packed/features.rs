//! The network's features, for all the junctions of a packed graph at once.

use fearless_simd::{mask8x16, prelude::*};

use super::Packed;
use super::links::{GROUND, Links};
use crate::solver::features::{Features, LOOP_SORT};

#[inline(always)]
pub fn of<S: Simd, const SIZE: usize>(graph: &Packed<S, SIZE>, goal: i32) -> Features {
    let (links, Links { to, lines, simd }) = (&graph.links, graph.links);
    let zero = links.all(0);
    let (mut sorts, mut ends, mut spare) = ([zero; 4], zero, zero);
    for slot in 0..4 {
        let (is_grounded, beyond) = (to[slot].simd_eq(GROUND), lines[slot].saturating_sub(4));
        let sort = lines[slot].min(4) + is_grounded.select(links.all(4), zero);
        sorts[slot] = to[slot].simd_eq(links.numbers()).select(links.all(LOOP_SORT), sort);
        ends += lines[slot].min(1) + is_grounded.select(links.all(1), zero);
        spare += beyond + is_grounded.select(beyond, zero);
    }
    let (hundreds, units) = (sorts[0] * 10 + sorts[1], sorts[2] * 10 + sorts[3]);
    let codes: [usize; SIZE] =
        std::array::from_fn(|lane| 100 * usize::from(hundreds[lane]) + usize::from(units[lane]));
    let first_copy = mask8x16::from_bitmask(simd, (1 << SIZE) - 1);
    let (ends, spare) =
        (first_copy.select(ends, zero).reduce_sum(), first_copy.select(spare, zero).reduce_sum());
    Features::new(graph, goal, codes, usize::from(ends), usize::from(spare))
}
