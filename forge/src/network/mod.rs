//! Trains the network that orders the solver's moves.

mod atlas;
mod learn;
mod samples;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use dots_engine::random::seeded;
use rayon::prelude::*;

use learn::Learner;

/// How many graphs are charted, for each number of junctions.
const ATLASES: [(usize, u64); 4] = [(7, 2000), (9, 700), (11, 80), (12, 12)];

/// The same arguments give the same file, with any number of threads.
pub fn train(seed: u64, effort: u64, epochs: u16, file: &Path) -> Result<()> {
    let mut samples = Vec::new();
    for (junctions, count) in ATLASES {
        let seeds = (0..count * effort).into_par_iter().map(|at| seed << 40 ^ (junctions as u64) << 32 ^ at);
        samples.par_extend(seeds.flat_map_iter(|seed| samples::gather(junctions, seed)));
        eprintln!("{} samples from graphs of up to {junctions} junctions", samples.len());
    }
    let mut random = seeded(seed);
    let mut learner = Learner::new(&mut random);
    for epoch in 1..=epochs {
        let pace = [epoch - 1, epoch].map(|done| 1.0 - f32::from(done) / f32::from(epochs));
        eprintln!(
            "epoch {epoch} of {epochs}: squared error {:.4}",
            learner.epoch(&mut samples, pace, &mut random)
        );
    }
    fs::write(file, learner.to_bytes()).with_context(|| format!("cannot write {}", file.display()))
}
