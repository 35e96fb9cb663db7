//! Master on a small board, just before a proof is in its reach.

use dots_engine::chains::Chain;
use dots_engine::players::{Computer, Level, UNTIMED, counting_budget, random_game};
use dots_engine::questions::{Margins, Question};
use dots_engine::random::seeded;
use dots_engine::solver::{NEVER, Solver};
use dots_engine::{Board, Game};

use crate::brute::Brute;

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
    assert!(won >= 10 && 2 * master > won && master > expert, "{kept:?} of {won}");
}

#[test]
fn no_guess_spoils_the_proof_that_follows_it() {
    let mut proofs = 0;
    for mut game in positions(29).take(6) {
        let (mut computer, mut solver) = (Computer::default(), Solver::default());
        while game.lines_left() > 18 {
            let (position, lead) = (game.position(), game.lead(game.to_move()));
            let choice = computer.choose(&game, Level::Master, 1, UNTIMED).unwrap();
            let value = solver.value(position, NEVER).unwrap();
            let kept = solver.line_value(position, choice.line, NEVER).unwrap();
            assert_eq!((lead + kept).signum(), (lead + value).signum(), "{game}");
            if let Some(proved) = choice.value {
                assert_eq!([proved, kept], [value; 2], "{game}");
                proofs += 1;
            }
            game.draw(choice.line).unwrap();
        }
        // From here the brute force can check what Master remembers.
        let lead = game.lead(game.to_move());
        let margins = Brute::new(&game).analyze(&game).into_iter().map(|(line, value)| (line, lead + value));
        assert_eq!(Margins(game.clone()).answer(&mut computer, UNTIMED), Some(margins.collect()), "{game}");
    }
    assert!(proofs >= 6, "{proofs}");
}
