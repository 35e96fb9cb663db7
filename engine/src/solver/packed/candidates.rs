//! The plain graph's listing of cuts, for all the links of four junctions at once.

use fearless_simd::prelude::*;
use fearless_simd::{mask8x16, u8x16, u16x8};

use super::Packed;
use super::lanes::{BLOCK, Patterns, less};
use super::links::LONG_LINES;
use crate::solver::graph::{Candidates, Cut, ENDLESS, Layout, SLOTS};

/// A block holds the links of this many junctions, side by side.
const JUNCTIONS: usize = BLOCK / SLOTS;
const CUT_BYTES: usize = size_of::<Cut>();

const _: () = assert!(
    matches!([Cut::LENGTH_BYTE, Cut::TO_BYTE, Cut::FROM_BYTE, Cut::BOXES_BYTE], [0, 1, 2, 3]),
    "cuts are put together from their bytes in this order"
);

/// For each set of a junction's slots, the bytes of their cuts, moved to the front.
static FRONTS: [[u8; BLOCK]; 1 << SLOTS] =
    tabulate!(1 << SLOTS, [0; BLOCK], |slots| tabulate!(BLOCK, 0, |byte| {
        let mut later = slots;
        let mut passed = 0;
        while passed < byte / CUT_BYTES {
            later &= later.wrapping_sub(1);
            passed += 1;
        }
        (later.trailing_zeros() as usize % SLOTS * CUT_BYTES + byte % CUT_BYTES) as u8
    }));

#[inline(always)]
pub fn list<S: Simd, const SIZE: usize>(graph: &Packed<S, SIZE>, goal: i32, candidates: &mut Candidates) {
    let links = &graph.links;
    let [to, lines] = [interleaved(links.ends()), interleaved(links.lines)];
    let mut listing = candidates.start(graph.boxes(), goal);
    let mut left_out = links.all(ENDLESS);
    for block in 0..SIZE / JUNCTIONS {
        let from = links.pattern(&tabulate!(BLOCK, 0, |lane| (JUNCTIONS * block + lane / SLOTS) as u8));
        let [to, lines] = [to[block], lines[block]];
        let (is_cut, boxes) = cuts(from, to, lines);
        let is_candidate = is_cut & less(boxes, links.all(listing.too_long));
        left_out = left_out.min((is_cut & !is_candidate).select(boxes, left_out));
        let chosen = is_candidate.to_bitmask() as usize;
        for (junction, cuts) in interleaved([lines - 1, to, from, boxes]).into_iter().enumerate() {
            let slots = (chosen >> (SLOTS * junction)) % FRONTS.len();
            let cuts: [Cut; SLOTS] =
                bytemuck::cast(cuts.swizzle_dyn(links.pattern(&FRONTS[slots])).to_array());
            listing.add(cuts, slots.count_ones() as usize);
        }
    }
    listing.shortest_left_out = left_out.reduce_min();
    listing.finish(&graph.isolated);
}

/// With each junction's links side by side: which of them are worth cutting, and how many boxes those offer.
#[inline(always)]
fn cuts<S: Simd>(from: u8x16<S>, to: u8x16<S>, lines: u8x16<S>) -> (mask8x16<S>, u8x16<S>) {
    let all = |byte: u8| u8x16::splat(to.simd, byte);
    let pattern = |block: &[u8; BLOCK]| u8x16::from_slice(to.simd, block);
    let beside = |bytes: u8x16<S>, by: usize| bytes.swizzle_dyn(pattern(&Patterns::<SLOTS>::TURNS[by]));
    let last_slots = pattern(&Patterns::<SLOTS>::STARTS) + (SLOTS as u8 - 1);
    let is_three_way = lines.swizzle_dyn(last_slots).simd_eq(0);
    let others = beside(lines, 1) + beside(lines, 2) + beside(lines, 3);
    let joins_long = is_three_way & others.min(LONG_LINES).simd_eq(LONG_LINES);
    // A parallel link is as good if it is shorter, but has this many lines. Of equal ones the first is kept.
    let enough = joins_long.select(all(1), lines.min(LONG_LINES));
    let mut is_cut = less(all(0), lines) & !less(to, from);
    for by in 1..SLOTS {
        let is_shorter = less(beside(lines, by), lines + pattern(&Patterns::<SLOTS>::WRAPS[by]));
        is_cut &= !(beside(to, by).simd_eq(to) & is_shorter & !less(beside(lines, by), enough));
    }
    let has_stalk = is_three_way & to.simd_eq(from);
    (is_cut, has_stalk.select(others, lines) - 1)
}

/// The first lane of each of the four, then the second of each, and so on.
#[inline(always)]
fn interleaved<S: Simd>([a, b, c, d]: [u8x16<S>; 4]) -> [u8x16<S>; 4] {
    let ((ab_low, ab_high), (cd_low, cd_high)) = (a.interleave(b), c.interleave(d));
    let (first, second) = ab_low.bitcast::<u16x8<S>>().interleave(cd_low.bitcast::<u16x8<S>>());
    let (third, fourth) = ab_high.bitcast::<u16x8<S>>().interleave(cd_high.bitcast::<u16x8<S>>());
    [first.bitcast(), second.bitcast(), third.bitcast(), fourth.bitcast()]
}
