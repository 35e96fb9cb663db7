//! Follows the solver through a proof, and tries every move wherever it has a choice.
//!
//! Each trial starts from the table as the search would have it there. So a move's cost allows for the
//! solver's own mistakes further on, and for the parts of a proof that it gets for nothing.

use dots_engine::Board;
use dots_engine::chains::Offer;
use dots_engine::players::random_game;
use dots_engine::random::{Random, seeded};
use dots_engine::solver::internals::{Candidates, Cut, Graph, Layout, Network, Prover};
use dots_engine::solver::{NEVER, Resources, Stop, Unsolved};
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::samples::{Sample, Trial};

/// The share of positions that is studied, by junctions. The search does not ask about the smallest graphs.
const SHARES: [f64; 9] = [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.25, 0.6, 1.0];
/// A trial is given up when it has taken this many times the nodes of the cheapest.
const PATIENCE: u64 = 3;
/// The table is small, since every trial copies it.
const RESOURCES: Resources = Resources { memory: 128 << 10, threads: 1 };

/// Samples from the two proofs of the value of one random graph with about this many cuts.
pub fn gather(network: &Network, cuts: usize, seed: u64) -> Result<Vec<Sample>, Unsolved> {
    let mut student = Student::new(network, seed);
    if let Some(root) = random_graph(cuts, &mut student.random) {
        let value = student.scratch.value(&root, NEVER)?;
        student.prove(&root, value + 2)?;
        student.prove(&root, value)?;
    }
    Ok(student.samples)
}

/// Careful play, then a few random cuts: searches spend most of their time after odd sacrifices.
fn random_graph(cuts: usize, random: &mut Random) -> Option<Graph> {
    let (rows, columns) = *[(5, 5), (5, 5), (5, 5), (5, 5), (5, 5), (4, 4), (4, 5), (5, 6)].choose(random)?;
    let game = random_game(Board::new(rows, columns).ok()?, 0, 0.0, random);
    let size = |graph: &Graph| Candidates::for_any_goal(graph).cuts().len();
    let cut_from = cuts + random.random_range(0..7);
    let mut graphs =
        (0..game.moves().len()).filter_map(|count| Graph::of(&Offer::of(game.after(count).position()).rest));
    let mut graph = graphs.find(|graph| size(graph) <= cut_from)?;
    while size(&graph) > cuts {
        graph = graph.after(*Candidates::of(&graph, 0).cuts().choose(random)?);
    }
    Some(graph)
}

struct Student<'a> {
    /// It knows only what the proof so far has needed.
    prover: Prover<'a>,
    /// It begins each trial with the prover's table.
    scratch: Prover<'a>,
    random: Random,
    samples: Vec<Sample>,
}

impl<'a> Student<'a> {
    fn new(network: &'a Network, seed: u64) -> Self {
        let prover = || Prover::new(RESOURCES, network).with_whole_table();
        Self { prover: prover(), scratch: prover(), random: seeded(seed), samples: Vec::new() }
    }

    /// Has the prover settle whether the player to move nets `goal`.
    fn prove(&mut self, graph: &Graph, goal: i32) -> Result<(), Unsolved> {
        let share = SHARES[graph.junction_count().min(SHARES.len() - 1)];
        if self.random.random_bool(share)
            && let Some(open) = self.open_cuts(graph, goal)
        {
            for cut in self.study(graph, goal, open) {
                self.prove(&graph.after(cut), cut.refuting_goal(goal))?;
            }
        }
        self.prover.reaches(graph, goal, NEVER).map(drop)
    }

    /// The cuts that the search would choose among, unless the table spares it the choice.
    fn open_cuts(&self, graph: &Graph, goal: i32) -> Option<Vec<Cut>> {
        if self.prover.known(graph).reaches(goal).is_some() {
            return None;
        }
        let mut open = Vec::new();
        for &cut in Candidates::of(graph, goal).cuts() {
            match cut.outcome(self.prover.known(&graph.after(cut))).reaches(goal) {
                Some(true) => return None,
                Some(false) => {}
                None => open.push(cut),
            }
        }
        open.sort_by_key(|cut| cut.boxes);
        Some(open)
    }

    /// Takes a sample, and returns the cuts that the proof goes on with: a good one, or all if none wins.
    fn study(&mut self, graph: &Graph, goal: i32, open: Vec<Cut>) -> Vec<Cut> {
        let trials = self.try_each(graph, goal, &open);
        let Ok(good) = trials.choose_weighted(&mut self.random, Trial::odds) else { return open };
        if trials.len() > 1 {
            self.samples.push(Sample::of(graph, goal, &trials));
        }
        vec![good.cut]
    }

    /// There are no trials if the goal is out of reach.
    fn try_each(&mut self, graph: &Graph, goal: i32, cuts: &[Cut]) -> Vec<Trial> {
        let Some(mut cheapest) = self.cost(u64::MAX, |prover, stop| prover.reaches(graph, goal, stop)) else {
            return Vec::new();
        };
        let attempt = |&cut: &Cut| {
            let nodes =
                self.cost(PATIENCE * cheapest, |prover, stop| prover.cut_reaches(graph, cut, goal, stop));
            cheapest = cheapest.min(nodes.unwrap_or(cheapest));
            Trial { cut, nodes }
        };
        cuts.iter().map(attempt).collect()
    }

    /// The nodes that the prover would take to answer a `question` with yes, unless they pass the `limit`.
    fn cost(
        &mut self,
        limit: u64,
        question: impl Fn(&mut Prover, Stop) -> Result<bool, Unsolved>,
    ) -> Option<u64> {
        self.scratch.copy_table(&self.prover);
        let before = self.scratch.nodes();
        let answer = question(&mut self.scratch, &|progress| progress.nodes - before > limit);
        (answer == Ok(true)).then(|| self.scratch.nodes() - before)
    }
}

#[cfg(test)]
mod tests {
    use dots_engine::solver::Bounds;

    use super::*;

    #[test]
    fn only_winning_cuts_have_a_cost_and_the_order_of_trials_changes_none() -> Result<(), Unsolved> {
        for seed in 0..20 {
            let mut student = Student::new(Network::trained(), seed);
            let mut judge = Prover::new(Resources::default(), Network::trained());
            let graph = random_graph(16, &mut student.random).unwrap();
            let goal = judge.value(&graph, NEVER)?;
            let trials = student.try_each(&graph, goal, Candidates::of(&graph, goal).cuts());
            assert!(trials.iter().any(|trial| trial.nodes.is_some()), "seed {seed}");
            for &Trial { cut, nodes } in trials.iter().filter(|trial| trial.nodes.is_some()) {
                let rest = Bounds::exactly(judge.value(&graph.after(cut), NEVER)?);
                assert_eq!(cut.outcome(rest).low, goal, "seed {seed}");
                assert_eq!(student.try_each(&graph, goal, &[cut])[0].nodes, nodes, "seed {seed}");
            }
        }
        Ok(())
    }
}
