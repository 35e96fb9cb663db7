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

/// How many graphs are charted, for each number of cuts.
const ATLASES: [(usize, u64); 4] = [(19, 2000), (22, 600), (24, 180), (26, 30)];

/// The same arguments give the same file, with any number of threads.
pub fn train(seed: u64, effort: u64, epochs: u16, file: &Path) -> Result<()> {
    let mut samples = Vec::new();
    for (cuts, count) in ATLASES {
        let seeds = (0..count * effort).into_par_iter().map(|at| seed << 40 ^ (cuts as u64) << 32 ^ at);
        samples.par_extend(seeds.flat_map_iter(|seed| samples::gather(cuts, seed)));
        eprintln!("{} samples from graphs of up to {cuts} cuts", samples.len());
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
