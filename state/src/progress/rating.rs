//! A rating and how it came about, by Glicko-2 with one result a period.

use dots_engine::Outcome;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

/// A newcomer may be anywhere on a ladder of three thousand points.
const FIRST_DEVIATION: f64 = 500.0;
/// An opponent or a puzzle is measured against programs, and people find it a little different.
const MEASURED_DEVIATION: f64 = 50.0;
/// Twice the usual, since a learner improves fast.
const VOLATILITY: f64 = 0.12;
const LOWEST_RATING: f64 = 0.0;
/// A rating is provisional until it rests on this many results.
const PROVISIONAL_RESULTS: usize = 8;

/// `T` tells one result from another: a game's id, or a puzzle.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Rating<T> {
    first: i32,
    /// The rating after each result, the earliest first.
    steps: Vec<(T, i32)>,
}

impl<T: PartialEq> Rating<T> {
    /// Each result comes with its outcome, and the rating of what it was against.
    pub(super) fn of(first: i32, results: impl IntoIterator<Item = (T, Outcome, i32)>) -> Self {
        let mut player =
            Glicko2Rating { rating: first.into(), deviation: FIRST_DEVIATION, volatility: VOLATILITY };
        let step = |(result, outcome, against): (T, Outcome, i32)| {
            let other = Glicko2Rating { rating: against.into(), deviation: MEASURED_DEVIATION, ..player };
            let outcome = match outcome {
                Outcome::Win => Outcomes::WIN,
                Outcome::Tie => Outcomes::DRAW,
                Outcome::Loss => Outcomes::LOSS,
            };
            (player, _) = glicko2(&player, &other, &outcome, &Glicko2Config::new());
            player.rating = player.rating.max(LOWEST_RATING);
            (result, player.rating.round() as i32)
        };
        Self { first, steps: results.into_iter().map(step).collect() }
    }

    pub fn points(&self) -> i32 {
        self.before(self.steps.len())
    }

    pub fn has_begun(&self) -> bool {
        !self.steps.is_empty()
    }

    pub fn is_provisional(&self) -> bool {
        self.steps.len() < PROVISIONAL_RESULTS
    }

    /// Before the first result and after each.
    pub fn history(&self) -> impl Iterator<Item = i32> {
        (0..=self.steps.len()).map(|step| self.before(step))
    }

    /// By how much this result moved it, if it was rated.
    pub fn change_by(&self, result: T) -> Option<i32> {
        let step = self.steps.iter().rposition(|(other, _)| *other == result)?;
        Some(self.before(step + 1) - self.before(step))
    }

    fn before(&self, step: usize) -> i32 {
        step.checked_sub(1).map_or(self.first, |earlier| self.steps[earlier].1)
    }
}
