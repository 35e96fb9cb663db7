//! Every position that can follow from one, with its value and the size of its proofs.

use dots_engine::solver::Bounds;
use dots_engine::solver::internals::{Cut, Key, Keyed, Stage, Survey};
use fearless_simd::Simd;
use rustc_hash::FxHashMap;

/// Proofs are sized for goals this far from an even game. The others are next to no work.
pub const FARTHEST_GOAL: i32 = 14;
const GOALS: usize = FARTHEST_GOAL as usize + 1;

#[derive(Clone, Copy)]
pub struct Chart {
    pub value: i32,
    /// For each goal of the value's parity, the nodes of the smallest tree that proves or refutes it.
    sizes: [f32; GOALS],
}

/// A move, and the position that it leaves.
#[derive(Clone, Copy)]
pub struct Road {
    pub cut: Cut,
    pub key: Key,
    pub rest: Chart,
}

impl Road {
    #[inline(always)]
    pub fn net(&self) -> i32 {
        self.cut.outcome(Bounds::exactly(self.rest.value)).low
    }

    /// How many nodes it takes to show whether it reaches `goal`.
    #[inline(always)]
    pub fn size(&self, goal: i32) -> f32 {
        let needed = self.cut.demand(goal);
        let size = |goal: i32| *self.rest.sizes.get(((goal + FARTHEST_GOAL) >> 1) as usize).unwrap_or(&0.0);
        match self.cut.handout() {
            0 => size(needed.high + 2),
            _ if needed.low > needed.high => 0.0,
            _ if self.rest.value > needed.high => size(needed.high + 2),
            _ => size(needed.high + 2) + size(needed.low),
        }
    }
}

#[derive(Default)]
pub struct Atlas {
    survey: Survey,
    charts: FxHashMap<u64, Chart>,
}

impl Atlas {
    pub fn len(&self) -> usize {
        self.charts.len()
    }

    /// The moves that might reach `goal`. All that follows from them is charted first.
    #[inline(always)]
    pub fn roads<S: Simd>(&mut self, simd: S, graph: &impl Stage<S>, goal: i32) -> Vec<Road> {
        let mut roads = self.list(simd, graph, goal);
        for Road { cut, key, rest } in &mut roads {
            let place = key.whole(graph.boxes() - i32::from(cut.boxes));
            *rest = match self.charts.get(&place) {
                Some(&chart) => chart,
                None => {
                    let chart = self.chart(simd, &graph.after(*cut));
                    *self.charts.entry(place).or_insert(chart)
                }
            };
        }
        roads
    }

    #[inline(always)]
    fn list<S: Simd>(&mut self, simd: S, graph: &impl Keyed<S>, goal: i32) -> Vec<Road> {
        self.survey.list(simd, graph, goal);
        let rest = Chart { value: 0, sizes: [0.0; _] };
        let moves = self.survey.candidates.cuts().iter().enumerate();
        moves.map(|(place, &cut)| Road { cut, key: self.survey.keys.get(place), rest }).collect()
    }

    pub fn chart<S: Simd>(&mut self, simd: S, graph: &impl Stage<S>) -> Chart {
        simd.vectorize(
            #[inline(always)]
            || match graph.shrunk(simd) {
                Some(small) => self.chart(simd, &small),
                None => Chart::of(graph.boxes(), &self.roads(simd, graph, -graph.boxes())),
            },
        )
    }
}

impl Chart {
    #[inline(always)]
    fn of(boxes: i32, roads: &[Road]) -> Self {
        let goal = |at: usize| 2 * at as i32 - FARTHEST_GOAL + boxes % 2;
        let (mut value, mut proofs, mut refutations) = (-boxes, [f32::INFINITY; GOALS], [0.0; GOALS]);
        for road in roads {
            value = value.max(road.net());
            for at in 0..GOALS {
                let size = road.size(goal(at));
                refutations[at] += size;
                proofs[at] = if road.net() >= goal(at) && size < proofs[at] { size } else { proofs[at] };
            }
        }
        let size = |at: usize| match goal(at) {
            goal if goal <= -boxes || goal > boxes => 0.0,
            goal if goal <= value => 1.0 + proofs[at],
            _ => 1.0 + refutations[at],
        };
        Self { value, sizes: std::array::from_fn(size) }
    }
}

#[cfg(test)]
mod tests {
    use dots_engine::Board;
    use dots_engine::chains::Offer;
    use dots_engine::random::{self, seeded};
    use dots_engine::solver::internals::Graph;
    use dots_engine::solver::{NEVER, Solver};
    use fearless_simd::{Level, dispatch};

    use super::*;

    fn compare_with_the_solver(seed: u64) {
        let game = random::game(Board::new(4, 4).unwrap(), 21, 0.0, &mut seeded(seed));
        let rest = Offer::of(game.position()).rest;
        let graph = Graph::of(&rest).unwrap();
        let chart = dispatch!(Level::new(), simd => Atlas::default().chart(simd, &graph));
        assert_eq!(Ok(chart.value), Solver::default().value(&rest, NEVER), "{game}");
    }

    #[test]
    fn a_chart_has_the_solvers_value() {
        // Unoptimised, the inlined SIMD code has very large frames.
        let roomy = std::thread::Builder::new().stack_size(256 << 20);
        roomy.spawn(|| (0..40).for_each(compare_with_the_solver)).unwrap().join().unwrap();
    }
}
