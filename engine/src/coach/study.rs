//! A walk through a review, as a pure state machine.

use std::collections::BTreeMap;

use super::Review;
use crate::game::Game;
use crate::line::Line;
use crate::protocol::{Answer, Request};
use crate::seat::Seat;

/// Who wins from a position under best play.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outlook {
    Over,
    Ahead(Seat, i32),
    Tie,
    Solving,
    /// The searches ran out of time before they came this far.
    OutOfReach,
}

/// At each step the board shows that many moves, and the talk is of the next.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Study {
    review: Review,
    step: usize,
    /// The value of every undrawn line, for the steps that have been looked at.
    margins: BTreeMap<usize, Vec<(Line, i32)>>,
}

impl Study {
    /// It starts at the game's end.
    pub fn new(game: Game) -> Self {
        Self { step: game.moves().len(), review: Review::new(game), margins: BTreeMap::new() }
    }

    pub fn review(&self) -> &Review {
        &self.review
    }

    pub fn step(&self) -> usize {
        self.step
    }

    pub fn last_step(&self) -> usize {
        self.review.game().moves().len()
    }

    /// The game as it stood at this step.
    pub fn shown(&self) -> Game {
        self.review.game().after(self.step)
    }

    /// The mover's margin after each line, as far as that is known.
    pub fn margins(&self) -> &[(Line, i32)] {
        self.margins.get(&self.step).map_or(&[], Vec::as_slice)
    }

    pub fn outlook(&self) -> Outlook {
        match self.review.margin(self.step) {
            _ if self.shown().is_over() => Outlook::Over,
            Some(0) => Outlook::Tie,
            Some(margin @ 1..) => Outlook::Ahead(Seat::A, margin),
            Some(margin) => Outlook::Ahead(Seat::B, -margin),
            None if self.review.request().is_some() => Outlook::Solving,
            None => Outlook::OutOfReach,
        }
    }

    pub fn go_to(&mut self, step: usize) {
        self.step = step.min(self.last_step());
    }

    pub fn go_by(&mut self, steps: isize) {
        self.go_to(self.step.saturating_add_signed(steps));
    }

    /// Backward through the turning points, so that the first press finds the one that decided the game.
    pub fn go_to_turning_point(&mut self) {
        let points = self.review.turning_points();
        if let Some(&point) = points.iter().rfind(|&&point| point < self.step).or(points.last()) {
            self.step = point;
        }
    }

    /// It judges the lines from the end backward, but first values the step on show, once that is in reach.
    pub fn request(&self) -> Option<Request> {
        let game = self.shown();
        let is_in_reach = self.step == self.last_step() || self.review.margin(self.step).is_some();
        if is_in_reach && !game.is_over() && !self.margins.contains_key(&self.step) {
            Some(Request::Values { game })
        } else {
            self.review.request()
        }
    }

    /// Takes in the answer to [`Study::request`].
    pub fn learn(&mut self, answer: Answer) {
        match (self.request(), answer) {
            (Some(Request::Values { .. }), Answer::Values(values)) => {
                drop(self.margins.insert(self.step, values))
            }
            (Some(Request::Values { .. }), _) => drop(self.margins.insert(self.step, Vec::new())),
            (_, answer) => self.review.learn(answer),
        }
    }
}
