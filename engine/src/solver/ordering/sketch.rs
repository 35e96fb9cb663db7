//! Reads the network's features from each layout of a graph.

use fearless_simd::prelude::*;
use fearless_simd::{mask8x16, u8x16};

use super::features::{Features, LOOP_DIGIT, NOT_DOUBLED, Sketch};
use crate::solver::graph::{GROUND, Graph, KINDS, LONG, Layout, MAX_JUNCTIONS, NOWHERE, SLOTS};
use crate::solver::packed::{LONG_LINES, Packed, less};

pub trait Featured: Layout {
    fn features(&self, goal: i32) -> Features;
}

/// One link at a time.
impl Featured for Graph {
    fn features(&self, goal: i32) -> Features {
        let mut sketch = Sketch::<MAX_JUNCTIONS> {
            to: [[0; _]; _],
            kinds: [[0; _]; _],
            codes: [0; _],
            doubled: [NOT_DOUBLED; _],
            ends: 0,
            spare: 0,
        };
        for junction in self.junctions() {
            let links = self.links(junction);
            for (slot, link) in links.into_iter().enumerate() {
                let is_there = link.to() != NOWHERE;
                let is_grounded = link.to() == GROUND;
                let digit = match link.to() {
                    NOWHERE => 0,
                    to if to == junction => LOOP_DIGIT,
                    _ => (1 + link.kind() + KINDS * usize::from(is_grounded)) as u8,
                };
                sketch.to[slot][junction] = link.to() as u8;
                sketch.kinds[slot][junction] = link.kind() as u8;
                sketch.codes[junction] = 10 * sketch.codes[junction] + u16::from(digit);
                // An edge is met at both of its ends, but one to the ground only here.
                let times = usize::from(is_there) + usize::from(is_grounded);
                sketch.ends += times;
                sketch.spare += times * (usize::from(link.boxes()) - link.kind());
            }
            let pair = links.windows(2).find(|pair| pair[0].to() == pair[1].to() && pair[0].to() < GROUND);
            sketch.doubled[junction] = pair.map_or(NOT_DOUBLED, |pair| pair[0].to() as u8);
        }
        Features::new(self, goal, sketch)
    }
}

/// The same for all junctions at once.
impl<S: Simd, const SIZE: usize> Featured for Packed<S, SIZE> {
    #[inline(always)]
    fn features(&self, goal: i32) -> Features {
        let links = self.links();
        let to = links.ends();
        let ground = links.all(GROUND as u8);
        let zero = links.all(0);
        let [mut digits, mut kinds] = [[zero; SLOTS]; 2];
        let [mut ends, mut spare] = [zero; 2];
        for slot in 0..SLOTS {
            let lines = links.lines[slot];
            let is_grounded = to[slot].simd_eq(ground) & !links.is_missing(slot);
            let digit = lines.min(LONG_LINES) + is_grounded.select(links.all(KINDS as u8), zero);
            digits[slot] = to[slot].simd_eq(links.lanes()).select(links.all(LOOP_DIGIT), digit);
            kinds[slot] = lines.saturating_sub(1).min(LONG);
            ends += lines.min(1) + is_grounded.select(links.all(1), zero);
            let beyond = lines.saturating_sub(LONG_LINES);
            spare += beyond + is_grounded.select(beyond, zero);
        }
        let mut doubled = links.all(NOT_DOUBLED);
        for [one, other] in [[0, 1], [0, 2], [0, 3], [1, 2], [1, 3], [2, 3]] {
            let are_parallel = to[one].simd_eq(to[other]) & less(to[one], ground);
            doubled = doubled.min(are_parallel.select(to[one], doubled));
        }
        let [hundreds, units] = [digits[0] * 10 + digits[1], digits[2] * 10 + digits[3]];
        let first_copy = mask8x16::from_bitmask(links.simd, (1 << SIZE) - 1);
        let total = |bytes: u8x16<S>| usize::from(first_copy.select(bytes, zero).reduce_sum());
        let first = |bytes: u8x16<S>| -> [u8; SIZE] { std::array::from_fn(|lane| bytes[lane]) };
        let sketch = Sketch {
            to: to.map(first),
            kinds: kinds.map(first),
            codes: std::array::from_fn(|lane| 100 * u16::from(hundreds[lane]) + u16::from(units[lane])),
            doubled: first(doubled),
            ends: total(ends),
            spare: total(spare),
        };
        Features::new(self, goal, sketch)
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};

    use super::*;
    use crate::solver::graph::Candidates;
    use crate::solver::packed::tests::graphs;

    /// The rows of the whole graph, of each junction in turn, and of its cuts in any order.
    fn rows(graph: &impl Featured, goal: i32) -> ([usize; 4], Vec<[usize; SLOTS + 1]>, Vec<[usize; 3]>) {
        let features = graph.features(goal);
        let junctions: Vec<_> = graph.junctions().map(|junction| features.of_junction(junction)).collect();
        let mut candidates = Candidates::default();
        graph.list(goal, &mut candidates);
        let mut cuts: Vec<_> = candidates.cuts().iter().map(|&cut| features.of_cut(cut).rows).collect();
        cuts.sort_unstable();
        (features.overall, junctions, cuts)
    }

    fn agrees<S: Simd, const SIZE: usize>(packed: Option<Packed<S, SIZE>>, graph: &Graph) {
        let Some(packed) = packed else { return };
        for goal in [-30, -3, 0, 2] {
            assert_eq!(rows(&packed, goal), rows(graph, goal));
        }
    }

    #[test]
    fn a_packed_graph_has_the_features_of_the_plain_one_with_any_simd_and_in_any_size() {
        for level in [Level::new(), Level::baseline()] {
            for graph in (0..500).flat_map(graphs) {
                dispatch!(level, simd => {
                    let packed = Packed::of(simd, &graph);
                    agrees(packed, &graph);
                    agrees(packed.and_then(|packed| packed.narrowed::<8>()), &graph);
                    agrees(packed.and_then(|packed| packed.narrowed::<4>()), &graph);
                });
            }
        }
    }
}
