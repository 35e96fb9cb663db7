//! Writes the values of a board's first positions, and checks them with the solver, which shares no code with this.

mod retrograde;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use dots_engine::Board;
use dots_engine::players::random_game;
use dots_engine::random::seeded;
use dots_engine::solver::internals::{Numbering, depth_of_values};
use dots_engine::solver::{NEVER, Resources, Solver};

use retrograde::{Layer, Retrograde};

pub fn write(board: Board, file: &Path) -> Result<()> {
    let depth = depth(board)?;
    let numbering = Numbering::of(board);
    let (retrograde, mut layer, mut parts) = (Retrograde::new(&numbering), Layer::new(), Vec::new());
    for lines in (0..=numbering.inner.len()).rev() {
        layer = retrograde.layer(lines, &layer);
        eprintln!("{lines} inner lines: {} blocks", layer.len());
        if let Some(outer) = depth.checked_sub(lines) {
            let (rims, layer) = (numbering.rims(outer), &layer);
            let block = |inside| rims.iter().map(move |&(_, rim)| layer[&inside][rim] as u8);
            parts.push(numbering.insides(lines).flat_map(block).collect::<Vec<u8>>());
        }
    }
    parts.reverse();
    let bytes = miniz_oxide::deflate::compress_to_vec(&parts.concat(), 10);
    fs::write(file, bytes).with_context(|| format!("cannot write {}", file.display()))
}

/// Proves `count` values, each after random lines, by a search that looks nothing up.
pub fn check(board: Board, count: usize) -> Result<()> {
    let (depth, random) = (depth(board)?, &mut seeded(1));
    let mut prover = Solver::new(Resources { memory: 2 << 30, threads: 1 });
    for index in 0..count {
        // Five in six of the entries have the most lines.
        let lines = depth - usize::from(index % 6 == 5) - usize::from(index % 36 == 35);
        let game = random_game(board, board.line_count() - lines, 1.0, random);
        let stored = Solver::default().with_values().value(game.position(), &|_| true)?;
        let proved = prover.value(game.position(), NEVER)?;
        ensure!(stored == proved, "{game} is stored as {stored}, but is worth {proved}");
    }
    println!("{count} values proved anew, in {} nodes", prover.nodes());
    Ok(())
}

fn depth(board: Board) -> Result<usize> {
    depth_of_values(board)
        .filter(|_| board.rows() <= board.columns())
        .context("the engine keeps no file for this board")
}
