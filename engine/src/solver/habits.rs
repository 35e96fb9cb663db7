//! Which cuts have been working for each player in this search.
//!
//! Where several cuts win, a player who keeps to the same few reaches the same graphs again and
//! again, and finds them in the table. The network cannot know which few those are.

use super::cuts::Cut;
use super::graph::NOWHERE;
use super::layout::{ENDS, Layout, Names};
use super::network::PROMISE_ONE;

/// What a cut that always works adds to its promise.
const STRONGEST: i16 = 6 * PROMISE_ONE as i16;
/// A habit is an average over about this many chances in large graphs.
const MEMORY: i16 = 16;
/// With fewer junctions, a chance counts for a third as much.
const LARGE_JUNCTIONS: usize = 9;
/// Smaller graphs are so many that they would drown out the choices that matter.
const FORMING_JUNCTIONS: usize = 7;
const NAMES: usize = NOWHERE + 1;

#[derive(Clone)]
pub struct Habits {
    /// By a cut's two ends, its length and its player.
    promises: [i16; NAMES * NAMES * 4 * 2],
    mover: usize,
}

impl Default for Habits {
    fn default() -> Self {
        Self { promises: [STRONGEST / 8; _], mover: 0 }
    }
}

impl Habits {
    #[inline(always)]
    pub fn pass_turn(&mut self) {
        self.mover ^= 1;
    }

    #[inline(always)]
    pub fn promise(&self, names: &Names, cut: Cut) -> i32 {
        i32::from(self.promises[self.place(names, cut)])
    }

    /// Notes that of these `cuts`, `winner` won `graph` for the mover.
    #[inline(always)]
    pub fn note(&mut self, graph: &impl Layout, cuts: &[Cut], winner: Cut) {
        if graph.junction_count() < FORMING_JUNCTIONS {
            return;
        }
        let names = &graph.names();
        let weight = if graph.junction_count() < LARGE_JUNCTIONS { 1 } else { 3 };
        for &cut in cuts {
            let promise = &mut self.promises[self.place(names, cut)];
            *promise += (i16::from(cut == winner) * STRONGEST - *promise) / (3 * MEMORY) * weight;
        }
    }

    #[inline(always)]
    fn place(&self, names: &Names, cut: Cut) -> usize {
        let name = |end: usize| usize::from(names[end % ENDS]);
        let ends = name(usize::from(cut.from)) * NAMES + name(cut.link.to());
        (ends * 4 + cut.link.kind()) * 2 + self.mover
    }
}
