use dots_engine::{Name, Seat};
use dots_state::library::Profile;
use dots_state::library::{Prefs, Standing, Theme};
use dots_state::matchup::Matchup;
use dots_state::matchup::PersonId;
use dots_state::play::Event;

use crate::memory::Memory;
use crate::windows::{FOR_TWO, SURE_WIN, Window, finished, wins};

#[test]
fn two_tabs_that_share_only_an_empty_board_play_two_games() {
    let mut first = Window::playing(SURE_WIN, 1);
    let mut second = Window::open(&first.memory(), None, 2);
    assert!(first.finish() && second.finish());
    let stored = first.memory().library();
    assert_eq!((wins(&stored), finished(&stored).len()), (2, 2));
}

#[test]
fn a_game_exported_before_its_first_line_and_won_on_both_devices_is_two_wins() {
    let mut home = Window::playing(SURE_WIN, 1);
    let mut away = Window::open(&Memory::default(), None, 2);
    away.import(&home.export()).unwrap();
    assert!(home.finish() && away.finish());
    (0..2).for_each(|_| _ = home.import(&away.export()).unwrap());
    assert_eq!((wins(home.session.library()), finished(home.session.library()).len()), (2, 2));
}

#[test]
fn a_game_that_went_on_elsewhere_goes_on_from_there_and_one_that_parted_is_two() {
    let mut home = Window::playing(FOR_TWO, 1);
    home.draw_all("b1 d1");
    let mut away = Window::open(&Memory::default(), None, 2);
    away.import(&home.export()).unwrap();
    away.send(Event::Undo);
    home.import(&away.export()).unwrap();
    assert_eq!((home.session.game().to_string(), home.unfinished()), ("3x3 b1".into(), vec![]));

    home.draw_all("a2");
    away.draw_all("c2");
    home.import(&away.export()).unwrap();
    assert_eq!(
        (home.session.game().to_string(), home.unfinished()),
        ("3x3 b1 a2".into(), vec!["3x3 b1 c2".into()])
    );
}

#[test]
fn an_older_export_brings_back_no_game_that_has_since_ended() {
    let mut window = Window::playing(FOR_TWO, 1);
    window.draw_all("b1");
    let old = window.export();
    window.finish();
    window.start(FOR_TWO);
    let before = window.session.library().clone();
    window.import(&old).unwrap();
    assert_eq!((window.session.library(), &window.memory().library()), (&before, &before));
}

#[test]
fn each_tab_keeps_its_game_and_both_keep_their_preferences() {
    let mut first = Window::playing(FOR_TWO, 1);
    let mut second = Window::open(&first.memory(), None, 2);
    first.draw_all("b1");
    first.send(Event::Prefer(Prefs::THEME.to(Theme::Dark)));
    second.start("?size=5x5&opponent=human");
    second.send(Event::Prefer(Prefs::SOUND.to(false)));
    second.draw_all("d1");
    first.reload(3);
    let prefs = first.session.library().prefs();
    assert_eq!((prefs.get(&Prefs::THEME), prefs.get(&Prefs::SOUND)), (Theme::Dark, false));
    assert_eq!(
        (first.session.game().to_string(), first.unfinished()),
        ("3x3 b1".into(), vec!["5x5 d1".into()])
    );
}

#[test]
fn no_unfinished_game_is_dropped_and_one_press_brings_back_the_last_until_a_line_is_drawn() {
    let mut window = Window::playing(FOR_TWO, 1);
    let games: Vec<String> = (0..12).map(|index| format!("{}x{} b1", 2 + index / 6, 2 + index % 6)).collect();
    for game in &games {
        window.start(&format!("?opponent=human&size={}", &game[..3]));
        window.draw_all("b1");
    }
    window.send(Event::Practise(
        Box::new("3x3 a2".parse().unwrap()),
        Matchup::default().taking_up(&"3x3 a2".parse().unwrap()),
    ));
    window.reload(2);
    assert_eq!(window.session.replaced().unwrap().game().to_string(), games[11]);
    window.draw_all("c2");
    assert!(window.session.replaced().is_none());
    assert!(window.unfinished().iter().eq(games.iter().rev()));

    let oldest = window.session.other_games().last().unwrap().id();
    window.send(Event::Resume(oldest));
    let restarted = Window::open(&window.memory(), None, 3);
    assert_eq!(
        (restarted.session.game().to_string(), &restarted.unfinished()[0]),
        (games[0].clone(), &"3x3 a2 c2".into())
    );
}

#[test]
fn an_import_changes_only_the_preferences_that_were_never_set() {
    let mut window = Window::playing(FOR_TWO, 1);
    window.send(Event::Prefer(Prefs::THEME.to(Theme::Dark)));
    window.send(Event::Describe(PersonId::FIRST, Profile::NAME.to(Name::clipped("Zoë"))));
    let mut other = Window::playing(SURE_WIN, 2);
    other.now += 1000;
    other.send(Event::Prefer(Prefs::THEME.to(Theme::Light)));
    other.send(Event::Prefer(Prefs::MOTION.to(false)));
    for file in [
        &other.export(),
        r#"{"version":1,"preferences":{"sound":false,"theme":"system","names":["","","",""]}}"#,
    ] {
        window.import(file).unwrap();
    }
    let library = window.memory().library();
    let prefs = library.prefs();
    assert_eq!(
        (
            prefs.get(&Prefs::THEME),
            library.profile(PersonId::FIRST).name.as_str(),
            prefs.get(&Prefs::MOTION),
            prefs.get(&Prefs::SOUND)
        ),
        (Theme::Dark, "Zoë", false, false)
    );
    assert_eq!(window.session.matchup(), Matchup::from_query(FOR_TWO).unwrap());
}

#[test]
fn after_a_wrong_clock_games_have_true_dates_in_the_order_played_and_preferences_still_change() {
    let mut window = Window::playing(SURE_WIN, 1);
    let dates = [2_100_000_000, 1_800_000_000, 1_800_000_000, 1_700_000_000];
    let mut ids = Vec::new();
    for (now, has_sound) in dates.into_iter().zip([false, true, false, true]) {
        window.now = now;
        window.start(SURE_WIN);
        window.finish();
        window.send(Event::Prefer(Prefs::SOUND.to(has_sound)));
        assert_eq!(window.memory().library().prefs().get(&Prefs::SOUND), has_sound);
        ids.push(window.session.round().id());
    }
    let stored = window.memory().library();
    let past = finished(&stored).into_iter().rev().map(|round| (round.id(), round.ended().unwrap().date()));
    assert!(past.eq(ids.into_iter().zip(dates)));
}

#[test]
fn a_failed_search_stops_the_game_until_it_is_retried_or_the_win_is_given_up() {
    let mut window = Window::playing("?size=1x1&level=master&seat=b", 1);
    let fail = |window: &mut Window| {
        let ticket = window.awaited.take().unwrap();
        window.send(Event::Answer(ticket, None));
    };
    fail(&mut window);
    assert!(
        window.session.is_stalled() && window.session.game().moves().is_empty() && window.awaited.is_none()
    );
    window.send(Event::Retry);
    assert!(!window.session.is_stalled() && window.session.round().can_add_win());
    fail(&mut window);
    window.send(Event::PlayOn);
    window.draw(window.session.game().position().undrawn().first().unwrap());
    fail(&mut window);
    assert!(!window.finish());
    assert_eq!(
        (window.session.game().leaders(), window.session.round().standing()),
        (vec![Seat::B], Standing::Weakened)
    );
    assert_eq!(wins(window.session.library()), 0);
}

#[test]
fn a_level_that_needs_no_search_here_loses_nothing_by_a_failed_one() {
    for level in ["easy", "medium", "hard"] {
        let mut window = Window::playing(&format!("?level={level}&seat=b"), 1);
        window.send(Event::Answer(window.awaited.unwrap(), None));
        assert!(window.session.round().is_persons_turn() && window.session.round().can_add_win());
    }
}

#[test]
fn an_opened_game_sets_the_matchup() {
    let mut window = Window::playing("?size=4x4&level=hard", 1);
    window.send(Event::Practise(
        Box::new("3x3 b1".parse().unwrap()),
        window.session.matchup().taking_up(&"3x3 b1".parse().unwrap()),
    ));
    assert_eq!(window.session.matchup().to_query(), "?size=3x3&opponent=computer&level=hard&seat=b");
}

#[test]
fn a_game_that_ends_before_a_person_has_drawn_counts_for_nothing() {
    for query in [
        "?size=1x1&start=swedish&seat=b",
        "?size=1x4&start=swedish&seat=b",
        "?size=1x1&start=swedish&opponent=human",
    ] {
        let mut window = Window::playing(query, 1);
        window.finish();
        assert_eq!(window.session.round().standing(), Standing::Unplayed);
        assert_eq!(window.session.tally(window.session.matchup()), Default::default());
    }
}

#[test]
fn one_press_takes_the_rest_only_when_nothing_but_captures_is_left() {
    let mut window = Window::playing("?size=1x4&opponent=human", 1);
    window.draw_all("b1 d1 f1 b3 d3 f3 a2 h1");
    window.send(Event::TakeTheRest);
    assert_eq!(window.session.game().moves().len(), 8);
    window.draw_all("h3");
    window.send(Event::TakeTheRest);
    assert_eq!(
        (window.session.game().score(Seat::B), window.memory().library().log(PersonId::FIRST).len()),
        (4, 1)
    );
}

#[test]
fn restart_and_play_again_in_a_practice_game_go_back_to_where_it_began() {
    let mut window = Window::playing("?level=easy", 1);
    window.send(Event::Practise(Box::new("4x4 b1 d1".parse().unwrap()), window.session.matchup()));
    for play in [
        |_: &mut Window| {},
        |window: &mut Window| window.draw_all("f1"),
        |window: &mut Window| _ = window.finish(),
    ] {
        play(&mut window);
        window.send(Event::Restart);
        let round = window.session.round();
        assert_eq!(
            (round.game().to_string(), round.standing(), round.is_rated()),
            ("4x4 b1 d1".into(), Standing::Practice, false)
        );
    }
    assert_eq!(window.games().len(), 3, "a restart with no line drawn makes no new game");
}
