//! A hash that is the same for graphs that differ only in how their junctions are numbered.
//!
//! That covers the board's symmetries, and far more: most small graphs arise in many places.
//!
//! It is colour refinement: slow and thorough, for the book and for graphs too large to be packed. Labels spread
//! until they tell apart all the junctions that they can. Then one of the junctions that look alike
//! is marked, and the mark spreads in turn. In the end the labelled edges describe the graph completely,
//! so two different graphs share a key only by chance.

use super::hash::{arbitrary, mix};
use super::isolated::Isolated;
use super::layout::Layout;
use super::link::{GROUND, Link, NOWHERE};
use super::piece::Piece;
use super::plain::Graph;

/// A label for each junction and the ground, and 0 for a missing link.
type Labels = [u64; NOWHERE + 1];

/// How many links far labels spread between two marks. Too few would only give one graph several hashes.
const ROUNDS: usize = 6;
/// An odd factor for each length of edge, and for each piece.
static FACTORS: [u64; 256] = tabulate!(256, 0, |boxes| arbitrary(boxes as u64 + 1) | 1);

pub fn hash(graph: &Graph) -> u64 {
    mix(of_edges(graph).wrapping_add(of_pieces(graph.isolated)))
}

fn factor(boxes: u8) -> u64 {
    FACTORS[usize::from(boxes)]
}

fn of_pieces(mut pieces: Isolated) -> u64 {
    let mut sum = factor(pieces.short);
    while pieces.long_chains() + pieces.loops() > 0 {
        let piece = pieces.shortest_loop().map_or(Piece(pieces.shortest_long_chain()), Piece::of_loop);
        sum = sum.wrapping_add(factor(piece.0));
        pieces.remove(piece);
    }
    sum
}

fn of_edges(graph: &Graph) -> u64 {
    let mut labels: Labels = [0; _];
    labels[..GROUND].fill(mix(1));
    labels[GROUND] = mix(2);
    loop {
        (0..ROUNDS).for_each(|_| labels = spread(graph, &labels));
        let has_lookalike =
            |&one: &usize| graph.junctions().any(|other| other > one && labels[other] == labels[one]);
        match graph.junctions().filter(has_lookalike).min_by_key(|&junction| labels[junction]) {
            Some(junction) => labels[junction] = !labels[junction],
            None => break,
        }
    }
    let labels = spread(graph, &labels);
    graph.junctions().map(|junction| labels[junction]).fold(0, u64::wrapping_add)
}

fn spread(graph: &Graph, labels: &Labels) -> Labels {
    let mut next = *labels;
    for junction in graph.junctions() {
        let term = |link: Link| labels[link.to()].wrapping_mul(factor(link.boxes()));
        next[junction] =
            mix(graph.links(junction).map(term).into_iter().fold(labels[junction], u64::wrapping_add));
    }
    next
}
