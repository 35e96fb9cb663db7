//! The rules of [`crate::solver::cuts`], for all the junctions of a packed graph at once.

use fearless_simd::{mask8x16, prelude::*, u8x16, u16x8};

use super::Packed;
use super::lanes::{BLOCK, each_pair, each_slot, less};
use super::links::{Block, Links};
use crate::solver::cuts::{Candidates, Cut};
use crate::solver::layout::Layout;

#[inline(always)]
pub fn list<S: Simd, const SIZE: usize>(graph: &Packed<S, SIZE>, goal: i32, candidates: &mut Candidates) {
    let (links, Links { to, lines, .. }) = (&graph.links, graph.links);
    let (numbers, is_three_way, none) = (links.numbers(), !links.is_there(3), links.all(u8::MAX));
    let (repeats, around) = (repeats(links), lines[0] + lines[1] + lines[2]);
    let too_many = links.all(Cut::too_many_boxes(graph.boxes(), goal));
    let (mut least_left_out, mut chosen, mut cuts) = (none, 0u64, [[0; SIZE]; 4]);
    each_slot(
        #[inline(always)]
        |slot| {
            let is_move = links.is_there(slot) & !repeats[slot] & !less(to[slot], numbers);
            let has_stalk = is_three_way & to[slot].simd_eq(numbers);
            let offers = has_stalk.select(around - lines[slot], lines[slot]) - 1;
            least_left_out = least_left_out.min((is_move & !less(offers, too_many)).select(offers, none));
            chosen |= u64::from(links.junctions_with(is_move & less(offers, too_many))) << (SIZE * slot);
            cuts[slot].copy_from_slice(&words([lines[slot] - 1, to[slot], numbers, offers])[..SIZE]);
        },
    );
    candidates.start(graph.boxes());
    while chosen != 0 {
        candidates.push(bytemuck::cast(cuts.as_flattened()[chosen.trailing_zeros() as usize % (4 * SIZE)]));
        chosen &= chosen - 1;
    }
    candidates.leave_out(least_left_out.reduce_min(), graph.boxes());
    candidates.finish(&graph.isolated, graph.boxes(), goal);
}

/// The links that a parallel one is as good as. Of equal ones the first counts as the shorter.
#[inline(always)]
fn repeats<S: Simd, const SIZE: usize>(links: &Block<S, SIZE>) -> [mask8x16<S>; 4] {
    let (Links { to, lines, .. }, never) = (*links, mask8x16::splat(links.simd, false));
    let kinds = [lines[0].min(4), lines[1].min(4), lines[2].min(4), lines[3].min(4)];
    let (mut joins_long, mut repeats) = ([never; 4], [never; 4]);
    for slot in 0..3 {
        joins_long[slot] =
            !links.is_there(3) & less(links.all(3), kinds[(slot + 1) % 3] + kinds[(slot + 2) % 3]);
    }
    each_pair(
        #[inline(always)]
        |first, later| {
            let (are_parallel, are_alike) =
                (to[first].simd_eq(to[later]), kinds[first].simd_eq(kinds[later]));
            let is_longer = less(lines[later], lines[first]);
            repeats[first] |= are_parallel & is_longer & (are_alike | joins_long[first]);
            repeats[later] |= are_parallel & !is_longer & (are_alike | joins_long[later]);
        },
    );
    repeats
}

/// For each lane, a word of its four bytes.
#[inline(always)]
fn words<S: Simd>([a, b, c, d]: [u8x16<S>; 4]) -> [u32; BLOCK] {
    let ((ab_low, ab_high), (cd_low, cd_high)) = (a.interleave(b), c.interleave(d));
    let (first, second) = ab_low.bitcast::<u16x8<S>>().interleave(cd_low.bitcast::<u16x8<S>>());
    let (third, fourth) = ab_high.bitcast::<u16x8<S>>().interleave(cd_high.bitcast::<u16x8<S>>());
    bytemuck::cast([first.to_array(), second.to_array(), third.to_array(), fourth.to_array()])
}
