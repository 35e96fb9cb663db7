//! Trains the network that orders the solver's moves, from nothing but the solver's own searches.

mod layers;
mod learn;
mod samples;
mod trials;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use dots_engine::random::seeded;
use dots_engine::solver::internals::Network;
use rayon::prelude::*;

use learn::Learner;

/// Each round searches with the network of the round before: so many graphs, for each number of cuts.
const ROUNDS: [&[(usize, u64)]; 3] =
    [&[(20, 3000)], &[(21, 6000), (24, 300)], &[(21, 22_000), (24, 3000), (26, 300)]];

/// The same arguments give the same file, with any number of threads.
pub fn train(seed: u64, effort: u64, epochs: u16, file: &Path) -> Result<()> {
    let mut random = seeded(seed);
    let mut learner = Learner::new(&mut random);
    let mut network = Network::blank();
    let mut samples = Vec::new();
    for (round, graphs) in (1..).zip(ROUNDS) {
        for &(cuts, count) in graphs {
            let seeds = (0..count * effort)
                .into_par_iter()
                .map(|at| seed << 44 ^ round << 40 ^ (cuts as u64) << 32 ^ at);
            let gathered: Result<Vec<_>, _> =
                seeds.map(|seed| trials::gather(&network, cuts, seed)).collect();
            samples.extend(gathered?.into_iter().flatten());
            eprintln!("round {round}: {} samples, after graphs of {cuts} cuts", samples.len());
        }
        for epoch in 1..=epochs {
            let pace = [epoch - 1, epoch].map(|done| 1.0 - f32::from(done) / f32::from(epochs));
            let error = learner.epoch(&mut samples, pace, &mut random);
            eprintln!("round {round}: epoch {epoch} of {epochs}, squared error {error:.4}");
        }
        network = Network::from_bytes(&learner.to_bytes())?;
    }
    fs::write(file, learner.to_bytes()).with_context(|| format!("cannot write {}", file.display()))
}
