//! Games that go back and forth by link.

use dots_engine::Record;
use dots_state::library::GameId;
use dots_state::play::{LinkGame, LinkStatus, Opening};

use crate::games::line;
use crate::windows::Window;

fn open(text: &str, window: &mut Window) -> Opening {
    window.now += 1;
    let sitting = GameId::of(&format!("{text} {}", window.now));
    let (opening, news) = Opening::of(text, window.session.library().games(), sitting).unwrap();
    window.keep_round(news);
    opening
}

fn turn(text: &str, window: &mut Window) -> LinkGame {
    match open(text, window) {
        Opening::Turn(game) => *game,
        review => panic!("{review:?}"),
    }
}

pub fn answer(window: &mut Window, text: &str, name: &str) {
    let mut game = turn(text, window);
    game.draw(line(name)).unwrap();
    window.keep_round(Some(game.keep()));
}

fn kept(window: &mut Window) -> Vec<String> {
    window.games().iter().map(|round| round.game().to_string()).collect()
}

#[test]
fn a_finished_game_or_one_shared_at_a_step_opens_in_the_review_and_is_kept_once() {
    let window = &mut Window::fresh(1);
    let [over, going] = ["1x1 b1 a2 c2 b3", "2x2 b1 a2"].map(|text| text.parse::<Record>().unwrap());
    let link =
        |record, step| format!("Look: https://example.org/#{} please", Opening::fragment(record, step));
    for _ in 0..2 {
        assert!(
            matches!(open(&link(&over, 4), window), Opening::Review(round, usize::MAX) if *round.game() == over.game)
        );
        assert!(
            matches!(open(&link(&going, 1), window), Opening::Review(round, 1) if *round.game() == going.game)
        );
    }
    assert_eq!(kept(window), ["2x2 b1 a2", "1x1 b1 a2 c2 b3"]);
    assert_eq!(*turn(&link(&going, 2), window).game(), going.game);
    assert!(Opening::of("2x2 a1", window.session.library().games(), GameId(1)).is_err());
}

#[test]
fn a_turn_lasts_while_it_closes_boxes_and_is_taken_back_whole() {
    let window = &mut Window::fresh(1);
    let mut game = turn("2x2 b1 a2 c2", window);
    let mut statuses = vec![game.status()];
    for name in ["b3", "d5"] {
        assert!(!game.can_send() && game.draw(line(name)).is_some());
        statuses.push(game.status());
    }
    assert_eq!(statuses, [LinkStatus::YourMove, LinkStatus::MidTurn, LinkStatus::ReadyToSend]);
    assert!(game.can_send() && game.draw(line("d1")).is_none());
    game.undo();
    assert_eq!((game.game().to_string(), game.status()), ("2x2 b1 a2 c2".into(), LinkStatus::YourMove));

    let mut last = turn("1x1 b1 a2 c2", window);
    last.draw(line("b3"));
    assert_eq!((last.status(), last.can_send()), (LinkStatus::Over, true));
}

#[test]
fn a_kept_turn_comes_back_with_its_link_and_makes_way_for_the_next_in_its_game() {
    let window = &mut Window::fresh(1);
    answer(window, "3x3 b1", "d1");
    assert_eq!(turn("3x3 b1", window).game().to_string(), "3x3 b1 d1");
    assert_eq!(turn("3x3 b1 d1", window).status(), LinkStatus::OwnLink);
    answer(window, "2x2 b1", "d1");
    answer(window, "3x3 b1 d1 f1", "b7");
    assert_eq!(kept(window), ["3x3 b1 d1 f1 b7", "2x2 b1 d1"]);
    let mut again = turn(&Opening::text_of(&window.games()[0]), window);
    again.undo();
    assert_eq!(again.game().to_string(), "3x3 b1 d1 f1");
}

#[test]
fn two_new_games_on_one_board_stay_two() {
    let window = &mut Window::fresh(1);
    let texts = [1, 2].map(|id| Opening::text(&"3x3".parse().unwrap(), GameId(id)));
    answer(window, &texts[0], "b1");
    answer(window, &texts[1], "d1");
    assert_eq!(texts.map(|text| turn(&text, window).game().to_string()), ["3x3 b1", "3x3 d1"]);
    assert_eq!(kept(window).len(), 2);
}
