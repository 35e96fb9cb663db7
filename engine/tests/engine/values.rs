//! The stored values of first lines, and the guess where there is no proof.

use dots_engine::players::{Computer, Estimate, Guess, counting_budget, random_game};
use dots_engine::random::seeded;
use dots_engine::solver::{NEVER, Solver};
use dots_engine::{Board, Game, Position};

const STORED: [(&str, usize); 7] =
    [("4x4", 6), ("3x5", 5), ("5x3", 5), ("3x4", 4), ("4x3", 4), ("7x2", 4), ("2x6", 3)];

fn after(size: &str, lines: usize, seed: u64) -> Position {
    let board: Board = size.parse().unwrap();
    *random_game(board, board.line_count() - lines, 1.0, &mut seeded(seed)).position()
}

#[test]
fn each_stored_value_is_the_best_of_those_after_it_and_needs_no_search() {
    let mut solver = Solver::default().with_values();
    for (size, depth) in STORED {
        for seed in 0..60 {
            let position = after(size, seed as usize % depth, seed);
            let best =
                solver.analyze(&position, &|_| true).unwrap().into_iter().map(|(_, value)| value).max();
            assert_eq!(solver.value(&position, &|_| true).ok(), best, "{size} {seed}");
        }
    }
    assert_eq!((solver.value(&after("4x4", 0, 0), NEVER), solver.nodes()), (Ok(0), 0));
}

#[test]
fn the_deepest_stored_values_are_what_a_search_finds() {
    for (size, depth) in STORED {
        let position = after(size, depth, 1);
        assert_eq!(
            Solver::default().with_values().value(&position, &|_| true),
            Solver::default().value(&position, NEVER),
            "{size}"
        );
    }
}

#[test]
fn mirror_images_are_one_choice() {
    let choices = |record: &str| record.parse::<Game>().unwrap().position().different_lines().count();
    assert_eq!(["3x3", "4x4", "3x3 d1", "3x3 b1", "2x2 -b2"].map(choices), [4, 6, 13, 23, 5]);
}

#[test]
fn a_guess_names_up_to_three_undrawn_lines_on_any_board_and_sees_a_clear_lead() {
    for record in ["5x5", "7x7 b1", "10x10"] {
        let game: Game = record.parse().unwrap();
        let Guess { lines, .. } = Guess::of(&game, &mut Computer::default(), &counting_budget(300));
        assert!(
            (1..=3).contains(&lines.len())
                && lines.iter().all(|&line| game.position().undrawn().contains(line))
        );
    }
    let game = random_game(Board::square(5), 40, 0.0, &mut seeded(1)).with_head_start("B20".parse().ok());
    let guess = Guess::of(&game, &mut Computer::default(), &counting_budget(3000));
    assert_eq!(guess.estimate, Estimate::Likely(dots_engine::Seat::B));
}
