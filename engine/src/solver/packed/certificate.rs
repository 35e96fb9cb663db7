//! The edges' part of a key, the same for most graphs that differ only in how junctions are numbered.
//!
//! The junctions are ranked by their surroundings, and the graph is written down in that order, one byte a link:
//! its lines in the high half, and the *name* of where it leads in the low half. That **certificate** and the stretch
//! describe the edges completely, so a poor ranking can only cost a hit in the table, never give a wrong one.
//!
//! The family is made from a weighted sum of the certificate. Lanes that are not in use write zeros at the end, so a
//! graph has one key however many lanes it is given.

use std::marker::PhantomData;

use fearless_simd::prelude::*;

use super::lanes::{BLOCK, Lanes, less};
use super::links::{LONG_LINES, Links};
use super::words::{Words, halves, sums};
use crate::solver::graph::hash::{arbitrary, mix};
use crate::solver::graph::{Bits, SLOTS};
use crate::solver::table::Key;

const HALF_BYTE: u32 = 4;
/// A name is half a byte, and 0 is the ground's.
pub const PACKED_JUNCTIONS: usize = (1 << HALF_BYTE) - 1;
/// A link with more lines than half a byte holds is hashed apart.
const MAX_LINES: u8 = (1 << HALF_BYTE) - 1;
/// Half a word, which is weighted as one number, has the bytes of this many junctions.
const GROUP: usize = size_of::<u32>();
/// Labels compare as signed, so this bit puts a junction behind all that lack it.
const SIGN: u8 = i8::MIN.cast_unsigned();

/// An arbitrary label for each number of lines. Long links are all alike, so that a family has one ranking.
const LABELS: [u8; BLOCK] =
    tabulate!(BLOCK, 0, |lines| if lines < LONG_LINES as usize { [0, 151, 58, 205][lines] } else { 100 });
/// The weight of each slot of each group of junctions.
const FACTORS: [[u64; BLOCK / GROUP]; SLOTS] = tabulate!(SLOTS, [0; BLOCK / GROUP], |slot| {
    tabulate!(BLOCK / GROUP, 0, |group| factor((BLOCK / GROUP * slot + group) as u64))
});

/// An arbitrary odd number that fills half a word. Its seed is beyond those of the canonical hash.
pub const fn factor(seed: u64) -> u64 {
    arbitrary(1000 + seed) >> u32::BITS | 1 << (u32::BITS - 1) | 1
}

/// What a key takes from each copy's certificate.
#[derive(Clone, Copy)]
pub struct Digest<W> {
    pub sum: W,
    pub stretch: W,
}

/// Each copy's junctions by rank.
pub struct Certificate<S, V, const SIZE: usize> {
    /// Each junction's links in order.
    slots: [V; SLOTS],
    /// The part of the stretch for each junction's longest link.
    stretches: V,
    simd: PhantomData<S>,
}

impl<S: Simd, V: Lanes<S>, const SIZE: usize> Certificate<S, V, SIZE> {
    #[inline(always)]
    pub fn of(links: &Links<S, V, SIZE>) -> Self {
        let longest = links.lines[0].max(links.lines[1]).max(links.lines[2].max(links.lines[3]));
        // Junctions with a long link come first, since only the first few have a part in the stretch.
        let labels = labels(links);
        let ranks = links.ranks(less(longest, links.all(LONG_LINES)).select(labels | SIGN, labels & !SIGN));
        // Names count down from the first junction, and the ground's is 0.
        let names = ranks ^ PACKED_JUNCTIONS as u8;
        let mut slots = sorted(written(links, names, links.by_rank(ranks)));
        let stretches = take_stretches(links, &mut slots[SLOTS - 1]);
        if less(links.all(MAX_LINES), longest).any_true() {
            slots = with_long_links(slots, links, names);
        }
        Self { slots, stretches, simd: PhantomData }
    }

    /// For each copy in turn.
    #[inline(always)]
    pub fn digests<W: Words<S, ByteVector = V>>(&self) -> [Digest<W>; 2] {
        let simd = self.stretches.token();
        let mut weighted = [W::splat(simd, 0); 2];
        let mut stretches = weighted;
        for half in 0..2 {
            for (slot, factors) in self.slots.into_iter().zip(FACTORS) {
                let factors = W::from_fn(
                    simd,
                    #[inline(always)]
                    |word| factors[(2 * word + half) % (SIZE / GROUP)],
                );
                weighted[half] += halves(W::from_bytes(slot))[half] * factors;
            }
            // Only a copy's first group holds stretches.
            if (GROUP * half).is_multiple_of(SIZE) {
                stretches[half] = side_by_side(halves(W::from_bytes(self.stretches))[half]);
            }
        }
        let stretches = sums::<S, W, SIZE>(stretches);
        let sums = sums::<S, W, SIZE>(weighted);
        [Digest { sum: sums[0], stretch: stretches[0] }, Digest { sum: sums[1], stretch: stretches[1] }]
    }
}

/// The first junctions' stretches, from a byte each to where a key has them.
#[inline(always)]
fn side_by_side<S: Simd, W: Words<S>>(bytes: W) -> W {
    let mut stretch = W::splat(bytes.token(), 0);
    for junction in 0..Key::STRETCHED_EDGES {
        stretch |= (bytes >> (u8::BITS * junction) & ((1 << Key::CHAIN_BITS) - 1))
            << (Key::CHAIN_BITS * (junction + 1));
    }
    stretch
}

/// A label for each junction from its surroundings, two links deep.
#[inline(always)]
fn labels<S: Simd, V: Lanes<S>, const SIZE: usize>(links: &Links<S, V, SIZE>) -> V {
    let mut own = links.lines;
    for label in &mut own {
        *label = links.pattern(&LABELS).swizzle_dyn_within_blocks(label.min(LONG_LINES));
    }
    let near = own[0] + own[1] + own[2] + own[3];
    let mut far = near + near;
    for (slot, own) in own.into_iter().enumerate() {
        far += links.across(slot, near) ^ own;
    }
    far
}

/// A byte for each link, with the junctions in `order`: its lines, above the name of where it leads.
#[inline(always)]
fn written<S: Simd, V: Lanes<S>, const SIZE: usize>(
    links: &Links<S, V, SIZE>,
    names: V,
    order: V,
) -> [V; SLOTS] {
    // A look-up, since x86 cannot shift bytes.
    let high_halves = links.pattern(&tabulate!(BLOCK, 0, |half| (half << HALF_BYTE) as u8));
    let mut slots = links.lines;
    for (slot, bytes) in slots.iter_mut().enumerate() {
        // Only an edge's earlier end tells how long it is, so that one end can put that in the stretch.
        let far = links.across(slot, names);
        let lines = bytes.min(less(names, far).select(links.all(LONG_LINES), links.all(MAX_LINES)));
        *bytes = (high_halves.swizzle_dyn_within_blocks(lines) | far).swizzle_dyn_within_blocks(order);
    }
    slots
}

/// With each junction's longest link last.
#[inline(always)]
fn sorted<S: Simd, V: Lanes<S>>(mut slots: [V; SLOTS]) -> [V; SLOTS] {
    for [one, other] in [[0, 1], [2, 3], [0, 2], [1, 3], [1, 2]] {
        (slots[one], slots[other]) = (slots[one].min(slots[other]), slots[one].max(slots[other]));
    }
    slots
}

/// Rounds the first junctions' `longest` links down to the shortest of their family, and returns their stretches.
#[inline(always)]
fn take_stretches<S: Simd, V: Lanes<S>, const SIZE: usize>(links: &Links<S, V, SIZE>, longest: &mut V) -> V {
    const { assert!(LONG_LINES.is_multiple_of(Key::LENGTHS), "the lines' low bits are the place in the family") };
    let beyond = tabulate!(BLOCK, 0, |lane| {
        if lane % SIZE < Key::STRETCHED_EDGES as usize { (Key::LENGTHS - 1) << HALF_BYTE } else { 0 }
    });
    let spare = longest.max(LONG_LINES << HALF_BYTE) & links.pattern(&beyond);
    *longest ^= spare;
    links
        .pattern(&tabulate!(BLOCK, 0, |spare| Key::stretch_of(spare as u8)))
        .swizzle_dyn_within_blocks(spare >> HALF_BYTE)
}

/// Adds a hash of each link that is too long for its byte to eight bytes of its copy's certificate.
#[inline(always)]
fn with_long_links<S: Simd, V: Lanes<S>, const SIZE: usize>(
    mut slots: [V; SLOTS],
    links: &Links<S, V, SIZE>,
    names: V,
) -> [V; SLOTS] {
    for (slot, lines) in links.lines.into_iter().enumerate() {
        let far = links.across(slot, names);
        for lane in Bits(less(links.all(MAX_LINES), lines).to_bitmask()) {
            let link = u32::from_le_bytes([lines[lane], names[lane], far[lane], 0]);
            for (at, byte) in mix(mix(u64::from(link))).to_le_bytes().into_iter().enumerate() {
                let place = &mut slots[at / GROUP][lane / SIZE * SIZE + at % GROUP];
                *place = place.wrapping_add(byte);
            }
        }
    }
    slots
}
