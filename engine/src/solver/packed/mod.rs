//! A graph of few junctions, in SIMD registers.
//!
//! Nearly all of a search is spent on such graphs. A junction has one byte lane in each register, so
//! every step treats all junctions at once, with hardly a branch. Lanes to spare hold further copies
//! of the graph, in which other cuts are made at the same time.
//!
//! It gives the same moves and leaves the same graphs as [`Graph`], which is the plainer statement of the rules.

mod cuts;
mod features;
mod key;
mod lanes;
mod links;
mod rests;
#[cfg(test)]
mod tests;

use fearless_simd::{prelude::*, u8x16};

use super::cuts::{Candidates, Cut};
use super::features::Features;
use super::graph::{Graph, Link};
use super::isolated::Isolated;
use super::key::Key;
use super::layout::{Layout, Names, OWN_NAMES};
use super::piece::Piece;
use super::stage::Keyed;
use key::Text;
use lanes::{BLOCK, Lanes};
use links::{Block, Links, OUTSIDE};
pub use rests::Rests;

/// A graph whose junctions are numbered below `SIZE`, which divides [`BLOCK`].
#[derive(Clone, Copy)]
#[repr(align(64))] // Otherwise it is copied in pieces that overlap, which the CPU is slow to read back.
pub struct Packed<S: Simd, const SIZE: usize> {
    links: Block<S, SIZE>,
    /// Each junction's number in the [`Graph`] that this came from.
    names: u8x16<S>,
    isolated: Isolated,
    boxes: u8,
}

impl<S: Simd> Packed<S, BLOCK> {
    /// The same graph with its junctions renumbered, if they are few enough.
    #[inline(always)]
    pub fn of(simd: S, graph: &Graph) -> Option<Self> {
        if graph.junction_count() > key::MAX_JUNCTIONS {
            return None;
        }
        let renumbered = |old: usize| match 1u32.checked_shl(old as u32) {
            Some(bit) => (graph.alive() & (bit - 1)).count_ones() as u8,
            None => OUTSIDE,
        };
        let all = |byte: u8| u8x16::splat(simd, byte);
        let (mut names, mut links) = (all(0), Links { simd, to: [all(OUTSIDE); 4], lines: [all(0); 4] });
        for (new, old) in graph.junctions().enumerate() {
            names[new] = old as u8;
            for (slot, link) in graph.links(old).into_iter().enumerate() {
                links.to[slot][new] = renumbered(link.to());
                links.lines[slot][new] = link.boxes() + u8::from(link != Link::NONE);
            }
        }
        Some(Self { links, names, isolated: graph.isolated, boxes: graph.boxes() as u8 })
    }
}

impl<S: Simd, const SIZE: usize> Packed<S, SIZE> {
    /// The same graph in fewer lanes, if it fits.
    #[inline(always)]
    pub fn narrowed<const FEWER: usize>(&self) -> Option<Packed<S, FEWER>> {
        if self.junction_count() > FEWER {
            return None;
        }
        let (links, old) = self.links.narrowed();
        Some(Packed { links, names: self.names.swizzle_dyn(old), isolated: self.isolated, boxes: self.boxes })
    }

    /// After the `cut` of an edge, which leaves these `links` and has `freed` these pieces.
    #[inline(always)]
    fn left_with(&self, cut: Cut, links: Block<S, SIZE>, freed: [Piece; 2]) -> Self {
        let (mut isolated, mut boxes) = (self.isolated, self.boxes - cut.boxes);
        for piece in freed {
            boxes -= isolated.add(piece);
        }
        Self { links, names: self.names, isolated, boxes }
    }

    /// Makes the cuts of edges from `first` on, one in each of the `copies`.
    #[inline(always)]
    fn keys_in<V: Lanes<S>>(
        &self,
        mut copies: Links<S, V, SIZE>,
        candidates: &Candidates,
        first: usize,
        rests: &mut Rests,
        found: &mut impl FnMut(usize, Key),
    ) {
        let freed = copies.cut(&candidates.padded()[first..]);
        rests.keep(first, &copies, freed);
        let text = Text::of(&copies);
        // Lanes are read much faster from memory than from registers, where the compiler would leave them.
        let text = std::hint::black_box(&text);
        for copy in 0..(V::LEN / SIZE).min(candidates.edges() - first) {
            let [one, other] = rests.freed::<SIZE>(first + copy);
            let tally = self.isolated.tally.with(one).with(other);
            found(first + copy, text.key(copy) ^ tally.key());
        }
    }
}

impl<S: Simd, const SIZE: usize> Keyed<S> for Packed<S, SIZE> {
    #[inline(always)]
    fn key(&self, _: S) -> Key {
        Text::of(&self.links).key(0) ^ self.isolated.tally.key()
    }

    #[inline(always)]
    fn keys_after(
        &self,
        _: S,
        candidates: &Candidates,
        rests: &mut Rests,
        mut found: impl FnMut(usize, Key),
    ) {
        let mut first = 0;
        while first + BLOCK / SIZE < candidates.edges() {
            self.keys_in(self.links.widened(), candidates, first, rests, &mut found);
            first += S::u8s::LEN / SIZE;
        }
        // Some CPUs take twice as long over a wider register, so the last few cuts get one block.
        if first < candidates.edges() {
            self.keys_in(self.links, candidates, first, rests, &mut found);
        }
    }

    #[inline(always)]
    fn recall(&self, cut: Cut, place: usize, rests: &Rests) -> Self {
        if cut.is_isolated() {
            return self.after(cut);
        }
        self.left_with(cut, rests.links(self.links.simd, place), rests.freed::<SIZE>(place))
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
    fn names(&self) -> Names {
        let mut names = OWN_NAMES;
        names[..BLOCK].copy_from_slice(self.names.as_slice());
        names
    }

    #[inline(always)]
    fn isolated(&self) -> &Isolated {
        &self.isolated
    }

    #[inline(always)]
    fn list(&self, goal: i32, candidates: &mut Candidates) {
        cuts::list(self, goal, candidates);
    }

    #[inline(always)]
    fn features(&self, goal: i32) -> Features {
        features::of(self, goal)
    }

    #[inline(always)]
    fn make(&mut self, cut: Cut) {
        if cut.is_isolated() {
            self.boxes -= cut.boxes;
            return self.isolated.remove(Piece::opened_by(cut));
        }
        let [one, other] = self.links.cut(&[cut; 4]);
        *self = self.left_with(cut, self.links, [Piece(one[0]), Piece(other[0])]);
    }
}
