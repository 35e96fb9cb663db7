//! Writes the values of a board's first positions, and checks them with the solver, which shares no code with this.

mod retrograde;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use dots_engine::Board;
use dots_engine::solver::internals::Numbering;

use retrograde::{Layer, Retrograde};

/// For the positions with at most `depth` lines.
pub fn write(board: Board, depth: usize, file: &Path) -> Result<()> {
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
