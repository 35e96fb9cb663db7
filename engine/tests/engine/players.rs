use std::collections::BTreeSet;

use dots_engine::chains::Offer;
use dots_engine::coach::Lesson;
use dots_engine::players::{Computer, Level, UNTIMED, counting_budget, random_game};
use dots_engine::random::seeded;
use dots_engine::solver::Solver;
use dots_engine::{Board, Game, Line, Seat};

use crate::brute::Brute;
use crate::games::{endgames, every_kind_of_game, game, line};

fn choice(game: &Game, level: Level, seed: u64) -> Line {
    Computer::default().choose(game, level, seed, UNTIMED).unwrap().line
}

fn play(board: Board, levels: [Level; 2], seed: u64) -> Game {
    let mut game = Game::new(board);
    while !game.is_over() {
        game.draw(choice(&game, levels[game.to_move().index()], seed)).unwrap();
    }
    game
}

fn has_third_side(game: &Game) -> bool {
    let undrawn = game.position().undrawn();
    game.board().squares().any(|square| square.sides().filter(|&side| undrawn.contains(side)).count() == 1)
}

fn with(game: &Game, line: Line) -> Game {
    let mut game = game.clone();
    game.draw(line).unwrap();
    game
}

#[test]
fn easy_takes_two_boxes_for_preference() {
    let game = game("2x3 b1 d1 a2 e2 b3 d3 f5 g4 f3");
    assert!((0..20).all(|seed| choice(&game, Level::Easy, seed) == line("c2")));
}

#[test]
fn medium_draws_a_safe_line_whenever_there_is_one_and_otherwise_gives_the_least() {
    let (mut safe, mut forced) = (0, 0);
    for seed in 0..1500 {
        let game = random_game(Board::square(4), 10 + seed as usize % 20, 0.0, &mut seeded(seed));
        if has_third_side(&game) {
            assert!(game.position().closes(choice(&game, Level::Medium, seed)) > 0);
        } else if game.position().undrawn().iter().any(|line| !has_third_side(&with(&game, line))) {
            assert!(!has_third_side(&with(&game, choice(&game, Level::Medium, seed))), "{game}");
            safe += 1;
        } else {
            let given = |line| Offer::of(&game.position().with(line)).boxes;
            assert_eq!(
                Some(given(choice(&game, Level::Medium, seed))),
                game.position().undrawn().iter().map(given).min()
            );
            forced += 1;
        }
    }
    assert!(safe > 400 && forced > 100, "{safe}, {forced}");
}

#[test]
fn hard_declines_two_boxes_when_only_that_wins() {
    let game = with(&Lesson::DoubleDeal.first_game(), line("c2"));
    let winning: Vec<_> = Brute::new(&game)
        .analyze(&game)
        .into_iter()
        .filter(|(_, value)| game.lead(Seat::A) + value > 0)
        .collect();
    assert_eq!(winning, [(line("g2"), 4)]);
    assert!((0..10).all(|seed| choice(&game, Level::Hard, seed) == line("g2")
        && Level::Hard.by_rules(&game, seed) == Some(line("g2"))));
    assert_eq!(choice(&game, Level::Medium, 0), line("e2"));
}

#[test]
fn hards_rules_open_a_chain_of_two_in_the_middle() {
    assert_eq!(Level::Hard.by_rules(&Lesson::ChainOfTwo.first_game(), 0), Some(line("b3")));
}

#[test]
fn hard_is_exact_for_the_last_sixteen_lines_and_declines_only_when_that_is_strictly_better() {
    for game in endgames(200, 16) {
        let (mut brute, drawn) = (Brute::new(&game), choice(&game, Level::Hard, 1));
        let best = brute.value(&game);
        assert_eq!(brute.line_value(&game, drawn), best, "{game}");
        let can_take = game.position().captures().any(|capture| brute.line_value(&game, capture) == best);
        assert_eq!(game.position().closes(drawn) > 0, can_take, "{game}");
    }
}

#[test]
fn hard_wins_at_least_24_of_30_games_against_easy_from_either_seat() {
    for side in 3..=5 {
        for (seat, levels) in [(Seat::A, [Level::Hard, Level::Easy]), (Seat::B, [Level::Easy, Level::Hard])] {
            let wins = (0..30).filter(|&seed| play(Board::square(side), levels, seed).lead(seat) > 0).count();
            assert!(wins >= 24, "{wins} as {seat} on {side}x{side}");
        }
    }
}

#[test]
fn a_seed_replays_a_game_and_other_seeds_differ() {
    let game = |seed| play(Board::square(4), [Level::Expert, Level::Hard], seed);
    assert!(game(1) == game(1) && game(1) != game(2));
}

#[test]
fn master_gives_up_no_value_by_the_brute_force() {
    for game in endgames(100, 16).chain([game("2x2")]) {
        let mut brute = Brute::new(&game);
        assert_eq!(brute.line_value(&game, choice(&game, Level::Master, 1)), brute.value(&game), "{game}");
    }
}

#[test]
fn master_varies_among_equal_lines() {
    let firsts: BTreeSet<Line> = (0..12).map(|seed| choice(&game("2x2"), Level::Master, seed)).collect();
    assert!(firsts.len() > 3, "{firsts:?}");
}

#[test]
fn master_draws_varied_first_lines_on_4x4_from_its_book() {
    let firsts: BTreeSet<Line> = (0..12).map(|seed| choice(&game("4x4"), Level::Master, seed)).collect();
    let is_in_book =
        |&line| Solver::default().with_book().line_reaches(game("4x4").position(), line, 0, &|_| true);
    assert!(firsts.len() > 2 && firsts.iter().all(|line| is_in_book(line) == Ok(true)), "{firsts:?}");
}

#[test]
fn every_level_draws_a_legal_line_in_every_kind_of_game_however_short_its_time() {
    for (whole, &level) in every_kind_of_game().zip(Level::MAIN.iter().cycle()) {
        let (game, budget) = (whole.after(whole.moves().len() / 3), counting_budget(4));
        let line = Computer::default().choose(&game, level, 1, &budget).unwrap().line;
        assert!(game.position().undrawn().contains(line), "{level}: {game}");
        assert_eq!(Computer::default().choose(&whole, level, 1, UNTIMED), None);
    }
}
