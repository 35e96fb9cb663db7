use std::collections::HashSet;
use std::sync::Mutex;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;

use dots_engine::players::random_game;
use dots_engine::random::seeded;
use dots_engine::solver::{NEVER, Resources, Solver, Unsolved};
use dots_engine::{Board, Game, Line, Position, Seat, Setup};
use rand::RngExt;
use rand::seq::IteratorRandom;

use crate::brute::{AlphaBeta, Brute};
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
        let game = random_game(board, 20, 0.05, &mut seeded(seed));
        assert_eq!(
            Solver::default().analyze(game.position(), NEVER).unwrap(),
            Brute::new(&game).analyze(&game),
            "{game}"
        );
    }
}

/// Such graphs are not packed, and have keys of another kind.
#[test]
fn it_agrees_with_plain_alpha_beta_where_more_than_fifteen_junctions_are_left() {
    for record in [
        "2x8 d1 f1 h1 j1 l1 n1 d5 f5 h5 j5 l5 n5 a2 a4 q2 q4",
        "3x6 d1 f1 h1 j1 d7 f7 h7 j7 a2 a4 a6 m2 m4 m6 e4 i4",
    ] {
        let game = game(record);
        let position = game.position();
        assert!(game.board().squares().filter(|&square| position.missing(square) > 2).count() > 15);
        let value = Solver::default().value(position, NEVER).unwrap();
        assert!(AlphaBeta::new(&game).is_worth(value), "{record} is not worth {value}");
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
        let position = *random_game(Board::square(5), 37, 0.0, &mut seeded(seed)).position();
        let value = |memory, threads| Solver::new(Resources { memory, threads }).value(&position, NEVER);
        let expected = value(64 << 20, 1);
        assert_eq!([value(64 << 20, 3), value(256 << 10, 1), used.value(&position, NEVER)], [expected; 3]);
    }
}

#[test]
fn every_thread_searches() {
    let searchers = Mutex::new(HashSet::new());
    let until_all_have_asked = |_| {
        let mut searchers = searchers.lock().unwrap();
        searchers.insert(thread::current().id());
        searchers.len() == 3
    };
    let mut solver = Solver::new(Resources { threads: 3, ..Resources::default() });
    // It would be solved in the end, if a thread were missing.
    assert_eq!(solver.value(game("4x4").position(), &until_all_have_asked), Err(Unsolved::Stopped));
}

#[test]
fn a_table_full_of_old_entries_costs_few_more_nodes_than_a_fresh_one() {
    let resources = Resources { memory: 128 << 10, threads: 1 };
    let mut used = Solver::new(resources);
    // Each entry of the highest worth takes some hundred nodes, and there is room for 16,384.
    let long_search = used.value(game("4x4").position(), &|progress| progress.nodes > 3_000_000);
    assert_eq!(long_search, Err(Unsolved::Stopped));
    let nodes = |solver: &mut Solver, seed| {
        let before = solver.nodes();
        solver.value(random_game(Board::square(5), 39, 0.0, &mut seeded(seed)).position(), NEVER).unwrap();
        solver.nodes() - before
    };
    let old: u64 = (0..5).map(|seed| nodes(&mut used, seed)).sum();
    let fresh: u64 = (0..5).map(|seed| nodes(&mut Solver::new(resources), seed)).sum();
    assert!(old * 10 <= fresh * 12, "{old} nodes against {fresh}");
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
    let position = *random_game(Board::square(5), 37, 0.0, &mut seeded(1)).position();
    let (mut solver, asked) = (Solver::default(), AtomicU64::new(0));
    assert_eq!(solver.value(&position, &|_| asked.fetch_add(1, Relaxed) >= 3), Err(Unsolved::Stopped));
    assert_eq!(asked.into_inner(), 4);
    assert_eq!(solver.value(&position, NEVER), Solver::default().value(&position, NEVER));
}

#[test]
fn a_position_past_the_limit_is_refused_without_a_search() {
    assert_eq!(Solver::default().value(game("10x10").position(), NEVER), Err(Unsolved::TooLarge));
}

#[test]
fn any_setup_has_the_values_of_brute_force_and_its_best_play_comes_to_them() {
    let mut solver = Solver::default();
    for seed in 0..500 {
        let mut random = seeded(seed);
        let board = Board::new(random.random_range(1..=5), random.random_range(1..=5)).unwrap();
        let undrawn = board.lines().sample(&mut random, 4 + seed as usize % 11);
        let mut seat = || Seat::ALL[random.random_range(0..2)];
        let drawn = board.lines().filter(|line| !undrawn.contains(line));
        let setup =
            drawn.fold(Setup::empty(board), |setup, line| setup.with_line(line, seat())).with_turn(seat());
        let mut game = game(&Game::from(setup).to_string());
        let (mover, mut brute) = (game.to_move(), Brute::new(&game));
        assert_eq!(solver.analyze(game.position(), NEVER).unwrap(), brute.analyze(&game), "{game}");
        let margin = game.lead(mover) + brute.value(&game);
        let best_play = solver.principal_variation(game.position(), NEVER).unwrap();
        best_play.into_iter().for_each(|line| assert!(game.draw(line).is_ok()));
        assert_eq!((game.is_over(), game.lead(mover)), (true, margin), "{game}");
    }
}
