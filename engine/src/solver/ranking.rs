//! Decides how much thought the order of a position's moves is worth, and gives it.

use fearless_simd::Simd;

use super::habits::Habits;
use super::network::{Judge, Network, PROMISE_ONE};
use super::order::{A_CLASS, Move};
use super::stage::Stage;
use super::survey::{Findings, Survey};
use super::table::Table;

/// With fewer junctions, asking the network costs more than it saves.
const JUDGED_JUNCTIONS: usize = 6;
/// With this many, a better choice of move saves more than a look at the replies costs.
const FORESEEN_JUNCTIONS: usize = 10;
/// Both take this many more in a position that looks lost: where every move fails, their order hardly matters.
const MORE_IF_LOST: usize = 2;
/// With this many, the moves are worth ranking anew each time that a favourite fails.
const RECONSIDERED_JUNCTIONS: usize = 12;
/// At most this many moves get a look at their replies.
const FORESEEN_MOVES: usize = 6;
/// They promise at most this much less than the best.
const FORESEEN_MARGIN: i32 = 2 * PROMISE_ONE;

/// How a position is likely to turn out for the player to move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outlook {
    Won,
    /// It follows the move that the other player expects to win with.
    Lost,
}

impl Outlook {
    #[inline(always)]
    pub fn opposite(self) -> Self {
        if self == Self::Won { Self::Lost } else { Self::Won }
    }
}

pub struct Ranker<'a, S: Simd> {
    simd: S,
    judge: Judge<'a, S>,
    table: Table<'a>,
    pub habits: &'a mut Habits,
    replies: Survey,
}

impl<'a, S: Simd> Ranker<'a, S> {
    pub fn new(simd: S, network: &'a Network, table: Table<'a>, habits: &'a mut Habits) -> Self {
        Self { simd, judge: Judge::new(simd, network), table, habits, replies: Survey::default() }
    }

    /// Orders the `open` moves of a survey.
    #[inline(always)]
    pub fn rank(
        &mut self,
        graph: &impl Stage<S>,
        goal: i32,
        outlook: Outlook,
        survey: &mut Survey,
        open: u32,
    ) {
        let more = MORE_IF_LOST * usize::from(outlook == Outlook::Lost);
        if graph.junction_count() < JUDGED_JUNCTIONS + more || open < 2 {
            return;
        }
        let (features, names) = (graph.features(goal), graph.names());
        self.judge.study(graph.junctions(), &features);
        for place in survey.order.open_places(self.simd, survey.candidates.cuts().len()) {
            let cut = survey.candidates.padded()[place];
            let promise = self.judge.promise(features.of_move(cut)) + self.habits.promise(&names, cut);
            survey.order.open(Move { place, promise: promise.clamp(-A_CLASS / 2, A_CLASS / 2) });
        }
        if graph.junction_count() >= FORESEEN_JUNCTIONS + more {
            self.foresee(graph, goal, survey);
        }
    }

    /// Orders the `open` moves anew after one has failed: its refutation has changed the habits and the table.
    #[inline(always)]
    pub fn reconsider(
        &mut self,
        graph: &impl Stage<S>,
        goal: i32,
        outlook: Outlook,
        survey: &mut Survey,
        open: u32,
    ) {
        if graph.junction_count() >= RECONSIDERED_JUNCTIONS && outlook == Outlook::Won {
            self.rank_out_of_line(graph, goal, survey, open);
        }
    }

    #[cold]
    #[inline(never)]
    fn rank_out_of_line(&mut self, graph: &impl Stage<S>, goal: i32, survey: &mut Survey, open: u32) {
        self.simd.vectorize(
            #[inline(always)]
            || self.rank(graph, goal, Outlook::Won, survey, open),
        );
    }

    /// Puts first the favourites whose replies the table has mostly refuted already: their proofs are half done.
    #[inline(never)]
    fn foresee(&mut self, graph: &impl Stage<S>, goal: i32, survey: &mut Survey) {
        let simd = self.simd;
        simd.vectorize(
            #[inline(always)]
            || {
                let mut favourites = [Move::default(); FORESEEN_MOVES];
                let moves = survey.candidates.cuts().len();
                let count = survey.order.take_best(simd, moves, FORESEEN_MARGIN, &mut favourites);
                if count == 1 {
                    return survey.order.open(favourites[0]);
                }
                for &Move { place, promise } in &favourites[..count] {
                    let cut = survey.candidates.padded()[place];
                    let (rest, their_goal) = (survey.rest(graph, place), cut.demand(goal).high + 2);
                    let replies = match rest.shrunk(simd) {
                        Some(small) => self.replies.take(simd, self.table, &small, their_goal),
                        None => self.replies.take(simd, self.table, &rest, their_goal),
                    };
                    survey.order.open(Move { place, promise: promise + allowance(&replies) });
                }
            },
        );
    }
}

/// Puts a move before those whose replies were not looked at, by the logarithm of its replies that are still
/// to be refuted. If one is known to work, it goes behind them.
fn allowance(replies: &Findings) -> i32 {
    let quarter_bits = (2 * u64::from(replies.open) + 1).pow(4).ilog2() as i32;
    if replies.is_won { -A_CLASS } else { A_CLASS - PROMISE_ONE * quarter_bits }
}
