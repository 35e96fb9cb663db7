//! Master on the boards that are too large for its book and its playouts.

use dots_engine::chains::{Chain, Offer};
use dots_engine::nimstring::Nimstring;
use dots_engine::players::{Computer, Estimate, Level, counting_budget, random_game};
use dots_engine::random::seeded;
use dots_engine::solver::NEVER;
use dots_engine::{Board, Game, Line, Players, Seat, Start};
use strum::VariantArray;

use crate::games::{game, line};

fn choice(computer: &mut Computer, game: &Game, level: Level, looks: u32) -> Line {
    computer.choose(game, level, 1, &counting_budget(looks)).unwrap().line
}

/// 7×7 walled into strips, with `more` lines: Nimstring is easy, and the score is out of reach.
fn strips(more: &str) -> Game {
    let is_wall = |line: &Line| [2, 6, 10].contains(&line.x()) || line.y() == 8 && line.x() > 2;
    let walls: Vec<String> = Board::square(7).lines().filter(is_wall).map(|line| line.to_string()).collect();
    game(&format!("7x7 {} {more}", walls.join(" ")))
}

#[test]
fn master_beats_expert_on_7x7_from_either_seat() {
    let wins = (0..6).filter(|&seed| {
        let (seat, mut computer) = ([Seat::A, Seat::B][seed as usize % 2], Computer::default());
        let mut game = random_game(Board::square(7), 110, 0.0, &mut seeded(seed));
        while !game.is_over() {
            let (level, looks) =
                if game.to_move() == seat { (Level::Master, 400) } else { (Level::Expert, u32::MAX) };
            game.draw(choice(&mut computer, &game, level, looks)).unwrap();
        }
        game.lead(seat) > 0
    });
    assert!(wins.count() >= 5);
}

#[test]
fn master_finishes_a_game_from_every_start_on_large_rectangles_however_short_its_time() {
    for (size, looks) in [("3x10", 1), ("9x4", 30), ("10x10", 3)] {
        for &start in Start::VARIANTS {
            let mut game = Game::set_up(size.parse().unwrap(), Players::Two, start, 1);
            let mut computer = Computer::default();
            while !game.is_over() {
                game.draw(choice(&mut computer, &game, Level::Master, looks)).unwrap();
            }
        }
    }
}

#[test]
fn master_keeps_control_long_before_the_score_is_in_reach() {
    let (mut nimstring, mut computer, mut held) = (Nimstring::default(), Computer::default(), 0);
    let mut game = strips("");
    while Chain::all(game.position()).len() > 45 {
        let (position, drawn) = (*game.position(), choice(&mut computer, &game, Level::Master, 2000));
        if position.safe_lines().any(|line| nimstring.line_wins(&position, line, NEVER) == Ok(true)) {
            assert_eq!(nimstring.line_wins(&position, drawn, NEVER), Ok(true), "{game}");
            held += 1;
        }
        game.draw(drawn).unwrap();
    }
    assert!(held >= 3, "{held}");
}

#[test]
fn master_needs_no_time_for_its_first_line_or_a_free_box() {
    for game in [game("7x7"), game("10x10"), game("7x7 b1 a2 c2")] {
        let no_time = || panic!("it looks at its clock in {game}");
        let drawn = Computer::default().choose(&game, Level::Master, 1, &no_time).unwrap().line;
        assert_eq!(Offer::of(&game.position().with(drawn)).boxes, 0, "{game}");
    }
}

#[test]
fn master_declines_two_boxes_to_keep_control_of_a_board_that_it_cannot_count() {
    for (last, has_control_after_taking, best) in [("", true, "b3"), ("o12", false, "b5")] {
        let game = strips(&format!("e2 i2 m2 e4 i4 m4 e12 i12 m12 b1 a2 a4 {last}"));
        let rest = Offer::of(game.position()).rest;
        assert!(Chain::all(&rest).len() > 40);
        assert_eq!(Nimstring::default().wins(&rest, NEVER), Ok(has_control_after_taking));
        assert_eq!(choice(&mut Computer::default(), &game, Level::Master, 2000), line(best));
    }
}

#[test]
fn an_estimate_names_the_holder_of_a_large_prize_and_nobody_without_one() {
    let estimate = |record| Estimate::of(&game(record), &mut Nimstring::new(1 << 16), &|at| at.nodes > 1000);
    let corridors =
        "2x10 b1 d1 f1 h1 j1 l1 n1 p1 r1 t1 b3 d3 f3 h3 j3 l3 n3 p3 r3 b5 d5 f5 h5 j5 l5 n5 p5 r5 t5 u2";
    assert_eq!(estimate(corridors), Estimate::Likely(Seat::A));
    assert_eq!(estimate("1x2 b1"), Estimate::Close);
    assert_eq!(estimate("7x7"), Estimate::Unknown);
    assert_eq!(estimate("1x2 3p"), Estimate::Unknown);
}
