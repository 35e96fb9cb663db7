use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use dots_engine::random::{self, seeded};
use dots_engine::solver::{NEVER, Resources, Solver, Unsolved};
use dots_engine::{Board, Line, Position};

use crate::brute::Brute;
use crate::games::{endgames, game};

#[test]
fn the_exact_search_agrees_with_plain_recursion() {
    for game in endgames(600, 16) {
        let (position, mut brute) = (game.position(), Brute::new(&game));
        let solution = Solver::default().solve(position, NEVER).unwrap();
        assert_eq!(
            (solution.value, brute.line_value(&game, solution.line.unwrap())),
            (brute.value(&game), solution.value),
            "{game}"
        );
        assert_eq!(Solver::default().analyze(position, NEVER).unwrap(), brute.analyze(&game), "{game}");
        for goal in solution.value - 2..=solution.value + 2 {
            assert_eq!(
                Solver::default().reaches(position, goal, NEVER),
                Ok(solution.value >= goal),
                "{game}"
            );
        }
    }
}

#[test]
fn it_agrees_with_plain_recursion_where_many_junctions_are_left() {
    for seed in 0..6 {
        let board = Board::new(3, 3 + seed as u8 % 2).unwrap();
        let game = random::game(board, 20, 0.05, &mut seeded(seed));
        assert_eq!(
            Solver::default().analyze(game.position(), NEVER).unwrap(),
            Brute::new(&game).analyze(&game),
            "{game}"
        );
    }
}

#[test]
fn it_agrees_with_plain_recursion_where_big_chains_and_big_loops_are_merged() {
    let two_loops_of_eight = "c2 e2 g2 b3 h3 c4 e4 g4 c6 e6 g6 b7 h7 c8 e8 g8 j1 j3 j5 k6";
    let two_chains_and_a_junction = "a2 c2 e2 g2 i2 k2 a4 c4 e4 g4 h5 h7 i8 k8 h9 c6 b7 d7 c8";
    for undrawn in [two_loops_of_eight, two_chains_and_a_junction] {
        let mut game = game("4x5");
        for line in game.position().undrawn().iter() {
            if !undrawn.split(' ').any(|name| name == line.to_string()) {
                game.draw(line).unwrap();
            }
        }
        assert_eq!(
            Solver::default().analyze(game.position(), NEVER).unwrap(),
            Brute::new(&game).analyze(&game),
            "{game}"
        );
    }
}

#[test]
fn several_threads_a_tiny_table_and_a_used_one_give_the_same_values() {
    let mut used = Solver::default();
    for seed in 0..8 {
        let position = *random::game(Board::square(5), 37, 0.0, &mut seeded(seed)).position();
        let value = |memory, threads| Solver::new(Resources { memory, threads }).value(&position, NEVER);
        let expected = value(64 << 20, 1);
        assert_eq!([value(64 << 20, 3), value(256 << 10, 1), used.value(&position, NEVER)], [expected; 3]);
    }
}

#[test]
fn small_empty_boards_have_their_known_values() {
    assert_eq!(
        ["1x1", "2x2", "3x3"].map(|size| Solver::default().value(game(size).position(), NEVER).unwrap()),
        [-1, 2, -3]
    );
}

#[test]
fn ten_chains_of_ten_are_worth_all_but_nine_handouts_to_the_player_in_control() {
    let board = Board::square(10);
    let position =
        board.lines().filter(|line: &Line| line.is_horizontal()).fold(Position::empty(board), Position::with);
    assert_eq!(Solver::default().value(&position, NEVER), Ok(-(100 - 9 * 4)));
}

#[test]
fn a_stopped_search_gives_no_value_and_spoils_none() {
    let position = *random::game(Board::square(5), 37, 0.0, &mut seeded(1)).position();
    let (mut solver, asked) = (Solver::default(), AtomicU64::new(0));
    assert_eq!(solver.value(&position, &|_| asked.fetch_add(1, Relaxed) >= 3), Err(Unsolved::Stopped));
    assert_eq!(asked.into_inner(), 4);
    assert_eq!(solver.value(&position, NEVER), Solver::default().value(&position, NEVER));
}

#[test]
fn a_position_past_the_limit_is_refused_without_a_search() {
    assert_eq!(Solver::default().value(game("10x10").position(), NEVER), Err(Unsolved::TooLarge));
}
