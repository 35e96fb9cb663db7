//! Master on a small board, just before a proof is in its reach.

use dots_engine::chains::Chain;
use dots_engine::players::{Computer, Level, counting_budget};
use dots_engine::random::seeded;
use dots_engine::solver::{NEVER, Solver};
use dots_engine::{Board, Game};

/// Positions with nothing on offer and this many chains, from careful play on 5×5.
fn positions(chains: usize) -> impl Iterator<Item = Game> {
    let games = (0..).map(|seed| random_game(Board::square(5), 40, 0.0, &mut seeded(seed)));
    games.filter(move |game| Chain::all(game.position()).len() == chains)
}

#[test]
fn master_keeps_most_wins_that_it_has_no_time_to_prove() {
    const LOOKS: u32 = 150;
    let (mut won, mut kept) = (0, [0; 2]);
    for game in positions(29).take(60) {
        let (position, mut solver) = (game.position(), Solver::default());
        // A search looks at its clock every 256 positions.
        if solver.reaches(position, 1, NEVER) == Ok(false) || solver.nodes() < 256 * u64::from(LOOKS) {
            continue;
        }
        won += 1;
        for (kept, level) in kept.iter_mut().zip([Level::Master, Level::Expert]) {
            let choice = Computer::default().choose(&game, level, 1, &counting_budget(LOOKS)).unwrap();
            *kept += u32::from(solver.line_reaches(position, choice.line, 1, NEVER).unwrap());
        }
    }
    let [master, expert] = kept;
    assert!(2 * master > won && master > expert, "{kept:?} of {won}");
}

#[test]
fn no_guess_spoils_the_proof_that_follows_it() {
    for game in positions(29).take(6) {
        let (position, mut solver) = (game.position(), Solver::default());
        let choice = Computer::default().choose(&game, Level::Master, 1, &|| 0.0).unwrap();
        let value = solver.value(position, NEVER).unwrap();
        assert_eq!(choice.value.unwrap_or(value), value, "{game}");
        assert_eq!(solver.line_reaches(position, choice.line, 1, NEVER), Ok(value > 0), "{game}");
    }
}
