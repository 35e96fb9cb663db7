//! The network's features, for all the junctions of a packed graph at once.

use fearless_simd::{mask8x16, prelude::*, u8x16};

use super::Packed;
use super::lanes::less;
use super::links::Links;
use crate::solver::features::{Features, LOOP_SORT, Sketch};

const GROUND: u8 = crate::solver::graph::GROUND as u8;

#[inline(always)]
pub fn of<S: Simd, const SIZE: usize>(graph: &Packed<S, SIZE>, goal: i32) -> Features {
    let (links, to, Links { lines, simd, .. }) = (&graph.links, graph.links.ends(), graph.links);
    let zero = links.all(0);
    let (mut sorts, mut kinds, mut ends, mut spare) = ([zero; 4], [zero; 4], zero, zero);
    for slot in 0..4 {
        let (is_grounded, beyond) =
            (to[slot].simd_eq(GROUND) & !links.is_missing(slot), lines[slot].saturating_sub(4));
        let sort = lines[slot].min(4) + is_grounded.select(links.all(4), zero);
        sorts[slot] = to[slot].simd_eq(links.lanes()).select(links.all(LOOP_SORT), sort);
        kinds[slot] = lines[slot].saturating_sub(1).min(3);
        ends += lines[slot].min(1) + is_grounded.select(links.all(1), zero);
        spare += beyond + is_grounded.select(beyond, zero);
    }
    let mut doubled = links.all(u8::MAX);
    for [one, other] in [[0, 1], [0, 2], [0, 3], [1, 2], [1, 3], [2, 3]] {
        let are_parallel = to[one].simd_eq(to[other]) & less(to[one], links.all(GROUND));
        doubled = doubled.min(are_parallel.select(to[one], doubled));
    }
    let (hundreds, units) = (sorts[0] * 10 + sorts[1], sorts[2] * 10 + sorts[3]);
    let first_copy = mask8x16::from_bitmask(simd, (1 << SIZE) - 1);
    let total = |bytes: u8x16<S>| usize::from(first_copy.select(bytes, zero).reduce_sum());
    let first = |bytes: u8x16<S>| -> [u8; SIZE] { std::array::from_fn(|lane| bytes[lane]) };
    let sketch = Sketch {
        to: to.map(first),
        kinds: kinds.map(first),
        codes: std::array::from_fn(|lane| 100 * u16::from(hundreds[lane]) + u16::from(units[lane])),
        doubled: first(doubled),
        ends: total(ends),
        spare: total(spare),
    };
    Features::new(graph, goal, sketch)
}
