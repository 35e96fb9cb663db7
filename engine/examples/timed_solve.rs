//! Solves one seeded position of careful play, and prints its value, the nodes and the seconds that it took.
//!
//! `cargo run --release --example timed_solve -- SIDE LINES_LEFT THREADS MEGABYTES SEED`

use std::error::Error;
use std::time::Instant;

use dots_engine::Board;
use dots_engine::players::random_game;
use dots_engine::random::seeded;
use dots_engine::solver::{NEVER, Resources, Solver};

fn main() -> Result<(), Box<dyn Error>> {
    let numbers: Vec<u8> = std::env::args().skip(1).map(|word| word.parse()).collect::<Result<_, _>>()?;
    let [side, lines_left, threads, megabytes, seed] = numbers[..] else {
        return Err("it takes a side, the lines left, the threads, the megabytes and a seed".into());
    };
    let game = random_game(Board::new(side, side)?, lines_left.into(), 0.0, &mut seeded(seed.into()));
    let mut solver = Solver::new(Resources { threads: threads.into(), memory: usize::from(megabytes) << 20 });
    let start = Instant::now();
    let value = solver.value(game.position(), NEVER)?;
    println!("{value} {} {}", solver.nodes(), start.elapsed().as_secs_f64());
    Ok(())
}
