//! Makes the engine's data. Run it from the repository's root, with `cargo run --release -p forge`.

mod network;

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;

/// Makes the data that the engine is built with.
#[derive(Parser)]
enum Command {
    /// Train the network that orders the solver's moves. The defaults give the committed file.
    Network {
        #[arg(long, default_value_t = 1)]
        seed: u64,
        /// Multiplies the number of samples, and with it the time and the memory.
        #[arg(long, default_value_t = 1)]
        effort: u64,
        /// Passes over the samples.
        #[arg(long, default_value_t = 12)]
        epochs: u16,
        #[arg(long, default_value = "engine/data/network.bin")]
        file: PathBuf,
    },
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Network { seed, effort, epochs, file } => network::train(seed, effort, epochs, &file),
    }
}
