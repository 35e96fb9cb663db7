//! The way on a small board: between the playouts and the proofs, Ginsberg and Harvey's iterative broadening.
//!
//! It searches to the end of the game with only the few most promising moves at each turn, then again with twice as
//! many, and at last with all. When time is up, it draws the line that held in the broadest search.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use rand::seq::SliceRandom;

use super::playouts::complexity;
use super::{Choice, Phase, Searchers, TimeManager, proof};
use crate::chains::{given, openings};
use crate::random::Random;
use crate::rules::{Game, Line};
use crate::solver::{Breadth, Guesser, Solver, Stop, Unsolved};

/// With fewer chains a proof is quick, which the 4×4 book relies on. With more, playouts judge no worse.
const GUESSED_CHAINS: RangeInclusive<usize> = 29..=44;
/// One twice as broad again would cost nearly as much as a proof.
const BREADTHS: [Breadth; 4] = [Breadth(1), Breadth(2), Breadth(4), Breadth(8)];

pub fn search(
    game: &Game,
    Searchers { solver, spare, .. }: &mut Searchers,
    time: TimeManager,
    random: &mut Random,
) -> Option<Choice> {
    if !needs_a_guess(game, solver) {
        return proof::search(game, solver, time, random);
    }
    let mut lines = openings(game.position());
    lines.shuffle(random);
    lines.sort_by_cached_key(|&line| given(game.position(), line));
    let mut lines = VecDeque::from(lines);
    let mut best = *lines.front()?;
    for breadth in BREADTHS {
        match first_that_holds(
            game,
            &mut lines,
            Guesser::new(*spare, breadth),
            &time.deadline(Phase::Guess).stop(),
        ) {
            Ok(line) => best = line.unwrap_or(best),
            Err(_) => return Some(Choice::unproved(best)),
        }
    }
    proof::prove(game, solver, time, random).or(Some(Choice::unproved(best)))
}

/// Not where the book or an earlier proof tells whether it can tie.
fn needs_a_guess(game: &Game, solver: &mut Solver) -> bool {
    game.position().captures().next().is_none()
        && GUESSED_CHAINS.contains(&complexity(game))
        && solver.reaches(game.position(), -game.lead(game.to_move()), &|_| true).is_err()
}

/// The first line that seems to win, or else to tie. Those that fail go to the back, for the next search's sake.
fn first_that_holds(
    game: &Game,
    lines: &mut VecDeque<Line>,
    mut guesser: Guesser,
    stop: Stop,
) -> Result<Option<Line>, Unsolved> {
    let to_tie = -game.lead(game.to_move());
    for goal in [to_tie + 1, to_tie] {
        for _ in 0..lines.len() {
            if guesser.line_seems_to_reach(game.position(), lines[0], goal, stop)? {
                return Ok(Some(lines[0]));
            }
            lines.rotate_left(1);
        }
    }
    Ok(None)
}
