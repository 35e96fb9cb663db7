//! A game's own lines, the variations that branch from them, and a place among them.

use std::ops::Range;

use dots_engine::{Game, Line, Move};
use serde::{Deserialize, Serialize};

use crate::library::Study;

/// After `step` lines of a variation. Variation 0 is the game's own.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Place {
    pub variation: usize,
    pub step: usize,
}

/// Steps of one variation that stand together in a move list. Its last step is the one after its last line.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Run {
    pub variation: usize,
    pub steps: Range<usize>,
    /// How many branchings lie between it and the game's own lines.
    pub depth: usize,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tree {
    /// Each whole, from the game's start. There is always the first.
    variations: Vec<Game>,
    place: Place,
}

/// Where a player is on the analysis board.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exploration {
    /// Save format 2 had no studies, and kept them here.
    #[serde(default, skip_serializing)]
    variations: Vec<Vec<Line>>,
    place: Place,
}

impl From<Place> for Exploration {
    fn from(place: Place) -> Self {
        Self { variations: Vec::new(), place }
    }
}

impl Tree {
    /// It starts at the game's end.
    pub fn new(game: Game) -> Self {
        Self { place: Place { variation: 0, step: game.moves().len() }, variations: vec![game] }
    }

    /// Lines that do not fit the game are left out.
    pub fn resumed(game: Game, study: &Study, exploration: Exploration) -> Self {
        let mut tree = Self::new(game);
        for lines in study.variations.iter().chain(&exploration.variations) {
            let mut variation = tree.game().after(0);
            if lines.iter().all(|&line| variation.draw(line).is_ok()) && !tree.variations.contains(&variation)
            {
                tree.variations.push(variation);
            }
        }
        tree.go_to(exploration.place);
        tree
    }

    /// The lines of each variation but the game's own, for its study.
    pub fn branches(&self) -> Vec<Vec<Line>> {
        self.variations[1..]
            .iter()
            .map(|game| game.moves().iter().map(|drawn| drawn.line()).collect())
            .collect()
    }

    /// The game's own lines.
    pub fn game(&self) -> &Game {
        &self.variations[0]
    }

    pub fn variation(&self, index: usize) -> Option<&Game> {
        self.variations.get(index)
    }

    /// The whole of the variation that the place is in.
    pub fn followed(&self) -> &Game {
        &self.variations[self.place.variation]
    }

    pub fn place(&self) -> Place {
        self.place
    }

    pub fn shown(&self) -> Game {
        self.followed().after(self.place.step)
    }

    /// Goes there, or as near as there is. Before its own first line, a variation is the one that it branches from.
    pub fn go_to(&mut self, place: Place) {
        let mut variation = if place.variation < self.variations.len() { place.variation } else { 0 };
        let step = place.step.min(self.variations[variation].moves().len());
        while let Some(fork) = self.fork(variation).filter(|fork| step < fork.step) {
            variation = fork.variation;
        }
        self.place = Place { variation, step };
    }

    pub fn go_by(&mut self, steps: isize) {
        self.go_to(Place { step: self.place.step.saturating_add_signed(steps), ..self.place });
    }

    /// Where the variation in hand left the game's own lines.
    pub fn way_back(&self) -> Place {
        Place { variation: 0, step: shared_lines(self.game(), self.followed()).min(self.place.step) }
    }

    /// Follows `line` if a variation has it here, and otherwise branches.
    pub fn draw(&mut self, line: Line) -> Option<Move> {
        let (mut game, Place { variation, step }) = (self.shown(), self.place);
        let drawn = game.draw(line).ok()?;
        let has_it = |&index: &usize| self.variations[index].moves().starts_with(game.moves());
        let variation = match [variation].into_iter().chain(0..self.variations.len()).find(has_it) {
            Some(known) => known,
            None if variation > 0 && step == self.followed().moves().len() => {
                self.variations[variation] = game;
                variation
            }
            None => {
                self.variations.push(game);
                self.variations.len() - 1
            }
        };
        self.go_to(Place { variation, step: step + 1 });
        Some(drawn)
    }

    /// Removes the variation in hand with those that branch from it, and goes back to where it began.
    pub fn prune(&mut self) {
        if let Some(fork) = self.fork(self.place.variation) {
            let stem = self.followed().after(fork.step + 1);
            self.variations.retain(|variation| !variation.moves().starts_with(stem.moves()));
            self.go_to(fork);
        }
    }

    /// In the order of a move list, where a variation stands right after the line that it is an alternative to.
    pub fn runs(&self) -> Vec<Run> {
        let forks: Vec<Option<Place>> = (0..self.variations.len()).map(|index| self.fork(index)).collect();
        let mut runs = Vec::new();
        self.list(Run { variation: 0, steps: 0..0, depth: 0 }, &forks, &mut runs);
        runs
    }

    fn list(&self, mut run: Run, forks: &[Option<Place>], runs: &mut Vec<Run>) {
        for step in run.steps.start..=self.variations[run.variation].moves().len() {
            run.steps.end = step + 1;
            let here = Some(Place { variation: run.variation, step });
            for variation in (0..forks.len()).filter(|&index| forks[index] == here) {
                runs.extend((!run.steps.is_empty()).then(|| run.clone()));
                run.steps.start = run.steps.end;
                self.list(Run { variation, steps: step..step, depth: run.depth + 1 }, forks, runs);
            }
        }
        runs.extend((!run.steps.is_empty()).then_some(run));
    }

    /// Where a variation leaves the oldest of the earlier ones that it follows furthest.
    fn fork(&self, variation: usize) -> Option<Place> {
        let shared = |index: usize| shared_lines(&self.variations[index], &self.variations[variation]);
        (0..variation)
            .rev()
            .map(|index| Place { variation: index, step: shared(index) })
            .max_by_key(|fork| fork.step)
    }
}

fn shared_lines(one: &Game, other: &Game) -> usize {
    one.moves().iter().zip(other.moves()).take_while(|(one, other)| one == other).count()
}
