//! The search with most of its cuts left out. It sees further than the solver, and can be wrong.

use crate::rules::{Line, Position};
use crate::solver::limits::{Resources, Stop, Unsolved};
use crate::solver::ordering::Network;
use crate::solver::positions::Solver;
use crate::solver::search::{Breadth, Prover};

/// It has a table of its own, so that no guess can pass for a proof.
pub struct Guesser(Solver);

impl Guesser {
    pub fn new(resources: Resources, breadth: Breadth) -> Self {
        Self(Solver {
            prover: Prover::new(resources, Network::trained()).with_breadth(breadth),
            uses_values: false,
        })
    }

    /// As [`Solver::reaches`].
    pub fn seems_to_reach(&mut self, position: &Position, goal: i32, stop: Stop) -> Result<bool, Unsolved> {
        self.0.reaches(position, goal, stop)
    }

    /// As [`Solver::line_reaches`].
    pub fn line_seems_to_reach(
        &mut self,
        position: &Position,
        line: Line,
        goal: i32,
        stop: Stop,
    ) -> Result<bool, Unsolved> {
        self.0.line_reaches(position, line, goal, stop)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::players::random_game;
    use crate::random::seeded;
    use crate::rules::Board;
    use crate::solver::NEVER;

    /// Of 60 guesses, how many are wrong, and the positions that they search.
    fn errors_and_work(breadth: Breadth, threads: usize) -> (usize, u64) {
        let mut work = 0;
        let is_wrong = |&seed: &u64| {
            let game = random_game(Board::square(5), 37, 0.0, &mut seeded(seed));
            let (position, line) = (game.position(), game.position().undrawn().iter().next().unwrap());
            let mut guesser = Guesser::new(Resources { threads, ..Resources::default() }, breadth);
            let guess = guesser.line_seems_to_reach(position, line, 1, NEVER);
            work += guesser.0.nodes();
            guess != Solver::default().line_reaches(position, line, 1, NEVER)
        };
        ((0..60).filter(is_wrong).count(), work)
    }

    #[test]
    fn a_broader_guess_costs_more_and_errs_less() {
        let [narrow, broad, whole] =
            [Breadth(1), Breadth(8), Breadth::WHOLE].map(|each| errors_and_work(each, 1));
        assert!(narrow.0 > broad.0 && whole.0 == 0, "{narrow:?} {broad:?} {whole:?}");
        assert!(narrow.1 < broad.1 && broad.1 < whole.1, "{narrow:?} {broad:?} {whole:?}");
    }

    #[test]
    fn threads_that_put_cuts_off_still_guess_well() {
        assert!(errors_and_work(Breadth(8), 4).0 < errors_and_work(Breadth(1), 1).0);
    }
}
