use dots_engine::chains::{Chain, Offer};
use dots_engine::coach::Lesson;
use dots_engine::{Board, DrawError, Game, Players, Seat, Start};

use crate::games::{every_board, every_kind_of_game, game, line};

#[test]
fn every_size_has_its_count_of_lines_and_boxes() {
    assert_eq!([2, 3, 4, 5, 10].map(|side| Board::square(side).line_count()), [12, 24, 40, 60, 220]);
    for board in every_board() {
        let (rows, columns) = (usize::from(board.rows()), usize::from(board.columns()));
        assert_eq!(board.lines().count(), rows * (columns + 1) + columns * (rows + 1));
        assert_eq!(
            (Game::new(board).lines_left(), board.line_count()),
            (board.lines().count(), board.lines().count())
        );
        assert_eq!(
            (board.squares().count(), usize::from(board.box_count())),
            (rows * columns, rows * columns)
        );
    }
}

#[test]
fn a_game_ends_after_exactly_all_its_lines_with_scores_that_add_up_to_the_boxes() {
    for game in every_kind_of_game() {
        let (board, seats) = (game.board(), game.players().seats());
        assert!(game.is_over());
        assert_eq!(game.preset().len() + game.moves().len(), board.line_count());
        assert_eq!(seats.clone().map(|seat| game.score(seat)).sum::<u8>(), board.box_count(), "{game}");
        for seat in seats {
            assert_eq!(
                board.squares().filter(|&square| game.owner(square) == Some(seat)).count(),
                usize::from(game.score(seat))
            );
        }
        for pair in game.moves().windows(2) {
            let step = usize::from(pair[0].boxes() == 0);
            assert_eq!(pair[1].seat().index(), (pair[0].seat().index() + step) % game.players().count());
        }
    }
}

#[test]
fn one_line_can_close_two_boxes_and_earns_one_more_line() {
    let mut game = game("2x2 b1 d1 a2 e2 b3 d3");
    assert_eq!(game.draw(line("c2")).unwrap().boxes(), 2);
    assert_eq!((game.score(Seat::A), game.to_move()), (2, Seat::A));
    game.draw(line("b5")).unwrap();
    assert_eq!(game.to_move(), Seat::B);
}

#[test]
fn a_line_is_drawn_only_once_and_only_on_the_board() {
    let mut game = game("2x2 swedish c2");
    assert_eq!(
        ["c2", "b1", "f1"].map(|name| game.draw(line(name)).unwrap_err()),
        [DrawError::AlreadyDrawn, DrawError::AlreadyDrawn, DrawError::OffBoard]
    );
}

#[test]
fn each_start_draws_its_own_neutral_lines() {
    let preset = |start| format!("{:?}", Game::set_up(Board::square(2), Players::Two, start, 0).preset());
    assert_eq!(
        [Start::Empty, Start::Swedish, Start::Icelandic].map(preset),
        ["{}", "{b1, d1, a2, e2, a4, e4, b5, d5}", "{a2, a4, b5, d5}"]
    );
    let quick = |seed| Game::set_up(Board::square(5), Players::Two, Start::Quick, seed);
    assert!(quick(1) == quick(1) && quick(1) != quick(2));
    assert_eq!((quick(1).preset().len(), quick(1).position().captures().count()), (20, 0));
    assert!(quick(1).preset().iter().all(|line| quick(1).drawer(line).is_none()));
}

#[test]
fn chains_loops_and_what_it_costs_to_decline_them() {
    let shapes: Vec<_> = Chain::all(Lesson::ChainOfTwo.first_game().position())
        .iter()
        .map(|chain| (chain.boxes.len(), chain.is_loop()))
        .collect();
    assert_eq!(shapes, [(2, false), (4, true)]);
    let offer = |name| Offer::of(&Lesson::ChainOfTwo.first_game().position().with(line(name)));
    assert_eq!(
        ["b1", "b3", "e2"].map(offer).map(|offer| (offer.boxes, offer.handout)),
        [(2, Some(2)), (2, None), (4, Some(4))]
    );
}
