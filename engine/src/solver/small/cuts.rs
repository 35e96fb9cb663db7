//! The rules of [`crate::solver::cuts`], for all the links of a small graph at once.

use fearless_simd::{mask8x32, prelude::*};

use super::{NOWHERE, Small, by_junction, turned};
use crate::solver::cuts::{Candidates, Cut};
use crate::solver::graph::Link;
use crate::solver::layout::{Bits, Layout};

#[inline(always)]
pub fn list<S: Simd>(graph: &Small<S>, goal: i32, candidates: &mut Candidates) {
    let Small { to, lengths, .. } = *graph;
    let (owners, around, kinds) = (graph.owners(), by_junction(lengths), lengths.min(graph.all(3)));
    let is_three_way = by_junction(graph.ones(to.simd_eq(NOWHERE))).simd_eq(1);
    let joins_long = is_three_way & around.simd_ge(lengths + 2);
    let mut is_move = to.simd_ge(owners) & to.simd_lt(NOWHERE);
    // Of equal parallel edges the first counts as the shorter. These lanes look back when turned.
    for (by, looks_back) in [(1, 0x8888_8888), (2, 0xCCCC_CCCC), (3, 0xEEEE_EEEE)] {
        let is_longer =
            (lengths + graph.ones(mask8x32::from_bitmask(to.simd, looks_back))).simd_gt(turned(lengths, by));
        is_move &=
            !(to.simd_eq(turned(to, by)) & is_longer & (kinds.simd_eq(turned(kinds, by)) | joins_long));
    }
    let offers = (is_three_way & to.simd_eq(owners)).select(around - lengths + 1, lengths);
    let is_small_enough = offers.simd_lt(Cut::too_many_boxes(graph.boxes(), goal));

    candidates.start(&graph.isolated, graph.boxes(), goal);
    for lane in Bits((is_move & is_small_enough).to_bitmask() as u32) {
        let link = Link::new(usize::from(to[lane] / 4), lengths[lane]);
        candidates.push(Cut { link, from: lane as u8 / 4, boxes: offers[lane] });
    }
    let least_left_out = (is_move & !is_small_enough).select(offers, graph.all(u8::MAX)).reduce_min();
    candidates.leave_out(least_left_out, graph.boxes());
    candidates.finish(&graph.isolated, graph.boxes(), goal);
}
