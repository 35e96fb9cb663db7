//! Positions as the search meets them, each with how good its moves are.

use dots_engine::Board;
use dots_engine::chains::Offer;
use dots_engine::random::{self, Random, seeded};
use dots_engine::solver::internals::{Candidates, Graph, Key, Layout, Stage};
use fearless_simd::{Level, Simd, dispatch};
use rand::RngExt;
use rand::seq::IndexedRandom;
use rustc_hash::FxHashSet;

use super::atlas::{Atlas, FARTHEST_GOAL, Road};

/// An atlas gives one walk for this many of its positions.
const POSITIONS_A_WALK: usize = 6;
/// The share of positions that is kept, by junctions. The search does not ask about the smallest graphs.
const SHARES: [f64; 9] = [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.15, 0.5, 1.0];

/// A position in which some moves reach the goal and some do not, as the network's rows.
pub struct Sample {
    pub overall: [u16; 4],
    /// Each junction's number and rows.
    pub junctions: Box<[(u8, [u16; 5])]>,
    pub moves: Box<[SampleMove]>,
}

pub struct SampleMove {
    pub rows: [u16; 3],
    pub ends: [u8; 2],
    pub score: u16,
    /// How often it should come first: the more the cheaper its proof, and never if it fails.
    pub target: f32,
}

impl Sample {
    fn of(graph: &impl Layout, goal: i32, roads: &[Road]) -> Self {
        let odds = |road: &Road| {
            let size = 1.0 + road.size(goal);
            f32::from(road.net() >= goal) / (size * size * size.sqrt())
        };
        let (features, total, small) =
            (graph.features(goal), roads.iter().map(odds).sum::<f32>(), |row| row as u16);
        let junction = |number: usize| (number as u8, features.of_junction(number).map(small));
        let judged = |road: &Road| {
            let seen = features.of_move(road.cut);
            let (rows, ends, score) =
                (seen.rows.map(small), seen.ends.map(|end| end as u8), small(seen.score));
            SampleMove { rows, ends, score, target: odds(road) / total }
        };
        Self {
            overall: features.overall.map(small),
            junctions: graph.junctions().map(junction).collect(),
            moves: roads.iter().map(judged).collect(),
        }
    }
}

/// Samples from the proof trees of what follows one random graph with about this many cuts.
pub fn gather(cuts: usize, seed: u64) -> Vec<Sample> {
    let mut walker = Walker {
        atlas: Atlas::default(),
        random: seeded(seed),
        seen: FxHashSet::default(),
        samples: Vec::new(),
    };
    if let Some(root) = random_graph(cuts, &mut walker.random) {
        dispatch!(Level::new(), simd => walker.explore(simd, &root));
    }
    walker.samples
}

/// Careful play, then a few random cuts: searches spend most of their time after odd sacrifices.
fn random_graph(cuts: usize, random: &mut Random) -> Option<Graph> {
    let (rows, columns) = *[(5, 5), (5, 5), (5, 5), (5, 5), (5, 5), (4, 4), (4, 5), (5, 6)].choose(random)?;
    let game = random::game(Board::new(rows, columns).ok()?, 0, 0.0, random);
    let size = |graph: &Graph| Candidates::of(graph, -graph.boxes()).cuts().len();
    let cut_from = cuts + random.random_range(0..7);
    let mut graphs =
        (0..game.moves().len()).filter_map(|count| Graph::of(&Offer::of(game.after(count).position()).rest));
    let mut graph = graphs.find(|graph| size(graph) <= cut_from)?;
    while size(&graph) > cuts {
        graph = graph.after(*Candidates::of(&graph, 0).cuts().choose(random)?);
    }
    Some(graph)
}

struct Walker {
    atlas: Atlas,
    random: Random,
    seen: FxHashSet<(Key, i32)>,
    samples: Vec<Sample>,
}

impl Walker {
    #[inline(always)]
    fn explore<S: Simd>(&mut self, simd: S, root: &Graph) {
        let Some(root) = root.shrunk(simd) else { return };
        let value = self.atlas.chart(simd, &root).value;
        for _ in 0..self.atlas.len() / POSITIONS_A_WALK {
            self.walk(simd, root, value);
        }
    }

    /// Follows one path down a proof tree that starts at the root or a little below it.
    #[inline(always)]
    fn walk<S: Simd>(&mut self, simd: S, mut graph: impl Stage<S>, mut value: i32) -> Option<()> {
        let mut key = graph.key(simd);
        for _ in 0..self.random.random_range(0..4) {
            let road = *self.atlas.roads(simd, &graph, 0).choose(&mut self.random)?;
            (graph, key, value) = (graph.after(road.cut), road.key, road.rest.value);
        }
        let margin = [0, 0, 0, 0, 2, 2, 2, 2, -2, -2, 4, -4].choose(&mut self.random)?;
        let mut goal = value + margin;
        while graph.junction_count() >= 6 && goal.abs() < FARTHEST_GOAL {
            let roads = self.atlas.roads(simd, &graph, goal);
            let winners = roads.iter().filter(|road| road.net() >= goal).count();
            let share = SHARES[graph.junction_count().min(SHARES.len() - 1)];
            if (1..roads.len()).contains(&winners)
                && self.seen.insert((key, goal))
                && self.random.random_bool(share)
            {
                self.samples.push(Sample::of(&graph, goal, &roads));
            }
            // The winner mostly finds a cheap proof. The loser's time goes to the moves that are hard to refute.
            let likelihood = |road: &Road| match winners {
                0 => road.size(goal).sqrt(),
                _ => f32::from(road.net() >= goal) / (1.0 + road.size(goal)),
            };
            let road = roads.choose_weighted(&mut self.random, likelihood).ok()?;
            (graph, key, goal) = (graph.after(road.cut), road.key, road.cut.demand(goal).high + 2);
        }
        Some(())
    }
}
