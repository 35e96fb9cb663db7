//! A hash that is the same for graphs that differ only in how their junctions are numbered.
//!
//! That covers the board's symmetries, and far more: most small graphs arise in many places.
//!
//! Each junction gets a label from its surroundings, two links deep, and the key hashes the edges
//! between those labels. Equal labels are first told apart, so the labelled edges describe the graph
//! completely: two different graphs share a key only by chance. Two equal graphs miss each other only
//! if junctions that look alike are not alike, which costs time but never a wrong value.

use super::graph::{GROUND, Graph, Link, MAX_JUNCTIONS};
use super::layout::Layout;

/// A label for each junction and the ground, and 0 for a missing link.
type Labels = [u64; 256];

const TALLY_BITS: u32 = 11;

/// An odd factor for each length of edge.
static FACTORS: [u64; 256] = {
    let (mut factors, mut at) = ([0; 256], 0);
    while at < factors.len() {
        factors[at] = mix(mix(mix(at as u64 + 1))) | 1;
        at += 1;
    }
    factors
};

#[inline(always)]
pub fn of_length(boxes: u8) -> u64 {
    FACTORS[usize::from(boxes)]
}

#[inline(always)]
pub const fn mix(x: u64) -> u64 {
    let x = (x ^ x >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    x ^ x >> 29
}

/// Room to work in, kept between keys so that it need not be cleared.
pub struct Hasher {
    blank: Labels,
    near: Labels,
    far: Labels,
    /// How many junctions so far have a label that starts with these bits. All zero between keys.
    tallies: [u8; 1 << TALLY_BITS],
    tallied: [u16; MAX_JUNCTIONS],
}

impl Default for Hasher {
    fn default() -> Self {
        let mut blank = [0; _];
        blank[..GROUND].fill(mix(mix(1001)));
        blank[GROUND] = mix(mix(1002));
        Self { blank, near: blank, far: blank, tallies: [0; _], tallied: [0; _] }
    }
}

impl Hasher {
    /// Not inlined: given wide SIMD, the compiler turns the look-ups into slower gathers.
    #[inline(never)]
    pub fn key(&mut self, graph: &Graph) -> u64 {
        for junction in graph.junctions() {
            self.near[junction] = surroundings(graph, junction, &self.blank).swap_bytes();
        }
        for junction in graph.junctions() {
            let label = surroundings(graph, junction, &self.near).wrapping_add(self.near[junction]);
            // Equal labels meet in one tally, and each takes another number from it.
            let tally = (label >> (64 - TALLY_BITS)) as usize;
            self.far[junction] = mix(label.wrapping_add(u64::from(self.tallies[tally])));
            self.tallies[tally] += 1;
            self.tallied[junction] = tally as u16;
        }
        let mut key = graph.isolated.key();
        for junction in graph.junctions() {
            self.tallies[usize::from(self.tallied[junction]) % (1 << TALLY_BITS)] = 0;
            let edges = surroundings(graph, junction, &self.far).wrapping_add(self.far[junction]);
            key = key.wrapping_add(mix(edges));
        }
        mix(key)
    }
}

/// A junction's neighbours' labels and the edges that lead to them, in whatever order they stand.
#[inline(always)]
fn surroundings(graph: &Graph, junction: usize, labels: &Labels) -> u64 {
    let term = |link: &Link| labels[link.to()].wrapping_mul(of_length(link.boxes()));
    graph.links(junction).iter().map(term).fold(0, u64::wrapping_add)
}
