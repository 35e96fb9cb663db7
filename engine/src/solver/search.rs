//! The null-window search: can the player to move net at least a goal?

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use fearless_simd::{Level, Simd, dispatch};

use super::bounds::Bounds;
use super::graph::Graph;
use super::habits::Habits;
use super::key::Key;
use super::layout::Layout;
use super::limits::{Progress, Stop, Unsolved};
use super::network::Network;
use super::ranking::{Outlook, Ranker};
use super::stage::{Keyed, Stage};
use super::survey::{Findings, Survey};
use super::table::Table;
use super::team::Claims;

/// Nodes between two looks at the stop signal.
const POLL: u64 = 256;

/// What all threads of one search share.
pub struct Shared<'a> {
    pub table: Table<'a>,
    pub network: &'a Network,
    pub stop: Stop<'a>,
    pub nodes: &'a AtomicU64,
    /// For [`Progress`] only.
    pub bounds: Bounds,
    /// Set by the first thread to finish or be stopped.
    pub over: AtomicBool,
    /// `None` with one thread.
    pub claims: Option<Claims>,
}

/// Bounds that tell whether the player to move nets `goal`, which has the parity of the boxes left.
pub fn run(
    shared: &Shared,
    habits: &mut Habits,
    surveys: &mut Vec<Survey>,
    graph: &Graph,
    goal: i32,
) -> Result<Bounds, Unsolved> {
    // One for each node on the longest path, so that a node allocates nothing.
    surveys.resize_with(surveys.len().max(graph.longest_game() + 1), Survey::default);
    let net = dispatch!(Level::new(), simd => Search::new(simd, shared, habits).run(graph, goal, surveys))?;
    let widest = Bounds::widest(graph.boxes());
    Ok(if net >= goal { Bounds { low: net, ..widest } } else { Bounds { high: net, ..widest } })
}

/// Whether the player to move nets `goal` in the graph that has this key. The answer is a *net*: at least
/// that much can be had if it reaches the goal, and otherwise at most that much.
#[derive(Clone, Copy)]
struct Question {
    key: Key,
    goal: i32,
    outlook: Outlook,
}

/// One thread's search.
struct Search<'a, S: Simd> {
    simd: S,
    shared: &'a Shared<'a>,
    table: Table<'a>,
    ranker: Ranker<'a, S>,
    nodes: u64,
}

impl<'a, S: Simd> Search<'a, S> {
    fn new(simd: S, shared: &'a Shared<'a>, habits: &'a mut Habits) -> Self {
        let ranker = Ranker::new(simd, shared.network, shared.table, habits);
        Self { simd, shared, table: shared.table, ranker, nodes: 0 }
    }

    fn run(mut self, graph: &Graph, goal: i32, surveys: &mut [Survey]) -> Result<i32, Unsolved> {
        let question = Question { key: graph.key(self.simd), goal, outlook: Outlook::Won };
        let answer = self.settle(graph, None, question, surveys);
        self.shared.nodes.fetch_add(self.nodes % POLL, Relaxed);
        self.shared.over.store(true, Relaxed);
        answer
    }

    /// Answers from what is known, or else by a search. The question is about what the `chosen` move of
    /// a survey leaves of `graph`, which is not fetched if the table can tell.
    #[inline(always)]
    fn settle(
        &mut self,
        graph: &impl Stage<S>,
        chosen: Option<(&Survey, usize)>,
        question: Question,
        surveys: &mut [Survey],
    ) -> Result<i32, Unsolved> {
        let Question { key, goal, .. } = question;
        if let Some(net) = self.table.bounds(key, goal).net(goal) {
            return Ok(net);
        }
        let graph = match chosen {
            Some((survey, place)) => survey.rest(graph, place),
            None => *graph,
        };
        if let Some(net) = Bounds::widest(graph.boxes()).net(goal) {
            return Ok(net);
        }
        let nodes_before = self.nodes;
        let net = match graph.shrunk(self.simd) {
            Some(small) => self.expand(&small, question, surveys),
            None => self.expand(&graph, question, surveys),
        }?;
        // A value has the parity of the goal, so a bound of the other parity can be rounded.
        let net = net - ((net ^ goal) & 1);
        self.table.put(key, net, goal, self.nodes - nodes_before);
        Ok(net)
    }

    /// Searches a node. All that this calls is inlined, so that it is compiled for the CPU's own instructions.
    fn expand(
        &mut self,
        graph: &impl Stage<S>,
        question: Question,
        surveys: &mut [Survey],
    ) -> Result<i32, Unsolved> {
        self.simd.vectorize(
            #[inline(always)]
            move || {
                if let Some(value) = graph.formula() {
                    return Ok(value);
                }
                self.count_node()?;
                let (survey, deeper) = surveys.split_first_mut().ok_or(Unsolved::TooLarge)?;
                let Findings { is_won, net, cut, open } =
                    survey.take(self.simd, self.table, graph, question.goal);
                if is_won {
                    self.ranker.habits.note(graph, survey.candidates.cuts(), cut);
                    return Ok(net);
                }
                self.ranker.rank(graph, question.goal, question.outlook, survey, open);
                Ok(net.max(self.search_moves(graph, question, survey, open, deeper)?))
            },
        )
    }

    /// Searches the `open` moves until one reaches the goal.
    #[inline(always)]
    fn search_moves(
        &mut self,
        graph: &impl Stage<S>,
        Question { goal, outlook: own_outlook, .. }: Question,
        survey: &mut Survey,
        mut open: u32,
        deeper: &mut [Survey],
    ) -> Result<i32, Unsolved> {
        let claims = self.shared.claims.as_ref().filter(|_| Claims::is_worth_sharing(graph));
        let (mut outlook, mut at_most) = (own_outlook.opposite(), i32::MIN);
        while open > 0
            && let Some(next) = survey.order.take(self.simd, survey.candidates.cuts().len())
        {
            let (cut, key) = (survey.candidates.padded()[next.place], survey.keys.get(next.place));
            // Each thread leaves for last what another has begun, but joins it in a move that should win.
            let claim = claims
                .filter(|_| !next.is_put_off() && outlook == Outlook::Won)
                .map(|claims| claims.take(key));
            if matches!(claim, Some(None)) {
                survey.order.put_off(next.place);
                continue;
            }
            let theirs = Question { key, goal: cut.demand(goal).high + 2, outlook };
            let net = self.search_move(graph, (survey, next.place), goal, theirs, deeper)?;
            if net >= goal {
                self.ranker.habits.note(graph, survey.candidates.cuts(), cut);
                return Ok(net);
            }
            (open, outlook, at_most) = (open - 1, Outlook::Won, at_most.max(net));
            self.ranker.reconsider(graph, goal, own_outlook, survey, open);
        }
        Ok(at_most)
    }

    /// What a move nets, as far as it takes to tell whether it reaches `goal`. `theirs` asks whether
    /// the other player refutes it by taking all that it offers.
    #[inline(always)]
    fn search_move(
        &mut self,
        graph: &impl Stage<S>,
        chosen @ (survey, place): (&Survey, usize),
        goal: i32,
        theirs: Question,
        deeper: &mut [Survey],
    ) -> Result<i32, Unsolved> {
        let cut = survey.candidates.padded()[place];
        self.ranker.habits.pass_turn();
        let their_net = self.settle(graph, Some(chosen), theirs, deeper);
        self.ranker.habits.pass_turn();
        let if_taken = -i32::from(cut.boxes) - their_net?;
        if cut.handout() == 0 || if_taken < goal {
            return Ok(if_taken);
        }
        let own = Question { goal: cut.demand(goal).low, outlook: theirs.outlook.opposite(), ..theirs };
        let if_declined =
            2 * cut.handout() - i32::from(cut.boxes) + self.settle(graph, Some(chosen), own, deeper)?;
        Ok(if_taken.min(if_declined))
    }

    #[inline(always)]
    fn count_node(&mut self) -> Result<(), Unsolved> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(POLL) {
            let Shared { stop, nodes, bounds, over, .. } = self.shared;
            let nodes = nodes.fetch_add(POLL, Relaxed) + POLL;
            if over.load(Relaxed) || stop(Progress { nodes, bounds: *bounds }) {
                return Err(Unsolved::Stopped);
            }
        }
        Ok(())
    }
}

/// What is known of a graph's value without a search.
pub fn known(table: Table, graph: &Graph) -> Bounds {
    let key = dispatch!(Level::new(), simd => graph.key(simd));
    let plain = graph.formula().map_or(Bounds::widest(graph.boxes()), Bounds::exactly);
    plain.and(table.bounds(key, graph.boxes()))
}
