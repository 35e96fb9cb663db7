//! Positions as the search meets them, each with how good its moves are.

use std::collections::HashSet;

use dots_engine::Board;
use dots_engine::chains::Offer;
use dots_engine::random::{self, Random, seeded};
use dots_engine::solver::internals::{Candidates, Cut, Graph, Layout};
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::atlas::{Atlas, MAX_BOXES, Trial};

/// A position in which the mover can reach the goal.
pub struct Sample {
    pub graph: Graph,
    pub goal: i32,
    /// How often each candidate move should come first.
    pub targets: Box<[f32]>,
}

/// The cheaper a move's proof the more often it should come first, and never if it fails.
fn targets(trials: &[Trial]) -> Box<[f32]> {
    let odds = |trial: &Trial| f32::from(trial.works) / (1.0 + trial.size) / (1.0 + trial.size).sqrt();
    let total: f32 = trials.iter().map(odds).sum();
    trials.iter().map(|trial| odds(trial) / total).collect()
}

/// An atlas gives one walk for this many of its positions.
const POSITIONS_A_WALK: usize = 12;

/// Samples from the proof trees of what follows one random graph of about this many junctions.
pub fn gather(junctions: usize, seed: u64) -> Vec<Sample> {
    let mut walker =
        Walker { atlas: Atlas::default(), random: seeded(seed), seen: HashSet::new(), samples: Vec::new() };
    if let Some(root) = random_graph(junctions, &mut walker.random) {
        walker.atlas.chart(&root);
        (0..walker.atlas.len() / POSITIONS_A_WALK).for_each(|_| walker.walk(root));
    }
    walker.samples
}

/// Careful play, then a few random cuts: searches spend most of their time after odd sacrifices.
pub fn random_graph(junctions: usize, random: &mut Random) -> Option<Graph> {
    let (rows, columns) = *[(5, 5), (5, 5), (5, 5), (5, 5), (4, 4), (4, 5), (5, 6)].choose(random)?;
    let game = random::game(Board::new(rows, columns).ok()?, 0, 0.0, random);
    let cut_from = junctions + random.random_range(0..6);
    let mut graphs =
        (0..game.moves().len()).filter_map(|count| Graph::of(&Offer::of(game.after(count).position()).rest));
    let mut graph = graphs.find(|graph| graph.junction_count() <= cut_from)?;
    while graph.junction_count() > junctions {
        graph = graph.after(*Candidates::of(&graph, 0).cuts().choose(random)?);
    }
    Some(graph).filter(|graph| graph.boxes() <= MAX_BOXES)
}

struct Walker {
    atlas: Atlas,
    random: Random,
    seen: HashSet<(u64, i32)>,
    samples: Vec<Sample>,
}

impl Walker {
    /// Follows one path down a proof tree that starts at the root or a little below it.
    fn walk(&mut self, mut graph: Graph) {
        for _ in 0..self.random.random_range(0..3) {
            graph = Candidates::of(&graph, 0)
                .cuts()
                .choose(&mut self.random)
                .map_or(graph, |&cut| graph.after(cut));
        }
        let margin = *[0, 0, 0, 2, 2, 2, -2, -2, 4, 4, -4, 6].choose(&mut self.random).unwrap_or(&0);
        let mut goal = self.atlas.chart(&graph).value + margin;
        while graph.junction_count() > 1 && goal > -graph.boxes() {
            let cuts = Candidates::of(&graph, goal).cuts().to_vec();
            let trials: Vec<Trial> =
                cuts.iter().map(|&cut| self.atlas.chart(&graph.after(cut)).trial(cut, goal)).collect();
            let is_won = trials.iter().any(|trial| trial.works);
            // The winner mostly finds a cheap proof. The loser's time goes to the moves that are hard to refute.
            let likelihood = |(_, trial): &(Cut, Trial)| match (is_won, trial.works) {
                (true, true) => 1.0 / (1.0 + trial.size),
                (true, false) => 0.0,
                (false, _) => trial.size.sqrt(),
            };
            let moves: Vec<(Cut, Trial)> = cuts.iter().copied().zip(trials.iter().copied()).collect();
            let Ok(&(cut, _)) = moves.choose_weighted(&mut self.random, likelihood) else { break };
            if is_won && cuts.len() > 1 && self.seen.insert((self.atlas.key(&graph), goal)) {
                self.samples.push(Sample { graph, goal, targets: targets(&trials) });
            }
            (graph, goal) = (graph.after(cut), cut.demand(goal).high + 2);
        }
    }
}
