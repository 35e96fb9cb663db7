//! Has any opponent choose its line.

use super::methods::{Searchers, careful};
use super::styles::{Style, easy, hard, medium};
use super::{Budget, Choice, Level, master};
use crate::random::{Random, seeded};
use crate::rules::{Game, Line, Players};
use crate::solver::{Resources, Solver};

/// Plays any opponent. It keeps Master's proofs from one line to the next.
pub struct Computer(pub(crate) Searchers);

impl Default for Computer {
    fn default() -> Self {
        Self::new(Resources::default())
    }
}

impl Computer {
    pub fn new(resources: Resources) -> Self {
        Self(Searchers::new(Solver::new(resources).with_book().with_values(), resources))
    }

    /// The line that `level` draws, or `None` once the game is over.
    ///
    /// Below Master, one seed gives one game on every platform. Master's lines depend on its time.
    pub fn choose(&mut self, game: &Game, level: Level, seed: u64, budget: Budget) -> Option<Choice> {
        let random = &mut random_for(game, seed);
        let searched = match (level.style(), game.players()) {
            (Style::Hard, Players::Two) => hard::search(game.position(), budget, random),
            (Style::Reader(reader), Players::Two) => reader.search(game, budget, random),
            (Style::Apprentice(apprentice), Players::Two) => apprentice.search(game, budget, random),
            (Style::Master, Players::Two) => master::search(game, &mut self.0, budget, random),
            _ => None,
        };
        searched.or_else(|| level.by_rules(game, seed).map(Choice::unproved))
    }
}

impl Level {
    /// Whether it may search for its line here, rather than draw it by its rules.
    pub fn searches(self, game: &Game) -> bool {
        let is_in_reach = self > Self::Hard || self == Self::Hard && game.lines_left() <= hard::EXACT_LINES;
        is_in_reach && game.players() == Players::Two
    }

    /// The line that it draws without any search. Above Hard, that is Hard's.
    pub fn by_rules(self, game: &Game, seed: u64) -> Option<Line> {
        let (position, random) = (game.position(), &mut random_for(game, seed));
        match self.style() {
            Style::Novice(novice) => novice.line(position, random),
            Style::Easy => easy::line(position, random),
            Style::Medium => medium::line(position, random),
            Style::Dealer(dealer) => dealer.line(position, game.players(), random),
            Style::Hard | Style::Reader(_) | Style::Apprentice(_) | Style::Master => {
                careful::line(position, game.players(), random)
            }
        }
    }
}

/// A generator of its own for each line, so that a resumed game goes on as it would have.
fn random_for(game: &Game, seed: u64) -> Random {
    seeded(seed ^ (game.moves().len() as u64) << 56)
}
