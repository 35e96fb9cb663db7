//! Games for tests to run over, and other helpers. The tests of `dots-state` borrow them.

use dots_engine::players::{Computer, UNTIMED, random_game};
use dots_engine::questions::{AnyQuestion, Query};
use dots_engine::random::seeded;
use dots_engine::{Board, Game, Line, Players, Start};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use rand::RngExt;
use rand::seq::SliceRandom;
use serde_json::{Value, json};
use strum::VariantArray;

/// The same cases on every run.
pub fn seeded_cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn game(record: &str) -> Game {
    record.parse().unwrap()
}

pub fn line(name: &str) -> Line {
    name.parse().unwrap()
}

/// By way of the JSON that carries a question and its answer between threads.
pub fn answered<T>(query: &Query<T>, computer: &mut Computer) -> T {
    let question: AnyQuestion = serde_json::from_value(json!(query.question())).unwrap();
    query.read(question.answer(computer, UNTIMED)).unwrap()
}

/// As when its time runs out.
pub fn unanswered<T>(query: &Query<T>) -> T {
    query.read(Value::Null).unwrap()
}

pub fn every_board() -> impl Iterator<Item = Board> {
    (1..=10).flat_map(|rows| (1..=10).map(move |columns| Board::new(rows, columns).unwrap()))
}

/// A finished game of random lines for every size, start and number of players.
pub fn every_kind_of_game() -> impl Iterator<Item = Game> {
    let setups = every_board().flat_map(|board| {
        Start::VARIANTS.iter().flat_map(move |&start| Players::ALL.map(|players| (board, players, start)))
    });
    setups.zip(0..).map(|((board, players, start), seed)| {
        let mut game = Game::set_up(board, players, start, seed);
        let mut lines: Vec<Line> = game.position().undrawn().iter().collect();
        lines.shuffle(&mut seeded(seed));
        lines.into_iter().for_each(|line| assert!(!game.is_over() && game.draw(line).is_ok()));
        game
    })
}

/// Endgames of careful and careless play, on boards of many shapes.
pub fn endgames(count: u64, most_left: usize) -> impl Iterator<Item = Game> {
    (0..count).map(move |seed| {
        let mut random = seeded(seed);
        let board = Board::new(random.random_range(1..=5), random.random_range(2..=6)).unwrap();
        let (left, slips) =
            (random.random_range(most_left / 2..=most_left), [0.0, 0.0, 0.2, 1.0][seed as usize % 4]);
        random_game(board, left, slips, &mut random)
    })
}

/// `text` with a few of its bytes replaced, dropped or doubled.
pub fn mangled(text: String) -> impl Strategy<Value = Vec<u8>> {
    prop::collection::vec((any::<prop::sample::Index>(), 0..3, any::<u8>()), 1..6).prop_map(move |edits| {
        let mut bytes = text.clone().into_bytes();
        for (place, kind, byte) in edits {
            let at = place.index(bytes.len());
            match kind {
                0 => bytes[at] = byte % 128,
                1 => drop(bytes.remove(at)),
                _ => bytes.insert(at, bytes[at]),
            }
        }
        bytes
    })
}
