//! Every result, as a set that only grows. Wins and what is solved are worked out from it, never stored.
//!
//! A result is an id and a moment under a **heading**, whose words say what happened:
//!
//! ```text
//! game 4x4 empty medium fair win pc
//! table 3x3 empty fair pcp AC
//! solved lesson-loops
//! ```
//!
//! Headings are matched by their first words, and otherwise kept as they are. So a later release can add a word,
//! such as for a resignation, or a whole kind, such as a try at a puzzle.

use std::collections::BTreeMap;
use std::ops::Bound;

use crate::game::Outcome;
use crate::game_id::GameId;
use crate::matchup::{Arena, Matchup};
use crate::moment::Moment;
use crate::round::{Footing, Round};
use crate::seat::Seat;

const SOLVED: &str = "solved ";

pub(crate) type Results = BTreeMap<GameId, Moment>;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Log {
    headings: BTreeMap<String, Results>,
    len: usize,
    latest: Moment,
}

impl Log {
    /// How many results it has.
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn wins_in(&self, arena: Arena) -> usize {
        self.fair_wins(arena).map(Results::len).sum()
    }

    /// Every arena with a win, and the wins in it.
    pub fn wins(&self) -> BTreeMap<Arena, Vec<GameId>> {
        let arena =
            |heading: &str| heading.split(' ').skip(1).take(3).collect::<Vec<_>>().join(" ").parse().ok();
        let won = |arena: Arena| {
            (arena, self.fair_wins(arena).flat_map(Results::keys).copied().collect::<Vec<_>>())
        };
        let arenas = self.starting_with("game ".into()).filter_map(|(heading, _)| arena(heading));
        arenas.map(won).filter(|(_, wins)| !wins.is_empty()).collect()
    }

    pub fn has_solved(&self, exercise: &str) -> bool {
        self.headings.contains_key(&solved_heading(exercise))
    }

    /// The ids of the lessons and puzzles that were solved.
    pub fn solved(&self) -> impl Iterator<Item = &str> {
        self.starting_with(SOLVED.into()).map(|(heading, _)| &heading[SOLVED.len()..])
    }

    /// The moment for a result that comes now, after all that it has.
    pub(crate) fn next_moment(&self, now: u64) -> Moment {
        self.latest.next(now)
    }

    pub(crate) fn headings(&self) -> &BTreeMap<String, Results> {
        &self.headings
    }

    pub(crate) fn add(&mut self, heading: String, results: impl IntoIterator<Item = (GameId, Moment)>) {
        let mut results = results.into_iter().peekable();
        if results.peek().is_none() {
            return;
        }
        let known = self.headings.entry(heading).or_default();
        self.len -= known.len();
        for (id, moment) in results {
            let kept = known.entry(id).or_insert(moment);
            *kept = moment.max(*kept);
            self.latest = self.latest.max(moment);
        }
        self.len += known.len();
    }

    pub(crate) fn merge(&mut self, other: Self) {
        if self.is_empty() {
            *self = other;
        } else {
            other.headings.into_iter().for_each(|(heading, results)| self.add(heading, results));
        }
    }

    /// What merging it would add to `known`.
    pub(crate) fn without(self, known: &Self) -> Self {
        let mut news = Self::default();
        for (heading, results) in self.headings {
            let known = known.headings.get(&heading);
            let is_new =
                |(id, moment): &(GameId, Moment)| known.and_then(|known| known.get(id)) < Some(moment);
            news.add(heading, results.into_iter().filter(is_new));
        }
        news
    }

    fn fair_wins(&self, arena: Arena) -> impl Iterator<Item = &Results> {
        self.starting_with(game_heading(arena, Footing::Fair.word(), Outcome::Win))
            .map(|(_, results)| results)
    }

    fn starting_with(&self, words: String) -> impl Iterator<Item = (&String, &Results)> {
        let from_there = self.headings.range::<str, _>((Bound::Included(words.as_str()), Bound::Unbounded));
        from_there.take_while(move |(heading, _)| heading.starts_with(&words))
    }
}

pub(crate) fn solved_heading(exercise: &str) -> String {
    format!("{SOLVED}{exercise}")
}

/// For one person against one computer, as far as save format 1 can tell it too.
pub(crate) fn game_heading(arena: Arena, footing: &str, outcome: Outcome) -> String {
    let outcome = match outcome {
        Outcome::Loss => "loss",
        Outcome::Tie => "tie",
        Outcome::Win => "win",
    };
    format!("game {arena} {footing} {outcome}")
}

pub(crate) fn heading_of(finished: &Round) -> String {
    let matchup @ Matchup { board, start, seating, .. } = finished.matchup();
    let footing = finished.footing.word();
    match seating.challenger() {
        Some(person) => {
            format!(
                "{} {seating}",
                game_heading(matchup.arena(), footing, Outcome::of(finished.game.lead(person)))
            )
        }
        None => {
            let leaders: String = finished.game.leaders().into_iter().map(Seat::letter).collect();
            format!("table {board} {start} {footing} {seating} {leaders}")
        }
    }
}
