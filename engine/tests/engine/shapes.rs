//! Boards that are no rectangles, and the Journey.

use dots_engine::journey::{Shape, Stop, World, surprise};
use dots_engine::nimstring::Nimstring;
use dots_engine::notation;
use dots_engine::players::{Computer, Duel, Level, counting_budget, random_game};
use dots_engine::random::seeded;
use dots_engine::solver::{NEVER, Resources, Solver};
use dots_engine::{Board, Game, Players, Record, Start, Symmetry};
use rand::RngExt;
use strum::VariantArray;

use crate::brute::{self, Brute};

const THREE_STARS: &str = include_str!("../fixtures/journey-games.txt");

#[test]
fn a_line_exists_if_it_is_a_side_of_a_box_and_a_hole_is_never_scored() {
    let ring: Game = "3x3 -d4 d3 c4 e4 d5".parse().unwrap();
    assert_eq!((ring.lines_left(), ring.board().box_count(), ring.moves()[3].boxes()), (20, 8, 0));
    let corner: Game = "2X2, -B2 d1".parse().unwrap();
    assert_eq!((corner.to_string(), corner.lines_left()), ("2x2 -b2 d1".into(), 9));
    assert_eq!(["2x2-b2", "2x2 -b2"].map(|text| text.parse()), [Ok(corner.board()); 2]);
    let read = |text: &str| notation::read(text, None).map(|reading| reading.record.game);
    assert_eq!(read("Try this: 2x2 -b2 d1, ok?"), Ok(corner.clone()));
    assert_eq!(read("My shape (https://example.org/#game=2x2+-b2)."), Ok(corner.after(0)));
}

#[test]
fn on_1000_random_shapes_values_and_control_are_the_brute_forces_and_the_record_survives_a_link_and_a_picture()
 {
    let (mut solver, mut nimstring) = (Solver::default(), Nimstring::new(1 << 20));
    for seed in 0..1000 {
        let random = &mut seeded(seed);
        let (grid, fullness) = (
            Board::new(random.random_range(1..=10), random.random_range(2..=10)).unwrap(),
            random.random_range(0.3..0.95),
        );
        let board = grid.squares().fold(grid, |board, square| {
            board.without(square).ok().filter(|_| !random.random_bool(fullness)).unwrap_or(board)
        });
        let game =
            random_game(board, random.random_range(8..=14), [0.0, 0.2, 1.0][seed as usize % 3], random);
        assert_eq!(
            solver.analyze(game.position(), NEVER).unwrap(),
            Brute::new(&game).analyze(&game),
            "{game}"
        );
        assert_eq!(nimstring.nimber(game.position(), NEVER), Ok(brute::nimber(&game)), "{game}");
        let record = Record::from(game.clone());
        assert_eq!(
            notation::read(&format!("#{}", notation::fragment(&record)), None).unwrap().record,
            record
        );
        for picture in [notation::picture(&record), notation::labelled_picture(&record, |_| None)] {
            assert_eq!(
                notation::read(&picture, None).expect(&picture).record.game.to_setup(),
                game.to_setup(),
                "{picture}"
            );
        }
    }
}

#[test]
fn a_bad_shape_is_refused_by_name() {
    for (record, error) in [
        ("1x2 -b2 -d2", "\"-d2\" (word 3) leaves the board with no box"),
        ("2x2 -b2 -b2", "\"-b2\" (word 3) is left out twice"),
        ("2x2 -f2", "\"-f2\" (word 2) is not a box of the board, so it cannot be left out"),
        ("2x2 -b1", "\"-b1\" (word 2) is not a box of the board, so it cannot be left out"),
        ("2x2 -b2 b1", "\"b1\" (word 3) is no side of any box of this shape"),
        ("2x2 -b2 setup +a2", "\"+a2\" (word 4) is no side of any box of this shape"),
        ("2x2 setup +a2 -b2", "\"-b2\" (word 4) is no side of any box of this shape"),
    ] {
        assert_eq!(record.parse::<Record>().unwrap_err().to_string(), error);
    }
    assert!(notation::read("+-+ +\n #\n+ + +", None).unwrap_err().to_string().contains("no side"));
}

#[test]
fn every_opponent_finishes_a_shape_with_an_island_from_every_start_and_no_start_closes_a_box() {
    let board: Board = "3x4-d2-b4-f4".parse().unwrap();
    for (&level, &start) in Level::VARIANTS.iter().zip(Start::VARIANTS.iter().cycle()) {
        let mut game = Game::set_up(board, Players::Two, start, 1);
        assert_eq!(game.position().boxes_left(), 9, "{start}");
        assert_eq!(game.to_string().parse(), Ok(game.clone()));
        let mut computer = Computer::default();
        while let Some(choice) = computer.choose(&game, level, 1, &counting_budget(50)) {
            game.draw(choice.line).unwrap();
        }
        assert_eq!(game.players().seats().map(|seat| game.score(seat)).sum::<u8>(), 9, "{level}");
    }
}

#[test]
fn the_drawn_shapes_all_differ_and_a_surprise_is_symmetric_and_new() {
    assert!(
        Shape::all().len() >= Stop::COUNT
            && Shape::all().iter().all(|&shape| Shape::of(shape.board) == Some(shape))
    );
    let boards: std::collections::BTreeSet<Board> = (0..100).map(surprise).collect();
    assert!(
        boards.len() > 95 && boards.iter().all(|&board| board.is_shape() && Symmetry::of(board).count() > 1)
    );
}

#[test]
fn the_journey_climbs_from_button_to_master_and_each_recorded_game_earns_three_stars() {
    let opponents: Vec<Level> = Stop::all().map(Stop::opponent).collect();
    assert!(
        opponents.is_sorted() && opponents[0] == Level::Button && opponents.last() == Some(&Level::Master)
    );
    assert_eq!(THREE_STARS.lines().count(), Stop::COUNT);
    for (stop, record) in Stop::all().zip(THREE_STARS.lines()) {
        let (game, [win, two, three]): (Game, _) = (record.parse().unwrap(), stop.goals().0);
        assert!(game.is_over() && stop.game().leads_to(&game) && win < two && two < three, "{stop}");
        assert_eq!(stop.goals().stars_for(game.score(stop.seat())), 3, "{stop}");
    }
}

#[test]
fn the_players_seat_wins_every_stop_with_best_play() {
    for stop in Stop::all() {
        let (game, mut solver) = (stop.game(), Solver::default());
        let is_first = game.to_move() == stop.seat();
        assert_eq!(solver.reaches(game.position(), i32::from(is_first), NEVER), Ok(is_first), "{stop}");
    }
}

/// With other seeds than `forge` chose the stops by. The opponents of the fifth world get fewer games, as they are slow.
#[test]
fn an_equal_wins_each_stop_before_the_last_world_40_to_80_times_in_100() {
    for stop in Stop::all().filter(|stop| stop.world() != World::Space) {
        let duel = Duel { levels: [stop.opponent(); 2], resources: Resources::default() };
        let games = if stop.opponent() > Level::Hard { 40 } else { 200 };
        let wins = |&seed: &u64| {
            duel.play(stop.game(), stop.seat(), seed, |_| || 0.0, Game::is_over).lead(stop.seat()) > 0
        };
        let share = (5000..5000 + games).filter(wins).count() as u64 * 100 / games;
        assert!((40..=80).contains(&share), "{stop}: {share}");
    }
}
