//! Seeded games that are the same on every platform.

use rand::RngExt;

use crate::random::{Random, any};
use crate::rules::{Board, Game};

/// A game played until `left` lines are undrawn, for tests, benchmarks and training.
///
/// A share `slips` of its lines is drawn blindly; the others take a box or are safe where they can.
pub fn random_game(board: Board, left: usize, slips: f64, random: &mut Random) -> Game {
    let mut game = Game::new(board);
    while game.lines_left() > left {
        let position = *game.position();
        let careful = any(position.captures(), random).or_else(|| any(position.safe_lines(), random));
        let line = careful
            .filter(|_| random.random::<f64>() >= slips)
            .or_else(|| any(position.undrawn().iter(), random));
        if line.is_none_or(|line| game.draw(line).is_err()) {
            break;
        }
    }
    game
}
