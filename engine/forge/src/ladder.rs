//! Rates the opponents by a tournament, in which each plays the one below it on 4×4 and on 5×5.
//!
//! Only neighbours meet, since a player is matched with near equals, and a rout tells little.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use dots_engine::players::{Duel, Level, Score, counting_budget};
use dots_engine::random::seeded;
use dots_engine::solver::Resources;
use dots_engine::{Board, Game, Outcome, Seat};
use rayon::prelude::*;
use strum::VariantArray;

/// Master's games take far longer than the others.
const FEWER_FOR_MASTER: u64 = 10;
/// About how often a search on one thread looks at its clock in a millisecond. To count looks in place of time
/// makes Master's games follow from the seed too.
const LOOKS_PER_MS: u32 = 12;

pub fn rate(from: Level, seed: u64, games: u64, file: &Path) -> Result<()> {
    let last_kept = (from as usize).checked_sub(1).context("the weakest opponent's rating is fixed")?;
    let ladder = &Level::VARIANTS[last_kept..];
    let mut rating = f64::from(ladder[0].rating());
    let old = fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))?;
    // Its first row is a heading.
    let mut table: String = old.split_inclusive('\n').take(1 + from as usize).collect();
    for (&lower, &higher) in ladder.iter().zip(&ladder[1..]) {
        let games = if higher == Level::Master { games / FEWER_FOR_MASTER } else { games };
        let [small, large] = [4, 5].map(|side| score([higher, lower], Board::square(side), seed, games));
        rating += elo_lead((small + large) / 2.0);
        let row = format!(
            "{higher} {} {:.0}% {:.0}%",
            (rating / 10.0).round() * 10.0,
            100.0 * small,
            100.0 * large
        );
        println!("{row}");
        writeln!(table, "{row}")?;
    }
    Ok(fs::write(file, table)?)
}

/// The first one's score, a tie counting half. Each opening is played from both seats.
fn score(levels: [Level; 2], board: Board, seed: u64, games: u64) -> f64 {
    let pairs = games.div_ceil(2).max(1);
    let play_pair = |pair: u64| {
        let seed = seed.wrapping_mul(pairs).wrapping_add(pair);
        duel(levels).from_both_seats(&Duel::opening(board, &mut seeded(seed)), [seed; 2], budget)
    };
    let outcomes: Vec<Outcome> = (0..pairs).into_par_iter().flat_map_iter(play_pair).collect();
    Score::from_iter(outcomes).share()
}

/// A whole game, with the first of the `levels` as A.
pub fn play(levels: [Level; 2], board: Board, seed: u64) -> Game {
    duel(levels).play(Duel::opening(board, &mut seeded(seed)), Seat::A, seed, budget, Game::is_over)
}

fn duel(levels: [Level; 2]) -> Duel {
    Duel { levels, resources: Resources::default() }
}

fn budget(level: Level) -> impl Fn() -> f64 + Sync {
    counting_budget(LOOKS_PER_MS * level.time_ms())
}

fn elo_lead(score: f64) -> f64 {
    400.0 * (score / (1.0 - score)).log10()
}
