use std::collections::HashMap;

use fearless_simd::{Level, dispatch};
use rand::seq::IndexedRandom;

use super::*;
use crate::Board;
use crate::chains::Offer;
use crate::players::random_game;
use crate::random::seeded;
use crate::solver::bounds::Bounds;
use crate::solver::graph::canonical;

/// Every graph on the way from a random position to its end. On the larger board some chains are very long.
pub fn graphs(seed: u64) -> Vec<Graph> {
    let mut random = seeded(seed);
    let (board, left) = if seed.is_multiple_of(2) { (Board::new(5, 6), 42) } else { (Board::new(8, 8), 78) };
    let game = random_game(board.unwrap(), left, 0.02, &mut random);
    let first = Graph::of(&Offer::of(game.position()).rest);
    std::iter::successors(first, |graph| Some(graph.after(*graph.every_cut().choose(&mut random)?))).collect()
}

/// A goal so low that no cut is left out for its length.
const ANY_CUT: i32 = -30;

struct Listed {
    candidates: Candidates,
    keys: Vec<Key>,
}

fn list<S: Simd>(simd: S, graph: &impl Keyed<S>, goal: i32) -> Listed {
    let mut candidates = Candidates::default();
    graph.list(goal, &mut candidates);
    let mut keys = Keys::default();
    graph.keys_after(simd, &candidates, &mut keys);
    Listed { keys: (0..candidates.cuts().len()).map(|place| keys.get(place)).collect(), candidates }
}

/// For each candidate, what it offers, the key foretold and the boxes left. Then the bound on the others.
fn cuts<S: Simd>(simd: S, graph: &impl Keyed<S>, goal: i32) -> (Vec<(u8, Key, i32)>, i32) {
    let Listed { candidates, keys } = list(simd, graph, goal);
    let mut cuts = Vec::new();
    for (place, &cut) in candidates.cuts().iter().enumerate() {
        let made = graph.after(cut);
        assert_eq!(made.key(simd), keys[place]);
        cuts.push((cut.boxes, keys[place], made.boxes()));
    }
    cuts.sort_unstable();
    (cuts, candidates.others)
}

fn agrees<S: Simd, const SIZE: usize>(simd: S, packed: Option<Packed<S, SIZE>>, graph: &Graph) {
    let Some(packed) = packed else { return };
    for goal in (-8..4).chain([ANY_CUT]) {
        assert_eq!(cuts(simd, &packed, goal), cuts(simd, graph, goal));
    }
}

#[test]
fn a_packed_graph_has_the_cuts_of_the_plain_one_with_any_simd_and_in_any_size() {
    for level in [Level::new(), Level::baseline()] {
        for graph in (0..500).flat_map(graphs) {
            dispatch!(level, simd => {
                let packed = Packed::of(simd, &graph);
                agrees(simd, packed, &graph);
                agrees(simd, packed.and_then(|packed| packed.narrowed::<8>()), &graph);
                agrees(simd, packed.and_then(|packed| packed.narrowed::<4>()), &graph);
            });
        }
    }
}

#[test]
fn graphs_with_one_stamp_have_the_same_pieces_and_edges_however_long() {
    let (mut seen, mut long_links) = (HashMap::new(), 0);
    for mut graph in (0..2000).flat_map(graphs) {
        // A twin has the same key.
        graph.isolated.short = 0;
        let key = dispatch!(Level::new(), simd => graph.key(simd));
        assert_eq!(*seen.entry(key.stamp).or_insert(canonical::hash(&graph)), canonical::hash(&graph));
        long_links +=
            graph.junctions().flat_map(|at| graph.links(at)).filter(|link| link.boxes() > 14).count();
    }
    assert!(long_links > 100, "only {long_links} links were too long for a byte");
}

/// By trying every cut, with no table but one of exact values.
fn value(graph: &Graph, known: &mut HashMap<u64, i32>) -> i32 {
    let exact = canonical::hash(graph);
    if let Some(&value) = known.get(&exact) {
        return value;
    }
    let candidates = Candidates::for_any_goal(graph);
    let nets = candidates
        .cuts()
        .iter()
        .map(|&cut| cut.outcome(Bounds::exactly(value(&graph.after(cut), known))).low);
    let best = nets.fold(-graph.boxes(), i32::max);
    *known.entry(exact).or_insert(best)
}

#[test]
fn the_values_of_one_family_differ_by_no_more_than_the_stretches_do_and_a_twin() {
    let (mut families, mut known, mut stretched) = (HashMap::new(), HashMap::new(), 0);
    for graph in (0..4000).flat_map(graphs).filter(|graph| graph.junction_count() <= 4) {
        let (key, value) = (dispatch!(Level::new(), simd => graph.key(simd)), value(&graph, &mut known));
        let last = families.insert(key.family, (key.stamp, value, graph.isolated.short));
        let Some((stamp, other_value, short)) = last else { continue };
        let (boxes, twin) = ((key.stamp ^ stamp).count_ones(), u32::from(short != graph.isolated.short));
        assert!(value.abs_diff(other_value) <= boxes + twin);
        assert_eq!(value.abs_diff(other_value) % 2, (boxes + twin) % 2);
        stretched += u32::from(boxes > 0 && graph.junction_count() > 0);
    }
    assert!(stretched > 500, "only {stretched} pairs differed in their stretches");
}
