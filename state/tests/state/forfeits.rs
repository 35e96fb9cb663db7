//! Games that end before their last line: by resignation, or on time.

use dots_engine::players::Level;
use dots_engine::{Outcome, Seat};
use dots_state::library::Forfeit;
use dots_state::matchup::PersonId;
use dots_state::play::Event;
use dots_state::progress::score_against;

use crate::games::line;
use crate::windows::{Window, finished};

fn time_left(window: &Window) -> [Option<u32>; 2] {
    [Seat::A, Seat::B].map(|seat| window.session.round().time_left(seat))
}

#[test]
fn to_resign_ends_the_game_as_a_loss_even_while_the_computer_thinks() {
    let mut window = Window::playing("?level=fern", 1);
    window.draw_all("b1");
    let ticket = window.awaited.unwrap();
    window.send(Event::Resign);
    let events =
        [Event::Answer(ticket, Some(line("d1"))), Event::Draw(line("d1")), Event::Undo, Event::Resign];
    assert_eq!(window.awaited, None);
    events.into_iter().for_each(|event| window.send(event));
    assert_eq!(window.session.tally(window.session.matchup()).wins, [0, 1, 0, 0]);
    window.reload(2);
    let (round, library) = (window.session.round(), window.session.library());
    assert_eq!((round.forfeit(), round.outcome()), (Some((Seat::A, Forfeit::Resigned)), Some(Outcome::Loss)));
    assert_eq!((round.game().to_string(), window.awaited), ("4x4 b1".into(), None));
    assert_eq!(
        (score_against(library.log(PersonId::FIRST), Level::Fern).lost, finished(library)),
        (1, vec![round])
    );
}

#[test]
fn of_two_people_the_one_to_move_resigns_and_nobody_can_before_a_line_or_among_three() {
    let mut window = Window::playing("?opponent=human", 1);
    window.send(Event::Resign);
    window.draw_all("b1");
    window.send(Event::Resign);
    assert_eq!(window.session.round().winners(), [Seat::A]);
    window.start("?players=ppp&clock=1m");
    window.draw_all("b1");
    window.send(Event::Resign);
    assert_eq!((window.session.round().is_over(), time_left(&window)), (false, [None, None]));
}

#[test]
fn a_clock_runs_on_a_persons_turn_from_their_first_line_and_each_line_adds_to_it() {
    let mut window = Window::playing("?clock=3m", 1);
    for line in ["b1", "d1", "f1"] {
        window.send(Event::Elapsed(5_000));
        window.draw_all(line);
    }
    assert_eq!(time_left(&window), [Some(180_000 + 2_000 - 5_000 + 2_000), None]);
}

#[test]
fn a_clock_stops_out_of_sight_and_neither_a_reload_nor_another_game_gives_time_back() {
    let mut window = Window::playing("?opponent=human&clock=1m", 1);
    window.draw_all("b1");
    let events = [Event::Elapsed(10_000), Event::Visible(false), Event::Elapsed(600_000)];
    events.into_iter().for_each(|event| window.send(event));
    let mut window = Window::open(&window.memory(), None, 2);
    assert_eq!(time_left(&window), [Some(61_000), Some(50_000)]);
    window.send(Event::Elapsed(1_000));
    window.start("?size=3x3");
    let mut window = Window::open(&window.memory(), None, 3);
    assert_eq!(window.session.game().to_string(), "3x3");
    window.send(Event::Resume(window.session.replaced().unwrap().id()));
    assert_eq!(time_left(&window), [Some(61_000), Some(49_000)]);
}

#[test]
fn a_clock_that_runs_out_loses_the_game() {
    let mut window = Window::playing("?clock=1m", 1);
    window.draw_all("b1 d1");
    window.send(Event::Elapsed(60_999));
    assert!(!window.session.round().is_over());
    window.send(Event::Elapsed(1));
    assert_eq!(
        (window.session.round().forfeit(), window.session.running_clock()),
        (Some((Seat::A, Forfeit::OnTime)), None)
    );
    assert_eq!(score_against(window.memory().library().log(PersonId::FIRST), Level::Easy).lost, 1);
}

#[test]
fn undo_puts_the_clocks_back_so_that_they_never_gain() {
    let mut window = Window::playing("?opponent=human&clock=10m", 1);
    window.draw_all("b1 d1");
    window.send(Event::Elapsed(2_000));
    let before = time_left(&window);
    for seed in 2..8 {
        window.draw_all("f1");
        window.send(Event::Elapsed(500));
        window.draw_all("b3");
        window.reload(seed);
        (0..2).for_each(|_| window.send(Event::Undo));
        assert_eq!(time_left(&window), before);
    }
    assert_eq!(before, [Some(603_000), Some(605_000)]);
}

#[test]
fn a_tab_that_only_looks_at_a_timed_game_neither_makes_two_of_it_nor_loses_it_on_time() {
    let mut playing = Window::playing("?opponent=human&clock=1m", 1);
    playing.draw_all("b1");
    let mut looking = Window::open(&playing.memory(), None, 2);
    [Event::Elapsed(1_000), Event::Visible(false), Event::Visible(true)]
        .into_iter()
        .for_each(|event| looking.send(event));
    playing.hear();
    playing.draw_all("d1");
    looking.hear();
    looking.send(Event::Elapsed(600_000));
    assert_eq!(
        (looking.games().len(), looking.log().len(), time_left(&playing)),
        (1, 0, [Some(61_000), Some(60_000)])
    );
}
