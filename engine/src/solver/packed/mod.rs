//! A graph of few junctions, in SIMD registers.
//!
//! Nearly all of a search is spent on such graphs. A junction has one byte lane in each register, so
//! every step treats all junctions at once, with hardly a branch. Lanes to spare hold further copies
//! of the graph, in which other cuts are made at the same time.
//!
//! It gives the same cuts and leaves the same graphs as [`Graph`], which is the plainer statement of the rules.
//! A reader who is not after speed needs only `keyed.rs`, and the opening of `certificate.rs` for what a key is.

mod candidates;
mod certificate;
mod keyed;
mod lanes;
mod links;
mod tally;
#[cfg(test)]
pub mod tests;
mod words;

use certificate::{Certificate, PACKED_JUNCTIONS};
use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u64x2};
pub use keyed::Keyed;
use lanes::BLOCK;
pub use lanes::less;
pub use links::LONG_LINES;
use links::{Block, Links, OUTSIDE};
use tally::Tallies;
use words::Words;

use crate::solver::graph::{Candidates, Cut, Graph, Isolated, Layout, Link, OWN_NUMBERS, Origins, Piece};
use crate::solver::table::{Key, Keys};

/// A graph whose junctions are numbered below `SIZE`, which divides [`BLOCK`].
#[derive(Clone, Copy)]
#[repr(align(64))] // Otherwise it is copied in pieces that overlap, which the CPU is slow to read back.
pub struct Packed<S: Simd, const SIZE: usize> {
    links: Block<S, SIZE>,
    /// Each junction's number in the [`Graph`] that this came from.
    origins: u8x16<S>,
    isolated: Isolated,
    boxes: u8,
}

impl<S: Simd> Packed<S, BLOCK> {
    /// The same graph with its junctions renumbered, if they are few enough.
    #[inline(always)]
    pub fn of(simd: S, graph: &Graph) -> Option<Self> {
        if graph.junction_count() > PACKED_JUNCTIONS {
            return None;
        }
        let renumbered = |old: usize| match 1u32.checked_shl(old as u32) {
            Some(bit) => (graph.alive() & (bit - 1)).count_ones() as u8,
            None => OUTSIDE,
        };
        let mut origins = u8x16::splat(simd, 0);
        let mut links = Block::none(simd);
        for (new, old) in graph.junctions().enumerate() {
            origins[new] = old as u8;
            for (slot, link) in graph.links(old).into_iter().enumerate() {
                links.to[slot][new] = renumbered(link.to());
                links.lines[slot][new] = link.boxes() + u8::from(link != Link::NONE);
            }
        }
        Some(Self { links, origins, isolated: graph.isolated, boxes: graph.boxes() as u8 })
    }
}

impl<S: Simd, const SIZE: usize> Packed<S, SIZE> {
    #[inline(always)]
    pub fn links(&self) -> &Block<S, SIZE> {
        &self.links
    }

    /// The same graph in fewer lanes, if it fits.
    #[inline(always)]
    pub fn narrowed<const FEWER: usize>(&self) -> Option<Packed<S, FEWER>> {
        if self.junction_count() > FEWER {
            return None;
        }
        let (links, old) = self.links.narrowed();
        Some(Packed {
            links,
            origins: self.origins.swizzle_dyn(old),
            isolated: self.isolated,
            boxes: self.boxes,
        })
    }

    /// Makes the cuts from place `first` on, one in each of the `copies`, and sets their `keys`.
    #[inline(always)]
    fn keys_in<W: Words<S>>(
        &self,
        mut copies: Links<S, W::ByteVector, SIZE>,
        candidates: &Candidates,
        first: usize,
        keys: &mut Keys,
    ) {
        let cuts = &candidates.padded()[first..];
        let opened = copies.opened(cuts);
        let freed = copies.cut(cuts);
        let tallies = Tallies::<S, W>::of(copies.simd, &self.isolated).after::<SIZE>(opened, freed);
        let edges = Certificate::of(&copies).digests::<W>();
        for part in 0..words::parts(SIZE) {
            let first = first + part * W::LEN;
            if part == 0 || first < candidates.cuts().len() {
                let Key { family, stamp } = tallies[part].keys_with(edges[part]);
                family.store_slice(&mut keys.families[first..][..W::LEN]);
                stamp.store_slice(&mut keys.stamps[first..][..W::LEN]);
            }
        }
    }
}

impl<S: Simd, const SIZE: usize> Keyed<S> for Packed<S, SIZE> {
    #[inline(always)]
    fn key(&self, simd: S) -> Key {
        let [edges, _] = Certificate::of(&self.links).digests::<u64x2<S>>();
        let Key { family, stamp } = Tallies::of(simd, &self.isolated).keys_with(edges);
        Key { family: family[0], stamp: stamp[0] }
    }

    #[inline(always)]
    fn keys_after(&self, _: S, candidates: &Candidates, keys: &mut Keys) {
        for first in (0..candidates.cuts().len()).step_by(S::u8s::LEN / SIZE) {
            self.keys_in::<S::u64s>(self.links.widened(), candidates, first, keys);
        }
    }
}

impl<S: Simd, const SIZE: usize> Layout for Packed<S, SIZE> {
    #[inline(always)]
    fn boxes(&self) -> i32 {
        i32::from(self.boxes)
    }

    #[inline(always)]
    fn alive(&self) -> u32 {
        self.links.junctions_with(!self.links.is_missing(0))
    }

    #[inline(always)]
    fn origins(&self) -> Origins {
        let mut origins = OWN_NUMBERS;
        origins[..BLOCK].copy_from_slice(self.origins.as_slice());
        origins
    }

    #[inline(always)]
    fn isolated(&self) -> &Isolated {
        &self.isolated
    }

    #[inline(always)]
    fn list(&self, goal: i32, candidates: &mut Candidates) {
        candidates::list(self, goal, candidates);
    }

    #[inline(always)]
    fn make(&mut self, cut: Cut) {
        let [one, other] = self.links.cut(&[cut; BLOCK / size_of::<Cut>()]);
        self.isolated.remove(cut.piece());
        self.boxes -= cut.boxes;
        for freed in [Piece(one[0]), Piece(other[0])] {
            self.boxes -= self.isolated.add(freed);
        }
    }
}
