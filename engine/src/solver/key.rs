//! A hash that is the same for graphs that differ only in how their junctions are numbered.
//!
//! That covers the board's symmetries, and far more: most small graphs arise in many places.
//!
//! Each junction gets a label from its surroundings, two links deep, and the key hashes the edges
//! between those labels. Equal labels are first told apart, so the labelled edges describe the graph
//! completely: two different graphs share a key only by chance. Two equal graphs miss each other only
//! if junctions that look alike are not alike, which costs time but never a wrong value.

use super::graph::{GROUND, Graph, Link};

/// A label for each junction and the ground, and 0 for a missing link.
type Labels = [u64; 64];

/// An odd factor for each length of edge.
static FACTORS: [u64; 256] = {
    let (mut factors, mut at) = ([0; 256], 0);
    while at < factors.len() {
        factors[at] = mix(mix(at as u64 + 1)) | 1;
        at += 1;
    }
    factors
};

const fn mix(x: u64) -> u64 {
    let x = (x ^ x >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    x ^ x >> 29
}

/// Room to work in, kept between keys so that it need not be cleared.
pub struct Hasher {
    blank: Labels,
    near: Labels,
    far: Labels,
}

impl Default for Hasher {
    fn default() -> Self {
        let mut blank = [0; 64];
        blank[..GROUND].fill(mix(1));
        blank[GROUND] = mix(mix(2));
        Self { blank, near: blank, far: blank }
    }
}

impl Hasher {
    pub fn key(&mut self, graph: &Graph) -> u64 {
        for junction in graph.junctions() {
            self.near[junction] = refine(graph, junction, &self.blank);
        }
        let mut seen = [0u8; 256];
        for junction in graph.junctions() {
            let mut label = refine(graph, junction, &self.near);
            // Most labels differ in their low byte, which spares the comparison with all before.
            while seen[usize::from(label as u8)] != 0 && self.is_taken(graph, junction, label) {
                label = mix(label.wrapping_add(1));
            }
            seen[usize::from(label as u8)] = 1;
            self.far[junction] = label;
        }
        let edges =
            graph.junctions().map(|junction| refine(graph, junction, &self.far)).fold(0, u64::wrapping_add);
        let pieces =
            graph.isolated.long().iter().map(|&code| FACTORS[usize::from(code)]).fold(0, u64::wrapping_add);
        mix(edges.wrapping_add(mix(pieces ^ u64::from(graph.isolated.short()))))
    }

    fn is_taken(&self, graph: &Graph, junction: usize, label: u64) -> bool {
        graph.junctions().take_while(|&earlier| earlier < junction).any(|earlier| self.far[earlier] == label)
    }
}

/// A junction's next label: its own, mixed with its neighbours' and the edges that lead to them.
#[inline(always)]
fn refine(graph: &Graph, junction: usize, labels: &Labels) -> u64 {
    let term = |link: Link| labels[link.to()].wrapping_mul(FACTORS[usize::from(link.boxes())]);
    mix(graph.links(junction).into_iter().map(term).fold(labels[junction], u64::wrapping_add))
}
