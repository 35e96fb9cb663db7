//! A rating is its start plus the change that each result showed. A change is Elo's, with steps that shrink.

use dots_engine::Outcome;
use skillratings::Outcomes;
use skillratings::elo::{EloConfig, EloRating, elo};

/// The most that the first result can move it: a newcomer may be anywhere on a ladder of three thousand points.
const FIRST_STEP: f64 = 400.0;
/// After this many results a step is half of that, and after twice as many a third.
const HALVING_RESULTS: f64 = 10.0;
/// It stays this lively, since a learner improves.
const LEAST_STEP: f64 = 40.0;
/// Before it rests on this many results, it is too rough to show.
const RESULTS_TO_SHOW: usize = 5;

/// `T` tells one result from another: a game's id, or a puzzle.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Rating<T> {
    first: i32,
    /// The rating after each result, the earliest first.
    steps: Vec<(T, i32)>,
}

impl<T: PartialEq> Rating<T> {
    pub(super) fn starting_at(first: i32) -> Self {
        Self { first, steps: Vec::new() }
    }

    /// A result that was stored with no `change` gets the one that it would show now.
    pub(super) fn count(&mut self, result: T, outcome: Outcome, against: i32, change: Option<i32>) {
        let change = change.unwrap_or_else(|| self.change_for(outcome, against));
        self.steps.push((result, self.points().saturating_add(change)));
    }

    /// What the next result would do, against something of this rating. No loss takes it below zero.
    pub(crate) fn change_for(&self, outcome: Outcome, against: i32) -> i32 {
        let k = (FIRST_STEP / (1.0 + self.steps.len() as f64 / HALVING_RESULTS)).max(LEAST_STEP);
        let [own, other] = [self.points(), against].map(|points| EloRating { rating: points.into() });
        let outcome = match outcome {
            Outcome::Win => Outcomes::WIN,
            Outcome::Tie => Outcomes::DRAW,
            Outcome::Loss => Outcomes::LOSS,
        };
        let (after, _) = elo(&own, &other, &outcome, &EloConfig { k });
        ((after.rating - own.rating).round() as i32).max(-self.points().max(0))
    }

    pub fn points(&self) -> i32 {
        self.before(self.steps.len())
    }

    /// Its points, once there are enough results.
    pub fn shown(&self) -> Option<i32> {
        (self.results_to_go() == 0).then(|| self.points())
    }

    pub fn results_to_go(&self) -> usize {
        RESULTS_TO_SHOW.saturating_sub(self.steps.len())
    }

    pub fn has_begun(&self) -> bool {
        !self.steps.is_empty()
    }

    /// Before the first result and after each.
    pub fn history(&self) -> impl Iterator<Item = i32> {
        (0..=self.steps.len()).map(|step| self.before(step))
    }

    /// By how much this result moved it, if it was rated.
    pub fn change_by(&self, result: T) -> Option<i32> {
        let step = self.steps.iter().rposition(|(other, _)| *other == result)?;
        Some(self.before(step + 1).saturating_sub(self.before(step)))
    }

    fn before(&self, step: usize) -> i32 {
        step.checked_sub(1).map_or(self.first, |earlier| self.steps[earlier].1)
    }
}
