//! Holds a second's guess against the solver, on 5×5 where that takes the solver longer.

use std::time::Instant;

use anyhow::{Context, Result};
use dots_engine::players::{Computer, Estimate, Guess, random_game};
use dots_engine::random::seeded;
use dots_engine::solver::{NEVER, Resources, Solver};
use dots_engine::{Board, Players};
use rand::seq::IteratorRandom;

const LINES_LEFT: usize = 44;

/// Until `count` of the positions have been won ones.
pub fn measure(count: usize) -> Result<()> {
    let [mut won, mut guess_keeps, mut chance_keeps, mut named, mut named_rightly] = [0; 5];
    let mut solver = Solver::new(Resources { memory: 1 << 30, threads: 1 });
    for seed in 0.. {
        let random = &mut seeded(seed);
        let game = random_game(Board::square(5), LINES_LEFT, 0.0, random);
        let (position, mover, start) = (game.position(), game.to_move(), Instant::now());
        let guess = Guess::of(&game, &mut Computer::default(), &|| start.elapsed().as_secs_f64());
        let is_won = solver.reaches(position, 1, NEVER)?;
        if let Estimate::Likely(seat) = guess.estimate {
            named += 1;
            named_rightly += usize::from(seat == if is_won { mover } else { Players::Two.after(mover) });
        }
        if is_won {
            let by_chance = position.safe_lines().choose(random).context("no safe line")?;
            guess_keeps += usize::from(solver.line_reaches(position, guess.lines[0], 1, NEVER)?);
            chance_keeps += usize::from(solver.line_reaches(position, by_chance, 1, NEVER)?);
            won += 1;
            println!(
                "Of {won} wins, the guess keeps {guess_keeps} and a safe line {chance_keeps}. Of {} winners, it names {named}, {named_rightly} rightly.",
                seed + 1
            );
        }
        if won >= count {
            break;
        }
    }
    Ok(())
}
