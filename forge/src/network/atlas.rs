//! Every position that can follow from one, with its value and the size of its proofs.

use dots_engine::solver::internals::{Candidates, Cut, Graph, Hasher, Layout};
use rustc_hash::FxHashMap;

/// The most boxes that a charted graph may have.
pub const MAX_BOXES: i32 = 30;

#[derive(Clone, Copy)]
pub struct Chart {
    pub value: i32,
    boxes: i32,
    /// For each goal, as boxes to win, the nodes of the smallest tree that proves or refutes it.
    sizes: [f32; MAX_BOXES as usize + 1],
}

/// Whether a move reaches a goal, and how many nodes it takes to show that.
#[derive(Clone, Copy)]
pub struct Trial {
    pub works: bool,
    pub size: f32,
}

impl Chart {
    pub fn size(&self, goal: i32) -> f32 {
        if goal <= -self.boxes || goal > self.boxes {
            0.0
        } else {
            self.sizes[(goal + self.boxes) as usize / 2]
        }
    }

    /// Tries the move `cut` that led to this chart's position.
    pub fn trial(&self, cut: Cut, goal: i32) -> Trial {
        let needed = cut.demand(goal);
        if needed.low > needed.high {
            return Trial { works: false, size: 0.0 };
        }
        let second = if self.value > needed.high { 0.0 } else { self.size(needed.low) };
        Trial {
            works: (needed.low..=needed.high).contains(&self.value),
            size: self.size(needed.high + 2) + second,
        }
    }
}

#[derive(Default)]
pub struct Atlas {
    hasher: Hasher,
    charts: FxHashMap<u64, Chart>,
}

impl Atlas {
    pub fn key(&mut self, graph: &Graph) -> u64 {
        self.hasher.key(graph)
    }

    pub fn len(&self) -> usize {
        self.charts.len()
    }

    pub fn chart(&mut self, graph: &Graph) -> Chart {
        let (key, boxes) = (self.key(graph), graph.boxes());
        if let Some(&chart) = self.charts.get(&key) {
            return chart;
        }
        let moves: Vec<(Cut, Chart)> = Candidates::of(graph, -boxes)
            .cuts()
            .iter()
            .map(|&cut| (cut, self.chart(&graph.after(cut))))
            .collect();
        let mut chart = Chart { value: -boxes, boxes, sizes: [0.0; _] };
        for won in 1..=boxes {
            let (goal, mut proof, mut refutation) = (2 * won - boxes, f32::INFINITY, 0.0);
            for Trial { works, size } in moves.iter().map(|(cut, rest)| rest.trial(*cut, goal)) {
                proof = if works { proof.min(size) } else { proof };
                refutation += size;
            }
            chart.value = if proof.is_finite() { goal } else { chart.value };
            chart.sizes[won as usize] = 1.0 + if proof.is_finite() { proof } else { refutation };
        }
        self.charts.insert(key, chart);
        chart
    }
}
