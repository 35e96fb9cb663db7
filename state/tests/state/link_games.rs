//! Games that go back and forth by link.

use dots_engine::Record;
use dots_state::library::Prefs;
use dots_state::play::{LINK_GAMES, LinkGame, LinkStatus, Opening};

use crate::games::line;
use crate::windows::Window;

fn prefs(window: &Window) -> &Prefs {
    window.session.library().prefs()
}

fn turn(text: &str, window: &Window) -> LinkGame {
    match Opening::of(text, prefs(window)).unwrap() {
        Opening::Turn(game) => *game,
        review => panic!("{review:?}"),
    }
}

#[test]
fn a_finished_game_or_one_shared_at_a_step_opens_in_the_review() {
    let open = |text: &str| Opening::of(text, &Prefs::default());
    let [over, open_game] = ["1x1 b1 a2 c2 b3", "2x2 b1 a2"].map(|text| text.parse::<Record>().unwrap());
    let link =
        |record, step| format!("Look: https://example.org/#{} please", Opening::fragment(record, step));
    assert_eq!(open(&link(&over, 4)).unwrap(), Opening::Review(over.clone().into(), usize::MAX));
    assert_eq!(open(&link(&open_game, 1)).unwrap(), Opening::Review(open_game.clone().into(), 1));
    assert!(matches!(open(&link(&open_game, 2)), Ok(Opening::Turn(game)) if game.received == open_game));
    assert!(open("2x2 a1").is_err());
}

#[test]
fn a_turn_lasts_while_it_closes_boxes_and_is_taken_back_whole() {
    let window = Window::fresh(1);
    let mut game = turn("2x2 b1 a2 c2", &window);
    let mut statuses = vec![game.status(prefs(&window))];
    for name in ["b3", "d5"] {
        assert!(!game.can_send() && game.draw(line(name)).is_some());
        statuses.push(game.status(prefs(&window)));
    }
    assert_eq!(statuses, [LinkStatus::YourMove, LinkStatus::MidTurn, LinkStatus::ReadyToSend]);
    assert!(game.can_send() && game.draw(line("d1")).is_none());
    game.undo();
    assert_eq!(game, turn("2x2 b1 a2 c2", &window));

    let mut last = turn("1x1 b1 a2 c2", &window);
    last.draw(line("b3"));
    assert_eq!((last.status(prefs(&window)), last.can_send()), (LinkStatus::Over, true));
}

#[test]
fn a_kept_turn_comes_back_with_its_link_and_makes_way_for_the_next_in_its_game() {
    let mut window = Window::fresh(1);
    let answer = |window: &mut Window, text, name| {
        let mut game = turn(text, window);
        game.draw(line(name));
        window.send(game.keep(prefs(window)));
        game
    };
    let first = answer(&mut window, "3x3 b1", "d1");
    assert_eq!(turn("3x3 b1", &window), first);
    assert_eq!(turn("3x3 b1 d1", &window).status(prefs(&window)), LinkStatus::OwnLink);
    let other = answer(&mut window, "2x2 b1", "d1");
    let second = answer(&mut window, "3x3 b1 d1 f1", "b7");
    assert_eq!(prefs(&window).get(&LINK_GAMES), [second, other]);
}
