//! The history heuristic: which cuts have been working for each player in this search.
//!
//! Where several cuts win, a player who keeps to the same few reaches the same graphs again and
//! again, and finds them in the table. The network cannot know which few those are.

use super::network::PRIORITY_ONE;
use crate::solver::graph::{Cut, ENDS, KINDS, Layout, NOWHERE, Origins};

/// What a cut that always works adds to its priority, and what one adds that has had no chance yet.
const STRONGEST: i16 = 6 * PRIORITY_ONE as i16;
const UNTRIED: i16 = STRONGEST / 8;
/// A bonus is a running average over chances of about this much weight.
const MEMORY: i16 = 48;
/// A chance weighs 1, or this much in a graph of at least so many junctions.
const LARGE_WEIGHT: i16 = 3;
const LARGE_JUNCTIONS: usize = 9;
/// Smaller graphs than this are so many that they would drown out the choices that matter.
const NOTED_JUNCTIONS: usize = 7;
/// How many places a cut can end at.
const ORIGINS: usize = NOWHERE + 1;
const PLAYERS: usize = 2;

#[derive(Clone)]
pub struct History {
    /// By a cut's two ends, its kind and its player.
    bonuses: [i16; ORIGINS * ORIGINS * KINDS * PLAYERS],
    mover: usize,
}

impl Default for History {
    fn default() -> Self {
        Self { bonuses: [UNTRIED; _], mover: 0 }
    }
}

impl History {
    #[inline(always)]
    pub fn pass_turn(&mut self) {
        self.mover ^= 1;
    }

    #[inline(always)]
    pub fn bonus(&self, origins: &Origins, cut: Cut) -> i32 {
        i32::from(self.bonuses[self.index(origins, cut)])
    }

    /// Notes that of these `cuts`, `winner` reached the mover's goal in `graph`.
    #[inline(always)]
    pub fn note(&mut self, graph: &impl Layout, cuts: &[Cut], winner: Cut) {
        if graph.junction_count() < NOTED_JUNCTIONS {
            return;
        }
        let origins = &graph.origins();
        let weight = if graph.junction_count() < LARGE_JUNCTIONS { 1 } else { LARGE_WEIGHT };
        for &cut in cuts {
            let bonus = &mut self.bonuses[self.index(origins, cut)];
            *bonus += (i16::from(cut == winner) * STRONGEST - *bonus) / MEMORY * weight;
        }
    }

    #[inline(always)]
    fn index(&self, origins: &Origins, cut: Cut) -> usize {
        let origin = |end: usize| usize::from(origins[end % ENDS]);
        let ends = origin(usize::from(cut.from)) * ORIGINS + origin(cut.link.to());
        (ends * KINDS + cut.link.kind()) * PLAYERS + self.mover
    }
}
