//! The list of games: what it holds, how it is filtered, deletion, and counting once.

use dots_engine::Board;
use dots_engine::players::Level;
use dots_state::library::{Against, Filter, Status};
use dots_state::play::{Earned, Event};
use dots_state::progress::score_against;

use crate::link_games::answer;
use crate::windows::{FOR_TWO, SURE_WIN, Window, wins};

#[test]
fn one_game_that_ends_in_two_tabs_or_on_two_devices_counts_once_by_its_first_ending() {
    for (is_same_device, is_same_ending) in [(true, true), (true, false), (false, true), (false, false)] {
        let mut first = Window::playing("?level=easy", 1);
        first.draw_all("b1 d1");
        let mut second =
            if is_same_device { Window::open(&first.memory(), None, 2) } else { Window::fresh(2) };
        second.import(&first.export()).unwrap();
        first.send(Event::Resign);
        let rating = first.session.ladder().rating().points();
        second.now += 60;
        if is_same_ending {
            second.send(Event::Resign)
        } else {
            _ = second.finish()
        }
        second.import(&first.export()).unwrap();
        second.hear();
        let score = score_against(second.log(), Level::Easy);
        assert_eq!(
            (score.won, score.tied, score.lost, second.session.ladder().rating().points()),
            (0, 0, 1, rating)
        );
        assert_eq!(Earned::by(second.session.round(), second.session.library()), Earned::Repeat);
        assert_eq!(second.games().len(), if is_same_ending { 1 } else { 2 });
    }
}

#[test]
fn a_deleted_game_keeps_its_result_does_not_return_from_an_older_file_and_can_be_restored() {
    let mut window = Window::playing(SURE_WIN, 1);
    window.finish();
    let (old, game) = (window.export(), window.session.round().clone());
    window.send(Event::Delete(game.id()));
    assert!(window.session.game().moves().is_empty(), "an empty board takes its place");
    window.import(&old).unwrap();
    let mut restarted = Window::open(&window.memory(), Some(game.clone()), 2);
    assert_eq!(
        (restarted.games().len(), restarted.session.round().is_over(), wins(restarted.session.library())),
        (0, false, 1)
    );
    assert!(!window.export().contains("swedish b1"));

    window.send(Event::Restore);
    window.reload(3);
    let games = window.games();
    assert_eq!((games.len(), games[0].game(), games[0].result_id()), (1, game.game(), game.result_id()));
}

#[test]
fn a_game_that_another_tab_deletes_leaves_play_here_too() {
    let mut first = Window::playing(FOR_TWO, 1);
    first.draw_all("b1");
    let mut second = Window::open(&first.memory(), None, 2);
    first.send(Event::Delete(first.session.round().id()));
    second.hear();
    assert_eq!((second.session.game().to_string(), second.games().len()), ("3x3".into(), 0));
}

#[test]
fn a_filter_picks_by_opponent_board_and_outcome() {
    let mut window = Window::playing(SURE_WIN, 1);
    window.finish();
    for query in ["?size=3x3&level=hard", FOR_TWO] {
        window.start(query);
        window.draw_all("b1");
    }
    answer(&mut window, "2x2 b1", "d1");
    let games = window.games();
    let picked =
        |filter: Filter| (0..games.len()).filter(|&index| filter.picks(&games[index])).collect::<Vec<_>>();
    let all = Filter::default();
    assert_eq!(picked(all), [0, 1, 2, 3]);
    let opponents =
        [Against::ByLink, Against::People, Against::Computer(Level::Hard), Against::Computer(Level::Easy)];
    assert_eq!(
        opponents.map(|against| picked(Filter { against: Some(against), ..all })),
        [[0], [1], [2], [3]]
    );
    assert_eq!(
        picked(Filter { board: Some(Board::square(3)), status: Some(Status::Unfinished), ..all }),
        [1, 2]
    );
    assert_eq!(picked(Filter { status: Some(Status::Won), ..all }), [3]);
    assert!(Filter::boards(window.session.library()).into_iter().eq([1, 2, 3].map(Board::square)));
}
