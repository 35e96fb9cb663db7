//! The choices for a new game.

use dots_engine::{Board, HeadStart, Seat};
use dots_state::matchup::{Matchup, Player, TimeControl};
use dots_state::play::{Event, NewGame};

use crate::people::{DAD, MIA, choices, family};
use crate::windows::Window;

#[test]
fn to_change_the_players_and_change_them_back_keeps_the_seat_the_clock_and_the_head_start() {
    let mut window = Window::playing("?seat=b&clock=3m&bonus=B2", 1);
    let before = window.session.matchup();
    let mut choices = NewGame::like(before, &window.session);
    choices.add(&window.session);
    assert_eq!(choices.matchup().to_query(), "?size=4x4&opponent=computer&level=easy&seat=a&players=cpp");
    window.send(Event::Start(choices.matchup()));
    choices.remove(Seat::C);
    assert_eq!(choices.matchup(), before);

    window.reload(2);
    let mut later = NewGame::like(window.session.matchup(), &window.session);
    later.remove(Seat::C);
    assert_eq!((later.matchup().seating, later.matchup().clock), (before.seating, TimeControl::Steady));
}

#[test]
fn nobody_has_two_seats_and_somebody_is_no_computer() {
    let (window, [mia, dad]) = (family(1), [MIA, DAD].map(Player::Person));
    let players = |choices: &NewGame| choices.matchup().players().collect::<Vec<_>>();
    let mut choices = choices(&window, "4x4", [mia, dad]);
    choices.seat(Seat::A, dad);
    assert_eq!(players(&choices), [dad, mia]);
    choices.seat(Seat::A, Player::Computer);
    choices.seat(Seat::B, Player::Computer);
    assert_eq!(players(&choices), [mia, Player::Computer]);
    (0..3).for_each(|_| choices.add(&window.session));
    assert_eq!(players(&choices), [mia, Player::Computer, dad, Player::Guest]);
}

#[test]
fn a_head_start_stays_with_its_player_is_less_than_the_board_and_is_not_rated() {
    let window = Window::fresh(1);
    let mut choices = NewGame::like(Matchup::default(), &window.session);
    (0..20).for_each(|_| choices.favour(Seat::A));
    choices.swap();
    assert_eq!(choices.head_start(), HeadStart::new(Seat::B, 15).ok());
    assert!(!choices.matchup().is_rated());
    choices.seat(Seat::A, Player::Guest);
    assert_eq!(choices.head_start(), HeadStart::new(Seat::B, 15).ok(), "whoever the other player is");
    choices.board = Board::square(2);
    assert_eq!(choices.matchup().swapped().unwrap().head_start, HeadStart::new(Seat::A, 3).ok());
}

#[test]
fn the_suggested_head_start_is_what_their_games_were_lost_by_on_the_board() {
    let (mut window, [mia, dad]) = (family(1), [MIA, DAD].map(Player::Person));
    let even = |window: &Window, players| choices(window, "4x4", players).even_head_start(&window.session);
    assert_eq!(even(&window, [mia, dad]), None);
    // Dad takes both boxes, whatever her head start. The next game is a tie.
    for (head_start, lines) in [(1, "b1 d1 b3 d3 a2 c2 e2"), (0, "b1 a2 b3 d1 c2 d3 e2")] {
        let mut choices = choices(&window, "1x2", [mia, dad]);
        choices.set_head_start(HeadStart::new(Seat::A, head_start).ok());
        window.send(Event::Start(choices.matchup()));
        window.draw_all(lines);
    }
    assert_eq!(even(&window, [dad, mia]), Some(HeadStart::new(Seat::B, 8).ok()));
    assert_eq!(even(&window, [mia, Player::Computer]), None);
}
