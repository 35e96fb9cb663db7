//! The key of a packed graph, the same for most graphs that differ only in how junctions are numbered.
//!
//! The junctions are ranked by their surroundings, and the graph is written down in that order, one
//! byte a link. That text describes it completely, and the key is its hash. Lanes that are not in
//! use write zeros at the end, so a graph has one key however many lanes it is given.

use std::marker::PhantomData;

use fearless_simd::prelude::*;

use super::lanes::{BLOCK, Lanes, less};
use super::links::Links;
use crate::solver::key::mix;
use crate::solver::layout::Bits;

/// Half of a link's byte names a junction or the ground.
pub const MAX_JUNCTIONS: usize = 15;
/// The other half holds this many lines. A longer link is hashed apart.
const MAX_LINES: u8 = 15;

/// An arbitrary label for each number of lines.
const LABELS: [u8; BLOCK] = [0, 151, 58, 205, 100, 19, 238, 171, 76, 133, 46, 217, 114, 7, 188, 89];
/// An arbitrary mask for each word of a text.
const MASKS: [u64; 8] = tabulate!(8, 0, |word| mix(mix(mix(1000 + word as u64))));

/// Each copy's junctions by rank, and each junction's links in order.
pub struct Text<S, V, const SIZE: usize>([V; 4], PhantomData<S>);

impl<S: Simd, V: Lanes<S>, const SIZE: usize> Text<S, V, SIZE> {
    #[inline(always)]
    pub fn of(links: &Links<S, V, SIZE>) -> Self {
        let ranks = links.ranks(labels(links));
        let (order, mut slots) = (links.by_rank(ranks), links.lines);
        for (slot, bytes) in slots.iter_mut().enumerate() {
            *bytes =
                (bytes.min(MAX_LINES) << 4 | links.across(slot, ranks + 1)).swizzle_dyn_within_blocks(order);
        }
        for [one, other] in [[0, 1], [2, 3], [0, 2], [1, 3], [1, 2]] {
            (slots[one], slots[other]) = (slots[one].min(slots[other]), slots[one].max(slots[other]));
        }
        // A junction's longest link is now its last.
        if slots[3].simd_ge(MAX_LINES << 4).any_true() {
            slots = with_long_links(slots, links, ranks);
        }
        Self(slots, PhantomData)
    }

    /// Pairs of words are multiplied, and the halves of each product folded together.
    #[inline(always)]
    pub fn hash(&self, copy: usize) -> u64 {
        let mut hash = 0u64;
        for first in [0, 2, 4, 6] {
            let product = self.word(copy, first) * self.word(copy, first + 1);
            hash = hash.wrapping_add(product as u64 ^ (product >> 64) as u64);
        }
        hash
    }

    /// One slot of eight junctions.
    #[inline(always)]
    fn word(&self, copy: usize, word: usize) -> u128 {
        let (mut bytes, slot, first, count) = ([0; 8], word % 4, word / 4 * 8, SIZE.min(8));
        if first < SIZE {
            bytes[..count].copy_from_slice(&self.0[slot].as_slice()[copy * SIZE + first..][..count]);
        }
        u128::from(u64::from_le_bytes(bytes) ^ MASKS[word])
    }
}

/// A label for each junction from its surroundings, two links deep.
#[inline(always)]
fn labels<S: Simd, V: Lanes<S>, const SIZE: usize>(links: &Links<S, V, SIZE>) -> V {
    let mut own = links.lines;
    for label in &mut own {
        *label = links.pattern(&LABELS).swizzle_dyn_within_blocks(label.min(MAX_LINES));
    }
    let near = own[0] + own[1] + own[2] + own[3];
    let mut far = near + near;
    for (slot, own) in own.into_iter().enumerate() {
        far += links.across(slot, near) ^ own;
    }
    far
}

/// Adds a hash of each link that is too long for its byte to eight bytes of its copy's text.
#[inline(always)]
fn with_long_links<S: Simd, V: Lanes<S>, const SIZE: usize>(
    mut slots: [V; 4],
    links: &Links<S, V, SIZE>,
    ranks: V,
) -> [V; 4] {
    for (slot, lines) in links.lines.into_iter().enumerate() {
        let far_ranks = links.across(slot, ranks + 1);
        for lane in Bits(less(links.all(MAX_LINES), lines).to_bitmask()) {
            let link = u32::from_le_bytes([lines[lane], ranks[lane], far_ranks[lane], 0]);
            for (at, byte) in mix(mix(u64::from(link))).to_le_bytes().into_iter().enumerate() {
                let place = &mut slots[at / 4][lane / SIZE * SIZE + at % 4];
                *place = place.wrapping_add(byte);
            }
        }
    }
    slots
}
