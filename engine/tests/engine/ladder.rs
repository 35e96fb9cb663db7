//! The opponents between the levels: each plays as it always has, and as its description says.

use std::collections::BTreeSet;

use dots_engine::chains::{Chain, Offer};
use dots_engine::players::{Computer, Level, UNTIMED, random_game};
use dots_engine::random::seeded;
use dots_engine::{Board, Game, Line};
use strum::VariantArray;

use crate::games::every_kind_of_game;

fn choice(game: &Game, level: Level, seed: u64) -> Line {
    Computer::default().choose(game, level, seed, UNTIMED).unwrap().line
}

/// Positions of careful play on 5×5, from the opening to the last chains.
fn positions() -> impl Iterator<Item = (Game, u64)> {
    (0..3000)
        .map(|seed| (random_game(Board::square(5), 8 + seed as usize % 45, 0.1, &mut seeded(seed)), seed))
}

fn given(game: &Game, line: Line) -> u8 {
    Offer::of(&game.position().with(line)).boxes
}

fn has_offer(game: &Game) -> bool {
    game.position().captures().next().is_some()
}

/// Each row of the fixture is an id, a seed, and the game that this opponent played against itself.
#[test]
fn every_opponent_between_the_levels_plays_its_recorded_games() {
    let mut pinned = BTreeSet::new();
    for row in include_str!("../fixtures/ladder-games.txt").lines() {
        let [id, seed, record] = row.splitn(3, ' ').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let (level, seed): (Level, u64) = (id.parse().unwrap(), seed.parse().unwrap());
        let mut game = Game::new(record.parse::<Game>().unwrap().board());
        while !game.is_over() {
            game.draw(choice(&game, level, seed)).unwrap();
        }
        assert_eq!(game.to_string(), record, "{level} with seed {seed}");
        pinned.insert(level);
    }
    assert!(pinned.into_iter().eq(Level::VARIANTS.iter().copied().filter(|level| !level.is_main())));
}

#[test]
fn every_opponent_draws_a_legal_line_in_every_kind_of_game() {
    let between = Level::VARIANTS.iter().filter(|level| !level.is_main());
    for (whole, &level) in every_kind_of_game().step_by(5).zip(between.cycle()) {
        for game in [whole.after(whole.moves().len() / 2), whole.after(whole.moves().len() - 1)] {
            assert!(game.position().undrawn().contains(choice(&game, level, 1)), "{level}: {game}");
        }
    }
}

#[test]
fn button_overlooks_more_boxes_on_a_busy_board_and_more_than_pip() {
    let missed = |level, is_busy: bool| {
        let games = positions().filter(|(game, _)| {
            game.position().captures().count() == 1 && (game.lines_left() < 30) == is_busy
        });
        let misses: Vec<bool> =
            games.map(|(game, seed)| game.position().closes(choice(&game, level, seed)) == 0).collect();
        100 * misses.iter().filter(|&&is_missed| is_missed).count() / misses.len()
    };
    assert!(missed(Level::Button, true) > missed(Level::Button, false) + 5);
    assert!(missed(Level::Button, true) > missed(Level::Pip, true) + 5 && missed(Level::Pip, true) > 5);
    assert_eq!(missed(Level::Poppy, true), 0);
}

#[test]
fn fern_misses_only_safe_lines_that_are_hard_to_find_and_juniper_misses_none() {
    let mut slips = 0;
    for (game, seed) in positions().filter(|(game, _)| !has_offer(game)) {
        let safe = game.position().safe_lines().count();
        assert_eq!(given(&game, choice(&game, Level::Juniper, seed)) == 0, safe > 0, "{game}");
        if safe > 0 && given(&game, choice(&game, Level::Fern, seed)) > 0 {
            assert!(3 * safe < 2 * game.lines_left(), "{game}");
            slips += 1;
        }
    }
    assert!(slips > 50, "{slips}");
}

#[test]
fn basil_and_olive_open_the_shortest_chain_only_as_far_as_they_can_count() {
    for (level, counts_to) in [(Level::Basil, 1), (Level::Olive, 3)] {
        let mut miscounts = 0;
        for (game, seed) in positions().filter(|(game, _)| !has_offer(game)) {
            let least = game.position().undrawn().iter().map(|line| given(&game, line)).min().unwrap();
            if given(&game, choice(&game, level, seed)) > least {
                assert!(least > counts_to, "{level}: {game}");
                miscounts += 1;
            }
        }
        assert!(miscounts > 0, "{level}");
    }
}

#[test]
fn marlow_declines_chains_but_not_loops_and_rook_only_for_a_chain_of_ten() {
    let mut declined = [[0; 2]; 3];
    for (game, seed) in positions().filter(|(game, _)| has_offer(game)) {
        let offer = Offer::of(game.position());
        for (level, declined) in [Level::Rook, Level::Marlow, Level::Hard].into_iter().zip(&mut declined) {
            if game.position().closes(choice(&game, level, seed)) == 0 {
                declined[usize::from(offer.handout == Some(4))] += 1;
                let has_prize = Chain::all(&offer.rest).iter().any(|chain| chain.boxes.len() >= 10);
                assert!(level != Level::Rook || has_prize, "{game}");
            }
        }
    }
    let [[rook, 0], [marlow, 0], [_, (1..)]] = declined else { panic!("{declined:?}") };
    assert!(0 < rook && rook < marlow, "{declined:?}");
}
