//! Judgement before the exact search reaches: try each line many times, and keep what works.

use rand::seq::SliceRandom;

use super::careful;
use crate::chains::Chain;
use crate::random::{Random, any};
use crate::rules::{Game, Line, Players};
use crate::solver::{Solver, Stop, Unsolved};

/// How many chains a position has, safe lines included. It foretells the work of a search.
pub fn complexity(game: &Game) -> usize {
    Chain::all(game.position()).len()
}

/// The line whose trials score most. After every `batch` trials of each line the worse half drops
/// out, so the close contenders get the most. A trial that fails ends the contest where it stands.
pub fn contest(
    lines: Vec<Line>,
    batch: usize,
    random: &mut Random,
    mut trial: impl FnMut(Line, &mut Random) -> Result<u32, Unsolved>,
) -> Option<Line> {
    let mut scores: Vec<(Line, u32)> = lines.into_iter().map(|line| (line, 0)).collect();
    scores.shuffle(random);
    'contest: while scores.len() > 1 {
        for _ in 0..batch {
            for (line, score) in &mut scores {
                let Ok(points) = trial(*line, random) else { break 'contest };
                *score += points;
            }
        }
        scores.sort_by_key(|&(_, score)| score);
        scores.drain(..scores.len() / 2);
    }
    scores.into_iter().max_by_key(|&(_, score)| score).map(|(line, _)| line)
}

/// Draws `line`, plays carefully on until at most `horizon` chains are left, and solves that.
/// Scores 2 for a win of the player to move in `game`, 1 for a tie and 0 for a loss.
///
/// The same player always has the move at the horizon. Whoever has it is the first to play
/// perfectly, and that advantage must not pass for a merit of the line.
pub fn playout(
    game: &Game,
    line: Line,
    horizon: usize,
    solver: &mut Solver,
    stop: Stop,
    random: &mut Random,
) -> Result<u32, Unsolved> {
    let (me, mut game, mut next) = (game.to_move(), game.clone(), Some(line));
    while next.is_some_and(|line| game.draw(line).is_ok())
        && (game.to_move() != me || complexity(&game) > horizon)
    {
        let position = game.position();
        next = match position.captures().next() {
            None => any(position.safe_lines(), random),
            Some(_) => None,
        };
        next = next.or_else(|| careful::line(position, Players::Two, random));
    }
    let mut ends_at_least = |margin| solver.reaches(game.position(), margin - game.lead(me), stop);
    Ok(u32::from(ends_at_least(0)?) + u32::from(ends_at_least(1)?))
}
