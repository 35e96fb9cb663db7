//! Two opponents against each other, to measure their strength.

use super::{Computer, Level, random_game};
use crate::random::Random;
use crate::rules::{Board, Game, Outcome, Seat};
use crate::solver::Resources;

/// Random safe lines before the opponents take over, so that no two pairs of games are alike.
const OPENING_LINES: usize = 2;

#[derive(Clone, Copy)]
pub struct Duel {
    pub levels: [Level; 2],
    /// For each of the two.
    pub resources: Resources,
}

/// How some games ended for one player.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Score {
    pub won: usize,
    pub tied: usize,
    pub lost: usize,
}

impl Duel {
    pub fn opening(board: Board, random: &mut Random) -> Game {
        random_game(board, board.line_count() - OPENING_LINES, 0.0, random)
    }

    /// How `opening` ends for the first opponent, from each seat. `budget` is asked before each line.
    pub fn from_both_seats<B: Fn() -> f64 + Sync>(
        self,
        opening: &Game,
        seeds: [u64; 2],
        budget: impl Fn(Level) -> B,
    ) -> [Outcome; 2] {
        [Seat::A, Seat::B].map(|seat| {
            let game = self.play(opening.clone(), seat, seeds[seat.index()], &budget, Game::is_over);
            Outcome::of(game.lead(seat))
        })
    }

    /// Plays on until the game `is_done`, with the first opponent at `seat`.
    pub fn play<B: Fn() -> f64 + Sync>(
        self,
        mut game: Game,
        seat: Seat,
        seed: u64,
        budget: impl Fn(Level) -> B,
        is_done: impl Fn(&Game) -> bool,
    ) -> Game {
        let mut computers = self.levels.map(|_| Computer::new(self.resources));
        while !is_done(&game) {
            let side = usize::from(game.to_move() != seat);
            let choice = computers[side].choose(&game, self.levels[side], seed, &budget(self.levels[side]));
            if choice.is_none_or(|choice| game.draw(choice.line).is_err()) {
                break;
            }
        }
        game
    }
}

impl Score {
    pub fn add(&mut self, outcome: Outcome, games: usize) {
        match outcome {
            Outcome::Win => self.won += games,
            Outcome::Tie => self.tied += games,
            Outcome::Loss => self.lost += games,
        }
    }

    pub fn games(self) -> usize {
        self.won + self.tied + self.lost
    }

    /// The share of the points, a tie counting half.
    pub fn share(self) -> f64 {
        (self.won as f64 + self.tied as f64 / 2.0) / self.games() as f64
    }

    /// The standard error of that share.
    pub fn error(self) -> f64 {
        let mean_square = (self.won as f64 + self.tied as f64 / 4.0) / self.games() as f64;
        ((mean_square - self.share().powi(2)).max(0.0) / self.games() as f64).sqrt()
    }
}

impl FromIterator<Outcome> for Score {
    fn from_iter<I: IntoIterator<Item = Outcome>>(outcomes: I) -> Self {
        let mut score = Self::default();
        outcomes.into_iter().for_each(|outcome| score.add(outcome, 1));
        score
    }
}
