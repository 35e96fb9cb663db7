//! A game's verdicts, gathered from its end backward, where the positions are cheapest.
//!
//! Every figure is a **margin**: how many boxes a player ends ahead under best play, counting those already owned.

mod findings;
mod story;

pub use findings::{Aspect, Finding, Findings};
pub use story::{Headline, Story};

use crate::coach::Verdict;
use crate::questions::Query;
use crate::rules::{Game, Seat};

/// Earlier positions are nearly always harder, so the walk back ends after this many unsolved ones in a row.
const MISSES_IN_A_ROW: usize = 3;

/// It runs no search itself: it says what it needs to know, and is told.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Review {
    game: Game,
    /// Whose story it is, if one player's more than the other's.
    player: Option<Seat>,
    findings: Findings,
    /// For each position. More of it makes the review try again where it ran out.
    pub time_ms: u32,
}

impl Review {
    /// `findings` may come from any earlier review.
    pub fn new(game: Game, player: Option<Seat>, findings: Findings, time_ms: u32) -> Self {
        Self { game, player, findings, time_ms }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn findings(&self) -> &Findings {
        &self.findings
    }

    /// On the move at `index`, if that is known.
    pub fn verdict(&self, index: usize) -> Option<Verdict> {
        self.findings.verdict(&self.game, index)
    }

    /// How many lines have a verdict.
    pub fn judged(&self) -> usize {
        (0..self.game.moves().len()).filter(|&index| self.verdict(index).is_some()).count()
    }

    /// Between two people, the story is that of the one who comes off worse.
    pub fn protagonist(&self) -> Seat {
        let is_a_ahead = self.findings.margin_of(Seat::A, &self.game).unwrap_or(self.game.lead(Seat::A)) > 0;
        self.player.unwrap_or(if is_a_ahead { Seat::B } else { Seat::A })
    }

    /// A game with no lines has none. Nor has any until the walk back has ended, or has found an outcome let go.
    pub fn story(&self) -> Option<Story> {
        let is_sure = |story: &Story| matches!(story.headline, Headline::LetGo(..)) || self.walk().is_none();
        (!self.game.moves().is_empty())
            .then(|| Story::of(&self.game, self.protagonist(), &self.findings))
            .filter(is_sure)
    }

    /// Whether the story's counts are final, short of more time.
    pub fn is_told(&self) -> bool {
        self.walk().is_none() && self.weigh().is_none() && self.trace_control().is_none()
    }

    /// The search for this `aspect` of any position, unless it is known or has run out of time.
    pub fn ask(&self, game: &Game, aspect: Aspect) -> Option<Query<Finding>> {
        self.ask_within(game, aspect, self.time_ms)
    }

    pub fn ask_within(&self, game: &Game, aspect: Aspect, time_ms: u32) -> Option<Query<Finding>> {
        self.findings.is_open(game, aspect, time_ms).then(|| aspect.query(game.clone(), time_ms))
    }

    /// The search for the latest position that is still to be solved.
    pub fn walk(&self) -> Option<Query<Finding>> {
        let mut misses = 0;
        for earlier in (0..=self.game.moves().len()).rev().map(|step| self.game.after(step)) {
            misses = if self.findings.margin(&earlier).is_some() { 0 } else { misses + 1 };
            if misses > MISSES_IN_A_ROW {
                break;
            } else if let Some(query) = self.ask(&earlier, Aspect::Best) {
                return Some(query);
            }
        }
        None
    }

    /// The next search that tells whether a win or a tie which the player kept took a choice.
    pub fn weigh(&self) -> Option<Query<Finding>> {
        let seat = self.protagonist();
        let is_kept = |&index: &usize| {
            let verdict = self.verdict(index).filter(|_| self.game.moves()[index].seat() == seat);
            verdict.is_some_and(|verdict| verdict.before >= 0 && verdict.threw_away().is_none())
        };
        let mut kept = (0..self.game.moves().len()).rev().filter(is_kept);
        kept.find_map(|index| self.ask(&self.game.after(index), Aspect::Deciding))
    }

    /// The search for who had control at the latest position that is too early to be solved, while that can be told.
    pub fn trace_control(&self) -> Option<Query<Finding>> {
        self.ask(&self.unsolved().find(|game| self.findings.control(game).is_none())?, Aspect::Control)
    }

    /// Who had control just before the score can be told, and after how many lines that began, as far as is known.
    pub fn control_since(&self) -> Option<(Seat, usize)> {
        let mut holders = self
            .unsolved()
            .map_while(|game| Some((self.findings.control(&game)?.holder, game.moves().len())));
        let last = holders.next()?;
        Some(holders.take_while(|&(holder, _)| holder == last.0).last().unwrap_or(last))
    }

    /// The positions before the first that is solved, the latest first.
    fn unsolved(&self) -> impl Iterator<Item = Game> {
        let steps = 0..=self.game.moves().len();
        let first_solved = steps.clone().find(|&step| self.findings.margin(&self.game.after(step)).is_some());
        (0..first_solved.unwrap_or(steps.count())).rev().map(|step| self.game.after(step))
    }

    pub fn learn(&mut self, finding: Finding) {
        self.findings.learn(finding);
    }
}
