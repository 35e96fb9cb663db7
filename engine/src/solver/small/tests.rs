use fearless_simd::{Level, dispatch};
use rand::seq::IndexedRandom;

use super::*;
use crate::Board;
use crate::chains::Offer;
use crate::random::{self, seeded};

/// Each candidate's boxes with the key of the graph that it leaves, and the bound on the others.
fn moves<L: Layout>(graph: &L, goal: i32, key: impl Fn(L) -> Option<u64>) -> (Vec<(u8, Option<u64>)>, i32) {
    let mut candidates = Candidates::default();
    graph.list(goal, &mut candidates);
    let mut moves: Vec<_> = candidates.cuts().iter().map(|&cut| (cut.boxes, key(graph.after(cut)))).collect();
    moves.sort_unstable();
    (moves, candidates.others)
}

fn agrees_to_the_end<S: Simd>(simd: S, seed: u64) {
    let mut random = seeded(seed);
    let game = random::game(Board::new(5, 6).unwrap(), 42, 0.05, &mut random);
    let mut graph = Graph::of(&Offer::of(game.position()).rest).unwrap();
    while let Some(&cut) = graph.every_cut().choose(&mut random) {
        if let Some(small) = Small::of(simd, &graph) {
            for goal in -8..4 {
                let plainly = moves(&graph, goal, |rest| Small::of(simd, &rest).map(|rest| key::of(&rest)));
                assert_eq!(moves(&small, goal, |rest| Some(key::of(&rest))), plainly, "seed {seed}");
                assert_eq!(small.features(goal).overall, graph.features(goal).overall, "seed {seed}");
            }
        }
        graph = graph.after(cut);
    }
}

#[test]
fn a_small_graph_has_the_moves_of_the_plain_one_with_any_simd() {
    for level in [Level::new(), Level::baseline()] {
        (0..500).for_each(|seed| dispatch!(level, simd => agrees_to_the_end(simd, seed)));
    }
}
