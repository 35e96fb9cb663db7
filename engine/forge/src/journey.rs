//! Finds each stop of the Journey a seat and starting lines that make it fair, and sets its stars.
//!
//! The player's seat must win with best play, and a stand-in as strong as the opponent must win it often, but not always.

use std::fmt::Write;
use std::fs;
use std::ops::RangeInclusive;
use std::path::Path;

use anyhow::{Context, Result};
use dots_engine::chains::Chain;
use dots_engine::journey::{Goals, Stop, World};
use dots_engine::players::{Duel, Level, counting_budget};
use dots_engine::random::seeded;
use dots_engine::solver::{NEVER, Resources, Solver};
use dots_engine::{Game, Line, Position, Seat};
use rand::seq::IteratorRandom;
use rayon::prelude::*;
use strum::VariantArray;

/// With more chains, safe lines included, a proof is slow. So lines are drawn beforehand until there are no more.
const MOST_CHAINS: usize = 33;
/// The share of its games that the stand-in is to win. It is narrower than the promise, to leave room for chance.
const FAIR: RangeInclusive<f64> = 0.5..=0.72;
/// A few games first, since most tries fail.
const SCREENS: [(u64, RangeInclusive<f64>); 2] = [(16, 0.4..=0.85), (150, FAIR)];
/// A try that passes those may have been lucky. Up to Hard, there is time to make sure.
const SURE: (u64, RangeInclusive<f64>) = (1000, FAIR);
/// The stand-in for three stars is so many rungs higher.
const RUNGS: usize = 4;
/// In the last world, best play must earn three stars, and the opponents are too slow for many games.
const LAST_MARGIN: i32 = 5;
const LAST_GAMES: u64 = 3;
/// Master gets about a quarter of a second.
const MASTER_LOOKS: u32 = 3000;
const TRIES: u64 = 2000;

struct Plan {
    start: Game,
    seat: Seat,
    goals: [u8; 2],
    share: f64,
    best: Game,
}

/// `games` gets a game for each stop that earns all three stars.
pub fn plan(file: &Path, games: &Path) -> Result<()> {
    let planned = |stop: Stop| {
        let plan = (0..TRIES)
            .find_map(|attempt| try_plan(stop, attempt))
            .with_context(|| format!("{stop} cannot be made fair"))?;
        eprintln!("{stop}: {:.0}% as {}", 100.0 * plan.share, plan.seat);
        Ok((stop, plan))
    };
    let plans: Vec<(Stop, Plan)> = Stop::all()
        .collect::<Vec<_>>()
        .into_par_iter()
        .with_max_len(1)
        .map(planned)
        .collect::<Result<_>>()?;
    let old = fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))?;
    let (mut table, mut records): (String, String) =
        (old.split_inclusive('\n').filter(|row| row.starts_with('#')).collect(), String::new());
    for (stop, Plan { start, seat, goals: [two, three], share, best }) in plans {
        let lines: String = start.preset().iter().map(|line| format!(" {line}")).collect();
        writeln!(table, "{stop} {} {seat} {two} {three} {:.0}%{lines}", stop.opponent(), 100.0 * share)?;
        writeln!(records, "{best}")?;
    }
    fs::write(games, records)?;
    Ok(fs::write(file, table)?)
}

fn try_plan(stop: Stop, attempt: u64) -> Option<Plan> {
    let (level, start, is_last) = (stop.opponent(), start(stop, attempt), stop.world() == World::Space);
    let value = Solver::default().value(start.position(), NEVER).ok()?;
    let seat = if value > 0 { Seat::A } else { Seat::B };
    if value.abs() < if is_last { LAST_MARGIN } else { 1 } {
        return None;
    }
    let win = Goals::win_on(start.board());
    let play = |stand_in: Level, seeds: std::ops::Range<u64>| -> Vec<Game> {
        let duel = Duel { levels: [stand_in, level], resources: Resources::default() };
        let budget =
            |level: Level| counting_budget(if level == Level::Master { MASTER_LOOKS } else { u32::MAX });
        let mut games: Vec<Game> =
            seeds.map(|seed| duel.play(start.clone(), seat, seed, budget, Game::is_over)).collect();
        games.sort_by_key(|game| game.score(seat));
        games.retain(|game| game.score(seat) >= win);
        games
    };
    let (mut wins, mut share) = (Vec::new(), 0.0);
    let screens = SCREENS.into_iter().chain((level <= Level::Hard).then_some(SURE));
    for (games, wanted) in if is_last { vec![(LAST_GAMES, 0.0..=1.0)] } else { screens.collect() } {
        wins = play(level, games..2 * games);
        share = Some(wins.len() as f64 / games as f64).filter(|share| wanted.contains(share))?;
    }
    let higher = Level::VARIANTS.get(level as usize + RUNGS).copied().unwrap_or(Level::Master);
    let better = play(higher, 0..if is_last { LAST_GAMES } else { SCREENS[0].0 });
    // Two stars for a usual win of the first stand-in, and three for a good one of the second.
    let score = |games: &[Game], quarters: usize| {
        games.get(games.len() * quarters / 4).map_or(win, |game| game.score(seat))
    };
    let best = wins.last().into_iter().chain(better.last()).max_by_key(|game| game.score(seat))?.clone();
    let three = score(&better, 3).max(win + 2);
    let two = score(&wins, 2).clamp(win + 1, three - 1);
    (best.score(seat) >= three).then_some(Plan { start, seat, goals: [two, three], share, best })
}

/// The first try has as few lines as can be, and later ones may have more.
fn start(stop: Stop, attempt: u64) -> Game {
    let (board, random) = (stop.board(), &mut seeded(attempt));
    let (mut position, mut lines) = (Position::empty(board), Vec::<Line>::new());
    let least = attempt.isqrt() as usize % (board.line_count() / 3);
    while (lines.len() < least || Chain::all(&position).len() > MOST_CHAINS)
        && let Some(line) = position.safe_lines().choose(random)
    {
        position.draw(line);
        lines.push(line);
    }
    Stop::game_with(board, lines.into_iter().collect())
}
