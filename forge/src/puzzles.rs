//! Finds puzzles: positions from seeded games in which few lines win, and Medium would miss them.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use anyhow::Result;
use dots_engine::chains::{Chain, Offer, free_capture};
use dots_engine::coach::{self, Puzzle, Reason, Topic};
use dots_engine::players::{Level, by_rules};
use dots_engine::random::{self, Random, seeded};
use dots_engine::solver::{NEVER, Solver};
use dots_engine::{Board, Game, Line};
use rand::RngExt;

const SIDES: [u8; 3] = [3, 4, 5];
/// For each board and topic.
const EACH: usize = 10;
const MOST_WINNING_LINES: usize = 3;

pub fn find(seed: u64, file: &Path) -> Result<()> {
    let (mut random, mut puzzles) = (seeded(seed), Vec::new());
    for side in SIDES {
        puzzles.extend(on_board(Board::square(side), &mut random));
        eprintln!("{} puzzles up to {side}x{side}", puzzles.len());
    }
    puzzles.sort_by_key(|puzzle| difficulty(&puzzle.game));
    Ok(fs::write(
        file,
        puzzles.iter().map(|Puzzle { topic, game }| format!("{topic} {game}\n")).collect::<String>(),
    )?)
}

/// Safe lines are what makes a position hard to read; after them, the chains that are left to count.
fn difficulty(game: &Game) -> usize {
    let rest = Offer::of(game.position()).rest;
    2 * rest.safe_lines().count() + Chain::all(&rest).len() + game.lines_left() / 3
}

fn on_board(board: Board, random: &mut Random) -> Vec<Puzzle> {
    const GAMES: usize = 400_000;
    let (mut found, mut shapes) = (Vec::<Puzzle>::new(), HashSet::new());
    for _ in 0..GAMES {
        let left = random.random_range(board.line_count() / 4..=board.line_count() * 11 / 20);
        let Some(puzzle) = puzzle(random::game(board, left, 0.03, random)) else { continue };
        if found.iter().filter(|other| other.topic == puzzle.topic).count() < EACH
            && shapes.insert(shape(&puzzle.game))
        {
            found.push(puzzle);
        }
        if found.len() == EACH * Topic::ALL.len() {
            break;
        }
    }
    found
}

/// Mirror images and near copies have the same chains.
fn shape(game: &Game) -> Vec<(usize, usize)> {
    let mut chains: Vec<_> = Chain::all(game.position())
        .iter()
        .map(|chain| (chain.boxes.len(), chain.ends.iter().flatten().count()))
        .collect();
    chains.sort_unstable();
    chains
}

fn puzzle(game: Game) -> Option<Puzzle> {
    let (position, mut solver) = (game.position(), Solver::default());
    if free_capture(position).is_some() {
        return None;
    }
    let advice = coach::advise(&game, &mut solver, NEVER).filter(|advice| advice.margin > Some(0))?;
    let margins = coach::margins(&game, &mut solver, NEVER);
    let winning: Vec<Line> =
        margins.iter().filter(|&&(_, margin)| margin > 0).map(|&(line, _)| line).collect();
    let has_loop = Chain::all(position).iter().any(Chain::is_loop);
    let topic = match advice.reason? {
        Reason::Decline { handout: 4, .. } | Reason::LoopFirst => Topic::Loops,
        _ if has_loop => Topic::Loops,
        Reason::Decline { .. } => Topic::DoubleDeal,
        Reason::Control => Topic::Control,
        Reason::Sacrifice { .. } => Topic::Sacrifice,
        Reason::Middle | Reason::Least { .. } => Topic::Opening,
        _ => return None,
    };
    let is_obvious =
        (0..8).filter_map(|seed| by_rules(&game, Level::Medium, seed)).all(|line| winning.contains(&line));
    let is_narrow = winning.len() <= MOST_WINNING_LINES && 4 * winning.len() <= margins.len();
    (is_narrow && !is_obvious).then_some(Puzzle { topic, game })
}
