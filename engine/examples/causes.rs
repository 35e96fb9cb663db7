//! How many of the wins that Hard throws away against Expert get a cause, and not only a cost.
//!
//! `cargo run --release --example causes [GAMES]`

use std::collections::BTreeMap;

use dots_engine::coach::{self, Cause};
use dots_engine::players::{Duel, Level, UNTIMED};
use dots_engine::solver::{NEVER, Resources, Solver};
use dots_engine::{Board, Game, Outcome, Seat};

/// As far back as a review reaches in a moment.
const MOST_LINES_LEFT: [(u8, usize); 2] = [(4, 30), (5, 38)];

fn main() {
    let wanted = std::env::args().nth(1).and_then(|count| count.parse().ok()).unwrap_or(200);
    let duel = Duel { levels: [Level::Hard, Level::Expert], resources: Resources::default() };
    let mut solver = Solver::default();
    let (mut lost, mut causes) = (0, BTreeMap::<String, usize>::new());
    for seed in 0.. {
        let (side, most_left) = MOST_LINES_LEFT[lost % 2];
        let hard = [Seat::A, Seat::B][lost / 2 % 2];
        let game = duel.play(Game::new(Board::square(side)), hard, seed, |_| UNTIMED, Game::is_over);
        if game.lead(hard) >= 0 {
            continue;
        }
        for (index, _) in
            game.moves().iter().enumerate().rev().take(most_left).filter(|(_, drawn)| drawn.seat() == hard)
        {
            let refutation = coach::refute(&game.after(index + 1), &mut solver, NEVER);
            if let Some(refutation) =
                refutation.filter(|found| found.verdict().threw_away() == Some(Outcome::Win))
            {
                *causes.entry(name(refutation.cause)).or_default() += 1;
            }
        }
        lost += 1;
        if lost >= wanted {
            break;
        }
    }
    let (thrown, unexplained) =
        (causes.values().sum::<usize>(), causes.get(&name(Cause::Cost)).unwrap_or(&0));
    println!(
        "{causes:#?}\n{} of {thrown} thrown wins in {lost} lost games have a cause",
        thrown - unexplained
    );
}

fn name(cause: Cause) -> String {
    format!("{cause:?}").chars().take_while(char::is_ascii_alphabetic).collect()
}
