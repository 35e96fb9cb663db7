//! The rules of [`crate::solver::cuts`], for all the links of four junctions at once.

use fearless_simd::{mask8x16, prelude::*, u8x16, u16x8};

use super::Packed;
use super::lanes::{BLOCK, Patterns, less};
use crate::solver::cuts::{Candidates, Cut};
use crate::solver::layout::Layout;

/// For each set of a junction's slots, the bytes of their cuts, moved to the front.
static FRONTS: [[u8; BLOCK]; 16] = tabulate!(16, [0; BLOCK], |slots| tabulate!(BLOCK, 0, |byte| {
    let (mut later, mut passed) = (slots as u8, 0);
    while passed < byte / 4 {
        (later, passed) = (later & later.wrapping_sub(1), passed + 1);
    }
    later.trailing_zeros() as u8 % 4 * 4 + byte as u8 % 4
}));

#[inline(always)]
pub fn list<S: Simd, const SIZE: usize>(graph: &Packed<S, SIZE>, goal: i32, candidates: &mut Candidates) {
    let (links, mut listing) = (&graph.links, candidates.start(graph.boxes(), goal));
    let (to, lines, mut left_out) =
        (interleaved(links.ends()), interleaved(links.lines), links.all(Cut::NEVER));
    for block in 0..SIZE / 4 {
        let from = links.pattern(&tabulate!(BLOCK, 0, |lane| (4 * block + lane / 4) as u8));
        let (to, lines) = (to[block], lines[block]);
        let (is_move, offers) = moves(from, to, lines);
        let is_candidate = is_move & less(offers, links.all(listing.too_many));
        left_out = left_out.min((is_move & !is_candidate).select(offers, left_out));
        let chosen = is_candidate.to_bitmask() as usize;
        for (junction, cuts) in interleaved([lines - 1, to, from, offers]).into_iter().enumerate() {
            let slots = chosen >> (4 * junction) & 15;
            let cuts: [Cut; 4] = bytemuck::cast(cuts.swizzle_dyn(links.pattern(&FRONTS[slots])).to_array());
            listing.add(cuts, slots.count_ones() as usize);
        }
    }
    listing.least_left_out = left_out.reduce_min();
    listing.finish(&graph.isolated);
}

/// With each junction's four links side by side: which of them are moves, and how many boxes those offer.
#[inline(always)]
fn moves<S: Simd>(from: u8x16<S>, to: u8x16<S>, lines: u8x16<S>) -> (mask8x16<S>, u8x16<S>) {
    let all = |byte: u8| u8x16::splat(to.simd, byte);
    let pattern = |block: &[u8; BLOCK]| u8x16::from_slice(to.simd, block);
    let beside = |bytes: u8x16<S>, by: usize| bytes.swizzle_dyn(pattern(&Patterns::<4>::TURNS[by]));
    let is_three_way = lines.swizzle_dyn(pattern(&Patterns::<4>::STARTS) + 3).simd_eq(0);
    let others = beside(lines, 1) + beside(lines, 2) + beside(lines, 3);
    let joins_long = is_three_way & others.min(4).simd_eq(4);
    // A parallel link is as good if it is shorter, but has this many lines. Of equal ones the first is kept.
    let enough = joins_long.select(all(1), lines.min(4));
    let mut is_move = less(all(0), lines) & !less(to, from);
    for by in 1..4 {
        let is_shorter = less(beside(lines, by), lines + pattern(&Patterns::<4>::WRAPS[by]));
        is_move &= !(beside(to, by).simd_eq(to) & is_shorter & !less(beside(lines, by), enough));
    }
    let has_stalk = is_three_way & to.simd_eq(from);
    (is_move, has_stalk.select(others, lines) - 1)
}

/// The first lane of each of the four, then the second of each, and so on.
#[inline(always)]
fn interleaved<S: Simd>([a, b, c, d]: [u8x16<S>; 4]) -> [u8x16<S>; 4] {
    let ((ab_low, ab_high), (cd_low, cd_high)) = (a.interleave(b), c.interleave(d));
    let (first, second) = ab_low.bitcast::<u16x8<S>>().interleave(cd_low.bitcast::<u16x8<S>>());
    let (third, fourth) = ab_high.bitcast::<u16x8<S>>().interleave(cd_high.bitcast::<u16x8<S>>());
    [first.bitcast(), second.bitcast(), third.bitcast(), fourth.bitcast()]
}
