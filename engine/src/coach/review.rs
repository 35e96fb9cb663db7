//! A game's verdicts, gathered from its end backward, where the positions are cheapest.

use super::Verdict;
use crate::game::{Game, Move};
use crate::protocol::{Answer, Request};
use crate::seat::Seat;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Review {
    game: Game,
    /// From the last move backward.
    verdicts: Vec<Verdict>,
    /// A line could not be solved in time, and those before it are harder still.
    is_stuck: bool,
}

impl Review {
    pub fn new(game: Game) -> Self {
        Self { game, verdicts: Vec::new(), is_stuck: false }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// What to ask next, until there is nothing more to learn.
    pub fn request(&self) -> Option<Request> {
        let unjudged = self.game.moves().len() - self.verdicts.len();
        (unjudged > 0 && !self.is_stuck).then(|| Request::Judge { game: self.game.after(unjudged) })
    }

    /// Takes in the answer to [`Review::request`].
    pub fn learn(&mut self, answer: Answer) {
        match answer {
            Answer::Verdict(verdict) if self.request().is_some() => self.verdicts.push(verdict),
            _ => self.is_stuck = true,
        }
    }

    /// How many lines have a verdict.
    pub fn judged(&self) -> usize {
        self.verdicts.len()
    }

    /// The move at `index`, from 0, and its verdict, if that is known.
    pub fn verdict(&self, index: usize) -> Option<(Move, Verdict)> {
        let drawn = *self.game.moves().get(index)?;
        Some((drawn, *self.verdicts.get(self.game.moves().len() - 1 - index)?))
    }

    /// A's margin after the first `count` moves, if that is known.
    pub fn margin(&self, count: usize) -> Option<i32> {
        let for_a = |drawn: Move, margin: i32| if drawn.seat() == Seat::A { margin } else { -margin };
        let from_next = self.verdict(count).map(|(drawn, verdict)| for_a(drawn, verdict.before));
        from_next.or_else(|| {
            self.verdict(count.checked_sub(1)?).map(|(drawn, verdict)| for_a(drawn, verdict.after))
        })
    }

    /// The indices of the moves that threw away a win or a tie. The last of them decided the game.
    pub fn turning_points(&self) -> Vec<usize> {
        let threw_away =
            |&index: &usize| self.verdict(index).is_some_and(|(_, verdict)| verdict.threw_away().is_some());
        (0..self.game.moves().len()).filter(threw_away).collect()
    }
}
