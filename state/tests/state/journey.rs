//! The Journey's stars, and shapes of one's own.

use dots_engine::journey::{Stop, World};
use dots_engine::{Board, Game};
use dots_state::library::GameId;
use dots_state::matchup::PersonId;
use dots_state::play::{Earned, Event, NextStep};
use dots_state::progress::Journey;
use dots_state::review::SetupEditor;

use crate::windows::Window;

const THREE_STARS: &str = include_str!("../../../engine/tests/fixtures/journey-games.txt");

fn win(window: &mut Window, index: usize, with_help: bool) -> Stop {
    let (stop, game): (Stop, Game) =
        (Stop::all().nth(index).unwrap(), THREE_STARS.lines().nth(index).unwrap().parse().unwrap());
    window.send(Event::Travel(stop));
    window.send(Event::Restart);
    if with_help {
        window.send(Event::Helped);
    }
    game.moves().iter().for_each(|drawn| window.draw(drawn.line()));
    stop
}

fn open(window: &Window) -> Vec<usize> {
    Stop::all().filter(|&stop| Journey::of(window.log()).is_open(stop)).map(Stop::index).collect()
}

#[test]
fn a_win_opens_the_next_two_stops_and_its_stars_are_one_persons_and_unrated() {
    let mut window = Window::fresh(1);
    assert_eq!(open(&window), [0, 1, 8, 16, 24, 32, 40]);
    let stop = win(&mut window, World::STOPS, false);
    assert_eq!(Earned::by(window.session.round(), window.session.library()), Earned::Stars(None));
    assert_eq!(NextStep::after(&window.session, stop.opponent()), NextStep::Stop(stop.next().unwrap()));
    window.reload(2);
    let journey = Journey::of(window.log());
    assert_eq!((journey.stars(stop), journey.total(), journey.next()), (3, 3, stop.next()));
    assert_eq!((&open(&window)[..5], window.session.round().stop()), (&[0, 1, 8, 9, 10][..], Some(stop)));
    assert!(!window.session.ladder().rating().has_begun());
    window.send(Event::AddPerson(PersonId(9)));
    window.send(Event::Switch(PersonId(9)));
    assert_eq!(Journey::of(window.log()).total(), 0);
}

#[test]
fn a_win_with_help_earns_no_star_and_takes_none_away() {
    let mut window = Window::fresh(1);
    let totals = [true, false, true].map(|with_help| {
        win(&mut window, 0, with_help);
        Journey::of(window.log()).total()
    });
    assert_eq!(totals, [0, 3, 3]);
}

#[test]
fn a_shape_that_is_drawn_is_kept_and_offered_even_after_the_board_is_cleared() {
    let (mut window, grid) = (Window::fresh(1), Game::new(Board::square(3)));
    let mut editor = SetupEditor::new(&grid);
    for (sitting, square) in (1..).zip(["b2", "f2", "d4", "f2", "clear"]) {
        let setup =
            square.parse().map_or(grid.to_setup(), |square| editor.game().to_setup().reshaped(square));
        window.keep_round(editor.edit(setup, window.session.library().games(), GameId(sitting)));
    }
    window.keep_round(editor.edit(
        grid.to_setup().reshaped("f6".parse().unwrap()),
        window.session.library().games(),
        GameId(9),
    ));
    window.reload(2);
    assert_eq!(window.session.own_shapes(), ["3x3-f6", "3x3-b2-d4"].map(|text| text.parse().unwrap()));
}
