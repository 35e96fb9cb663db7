//! Makes the engine's data. Run it from the repository's root, with `cargo run --release -p forge`.

mod book;
mod guesses;
mod journey;
mod ladder;
mod network;
mod puzzles;
mod values;

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;
use dots_engine::Board;
use dots_engine::players::Level;

/// Makes the data that the engine is built with.
#[derive(Parser)]
enum Command {
    /// Train the network that orders the solver's moves. The committed file was made with the defaults.
    Network {
        #[arg(long, default_value_t = 1)]
        seed: u64,
        /// Multiplies the number of samples, and with it the time and the memory.
        #[arg(long, default_value_t = 1)]
        effort: u64,
        /// Passes over the samples in each round.
        #[arg(long, default_value_t = 8)]
        epochs: u16,
        #[arg(long, default_value = "engine/data/network.bin")]
        file: PathBuf,
    },
    /// Write the 4×4 opening book. It can be stopped at any time, and resumes from its file.
    Book {
        /// Cover the positions that have at least this many edges.
        #[arg(long, default_value_t = 29)]
        edges: usize,
        /// The solver's table, in megabytes.
        #[arg(long, default_value_t = 1024)]
        memory: usize,
        /// Write nothing, but prove this many entries by fresh searches.
        #[arg(long, value_name = "COUNT")]
        check: Option<usize>,
        #[arg(long, default_value = "engine/data/book.bin")]
        file: PathBuf,
    },
    /// Write the values of the first positions of a small board. 4x4 needs 14 GB of memory.
    Values {
        board: Board,
        /// Write nothing, but prove this many of them by fresh searches.
        #[arg(long, value_name = "COUNT")]
        check: Option<usize>,
        #[arg(long, default_value = "engine/data/values")]
        folder: PathBuf,
    },
    /// Check each stop of the Journey, and give it a seat, starting lines and stars.
    Journey {
        #[arg(long, default_value = "engine/data/journey.txt")]
        file: PathBuf,
        #[arg(long, default_value = "engine/tests/fixtures/journey-games.txt")]
        games: PathBuf,
    },
    /// Measure how often a guess is right on 5×5 with 44 lines left.
    Guesses {
        /// How many won positions to try.
        #[arg(long, default_value_t = 300)]
        count: usize,
    },
    /// Rate the opponents by a tournament.
    Ladder {
        /// The weakest opponent to rate anew. The rows below it are kept.
        #[arg(long, default_value = "pip")]
        from: Level,
        #[arg(long, default_value_t = 1)]
        seed: u64,
        /// For each pair on each board. Master plays a tenth as many.
        #[arg(long, default_value_t = 400)]
        games: u64,
        #[arg(long, default_value = "engine/data/ladder.txt")]
        file: PathBuf,
    },
    /// Find the puzzles, and rate them.
    Puzzles {
        #[arg(long, default_value_t = 1)]
        seed: u64,
        #[arg(long, default_value = "engine/data/puzzles.txt")]
        file: PathBuf,
    },
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Network { seed, effort, epochs, file } => network::train(seed, effort, epochs, &file),
        Command::Book { edges, check: Some(count), file, .. } => book::check(edges, count, &file),
        Command::Book { edges, memory, check: None, file } => book::write(edges, memory << 20, &file),
        Command::Values { board, check: Some(count), .. } => values::check(board, count),
        Command::Values { board, check: None, folder } => {
            values::write(board, &folder.join(format!("{board}.bin")))
        }
        Command::Journey { file, games } => journey::plan(&file, &games),
        Command::Guesses { count } => guesses::measure(count),
        Command::Ladder { from, seed, games, file } => ladder::rate(from, seed, games, &file),
        Command::Puzzles { seed, file } => puzzles::find(seed, &file),
    }
}
