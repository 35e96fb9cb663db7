//! What the network learns from: a position, and how much work each of its moves was.

use dots_engine::solver::internals::{Cut, Featured, Graph, Layout};

/// A move, and the nodes that it took to show that it reaches the goal. It has none if it does not, or
/// took far more than another.
#[derive(Clone, Copy)]
pub struct Trial {
    pub cut: Cut,
    pub nodes: Option<u64>,
}

impl Trial {
    /// How strongly it is preferred: very much the more, the cheaper its proof.
    pub fn odds(&self) -> f32 {
        let work = self.nodes.map_or(f32::INFINITY, |nodes| 1.0 + nodes as f32);
        1.0 / (work * work * work * work.sqrt())
    }
}

/// A position in which some move reaches the goal, as the network's rows.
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
    /// How often it should come first.
    pub target: f32,
}

impl Sample {
    pub fn of(graph: &Graph, goal: i32, trials: &[Trial]) -> Self {
        let features = graph.features(goal);
        let total: f32 = trials.iter().map(Trial::odds).sum();
        let small = |row: usize| row as u16;
        let junction = |number: usize| (number as u8, features.of_junction(number).map(small));
        let judged = |trial: &Trial| {
            let seen = features.of_cut(trial.cut);
            SampleMove {
                rows: seen.rows.map(small),
                ends: seen.ends.map(|end| end as u8),
                score: small(seen.score),
                target: trial.odds() / total,
            }
        };
        Self {
            overall: features.overall.map(small),
            junctions: graph.junctions().map(junction).collect(),
            moves: trials.iter().map(judged).collect(),
        }
    }
}
