//! The collection of puzzles.

use std::collections::BTreeSet;

use dots_engine::coach::{self, Goal, Puzzle, Topic, fingerprint};
use dots_engine::solver::{NEVER, Solver};
use dots_engine::{Game, Outcome};
use strum::VariantArray;

use crate::games::game;

const FIRST_PUZZLES: &str = include_str!("../../data/first-puzzles.txt");

type Point = (u8, u8);

fn count(is_counted: impl Fn(Puzzle) -> bool) -> usize {
    Puzzle::all().iter().filter(|&&puzzle| is_counted(puzzle)).count()
}

/// The least of the eight images of its undrawn lines, each with the size of its board.
fn least_image(game: &Game) -> Option<(Point, BTreeSet<Point>)> {
    let (width, height) = (2 * game.board().columns(), 2 * game.board().rows());
    let image = |symmetry: u8| {
        let turned = |(x, y)| if symmetry & 4 == 0 { (x, y) } else { (y, x) };
        let mirrored = |place: u8, side: u8, bit: u8| if symmetry & bit == 0 { place } else { side - place };
        let lines = game.position().undrawn().iter();
        let lines = lines.map(|line| turned((mirrored(line.x(), width, 1), mirrored(line.y(), height, 2))));
        (turned((width, height)), lines.collect())
    };
    (0..8).map(image).min()
}

#[test]
fn the_solver_finds_each_puzzles_goal_to_be_the_best_there_is_and_few_lines_to_reach_it() {
    for puzzle in Puzzle::all() {
        let margins = coach::margins(&puzzle.game(), &mut Solver::default(), NEVER);
        let best = margins.iter().map(|&(_, margin)| margin).max().unwrap();
        let right = margins.iter().filter(|&&(_, margin)| margin >= puzzle.goal().least_margin(0)).count();
        assert_eq!(Goal::of(Outcome::of(best)), Some(puzzle.goal()), "{}", puzzle.id());
        assert!(right <= 3 && 4 * right <= margins.len(), "{}", puzzle.id());
    }
}

#[test]
fn there_are_a_thousand_puzzles_for_every_topic_and_strength_and_one_in_eight_asks_for_a_tie() {
    let all = Puzzle::all();
    assert!(all.len() >= 1000 && all.len() == include_str!("../../data/puzzles.txt").lines().count());
    assert!(all.is_sorted_by_key(|puzzle| puzzle.rating()));
    assert!((all.len() / 9..all.len() / 7).contains(&count(|puzzle| puzzle.goal() == Goal::Tie)));
    for &topic in Topic::VARIANTS {
        assert!(count(|puzzle| puzzle.topic() == topic) >= 60, "{topic}");
    }
    for rating in (200..=2400).step_by(100) {
        assert!(count(|puzzle| puzzle.rating().abs_diff(rating) <= 200) >= 10, "{rating}");
    }
}

#[test]
fn no_two_puzzles_are_alike_by_symmetry_or_share_an_id() {
    assert_eq!(least_image(&game("3x4 b1 c2")), least_image(&game("4x3 g8 f7")));
    let all = Puzzle::all();
    assert_eq!(
        all.iter().map(|puzzle| least_image(&puzzle.game())).collect::<BTreeSet<_>>().len(),
        all.len()
    );
    assert_eq!(all.iter().map(|puzzle| puzzle.id()).collect::<BTreeSet<_>>().len(), all.len());
}

#[test]
fn the_first_releases_puzzles_keep_their_ids_and_all_the_others_are_small() {
    let read = |row: &str| {
        let (topic, record) = row.split_once(' ').unwrap();
        (topic.parse().unwrap(), game(record))
    };
    let first: Vec<(Topic, Game)> = FIRST_PUZZLES.lines().map(read).collect();
    assert_eq!((first.len(), fingerprint("puzzle", &first[0].1)), (150, "puzzle-fc49a2cb".into()));
    for (topic, game) in &first {
        let kept = Puzzle::find(&fingerprint("puzzle", game)).unwrap();
        assert_eq!((kept.topic(), kept.goal(), &kept.game()), (*topic, Goal::Win, game));
    }
    for game in Puzzle::all().iter().map(|puzzle| puzzle.game()) {
        assert!([game.board().rows(), game.board().columns()].iter().all(|side| (3..=5).contains(side)));
        assert!(game.lines_left() <= 26 || first.iter().any(|(_, first)| *first == game), "{game}");
    }
}

/// A day whose puzzle has gone from the list would have none.
#[test]
fn for_605_days_each_has_a_puzzle_of_its_own_and_then_they_come_round_again() {
    let id = |day: u64| Puzzle::of_the_day(day).unwrap().id();
    assert_eq!((20_000..20_605).map(id).collect::<BTreeSet<_>>().len(), 605);
    assert_eq!(id(20_605), id(20_000));
}
