//! The player's rating, and the opponent that it suggests.

use dots_engine::Outcome;
use dots_engine::players::{Computer, Level, UNTIMED};
use dots_engine::random::seeded;
use dots_state::play::Event;
use dots_state::progress::{Ladder, score_against};
use dots_state::storage;
use rand::seq::IndexedRandom;

use crate::windows::{Memory, VERSION_1, Window};

const MEDIUM: &str = "?size=4x4&level=medium";

fn ladder(window: &Window) -> Ladder {
    Ladder::of(window.session.library().log())
}

fn rated_games(window: &Window) -> usize {
    ladder(window).rating().history().count() - 1
}

/// Plays until `left` lines are. For each line the person plays like one of the `moods`.
fn play(window: &mut Window, moods: &[Level], left: usize) -> Option<Outcome> {
    let seed = window.session.round().seed().0;
    let mut random = seeded(seed);
    while window.session.game().lines_left() > left {
        let is_persons = window.session.round().is_persons_turn();
        let player =
            if is_persons { *moods.choose(&mut random).unwrap() } else { window.session.matchup().level };
        window.draw(Computer::default().choose(window.session.game(), player, seed, UNTIMED).unwrap().line);
    }
    window.session.round().outcome()
}

fn win(window: &mut Window, query: &str) {
    window.start(query);
    assert_eq!(play(window, &[Level::Expert], 0), Some(Outcome::Win));
}

/// Half way, and well behind.
fn get_into_trouble(window: &mut Window) {
    window.start(MEDIUM);
    play(window, &[Level::Button], 18);
}

#[test]
fn players_of_three_strengths_who_follow_the_suggestions_win_about_half_from_their_tenth_game() {
    let strengths = [[Level::Pip, Level::Poppy], [Level::Olive, Level::Marlow], [Level::Wren, Level::Iris]];
    for (moods, seed) in strengths.iter().flat_map(|moods| [(moods, 1), (moods, 2)]) {
        let mut window = Window::open(&Memory::default(), None, seed);
        let game = |seat| {
            window.start(&format!("?size=5x5&level={}&seat={seat}", ladder(&window).suggestion()));
            play(&mut window, moods, 0)
        };
        let outcomes: Vec<_> = ["a", "b"].into_iter().cycle().take(49).map(game).collect();
        let wins = outcomes[9..].iter().filter(|&&outcome| outcome == Some(Outcome::Win)).count();
        assert!((35..=65).contains(&(100 * wins / 40)), "{moods:?} won {wins} of 40");
    }
}

#[test]
fn a_win_raises_the_rating_a_loss_lowers_it_and_it_is_provisional_at_first() {
    let mut window = Window::playing(MEDIUM, 1);
    assert_eq!((ladder(&window).rating().has_begun(), ladder(&window).suggestion()), (false, Level::Medium));
    win(&mut window, MEDIUM);
    let gain = ladder(&window).rating().change_by(window.session.round().id()).unwrap();
    assert!(gain > 0 && ladder(&window).rating().points() == Level::Medium.rating() + gain);
    assert!(ladder(&window).suggestion() > Level::Medium);
    for _ in 1..8 {
        assert!(ladder(&window).rating().is_provisional());
        get_into_trouble(&mut window);
        window.send(Event::Resign);
        assert!(ladder(&window).rating().change_by(window.session.round().id()).unwrap() < 0);
    }
    assert!(!ladder(&window).rating().is_provisional() && ladder(&window).suggestion() < Level::Medium);
}

#[test]
fn a_first_win_against_a_gentle_opponent_leads_a_little_way_up_and_a_first_loss_to_master_to_medium() {
    let mut window = Window::playing(MEDIUM, 1);
    win(&mut window, "?level=pip");
    assert!((Level::Easy..=Level::Poppy).contains(&ladder(&window).suggestion()));
    let mut window = Window::playing("?level=master", 2);
    window.draw_all("b1");
    window.send(Event::Resign);
    assert_eq!(ladder(&window).suggestion(), Level::Medium);
}

#[test]
fn only_fair_games_on_the_empty_4x4_and_5x5_boards_are_rated() {
    let mut window = Window::playing(MEDIUM, 1);
    for query in ["?size=3x3", "?size=4x5", "?start=swedish", "?opponent=human", "?players=pcc"] {
        window.start(query);
        play(&mut window, &[Level::Hard], 0);
    }
    window.start(MEDIUM);
    window.send(Event::Helped);
    play(&mut window, &[Level::Hard], 0);
    assert_eq!(rated_games(&window), 0);
    win(&mut window, "?size=5x5&level=FERN&seat=b");
    assert_eq!(rated_games(&window), 1);
}

#[test]
fn two_devices_that_merge_their_logs_show_the_same_rating() {
    let [mut one, mut other] = [1, 2].map(|seed| Window::playing(MEDIUM, seed));
    other.now -= 86_400;
    win(&mut one, MEDIUM);
    get_into_trouble(&mut other);
    win(&mut other, "?level=basil");
    win(&mut one, "?level=rook");
    assert_ne!(ladder(&one), ladder(&other));
    one.import(&other.export()).unwrap();
    other.import(&one.export()).unwrap();
    assert_eq!((ladder(&one), rated_games(&one)), (ladder(&other), 4));
}

#[test]
fn wins_of_the_first_release_are_stars_but_no_rating() {
    let library = storage::read(VERSION_1.as_bytes()).unwrap().0;
    let stars =
        [Level::Easy, Level::Medium, Level::Hard].map(|level| score_against(library.log(), level).won);
    assert_eq!((stars, Ladder::of(library.log()).rating().has_begun()), ([1, 2, 0], false));
}

#[test]
fn a_game_left_in_trouble_is_a_loss_once_another_has_ended_even_after_it_falls_off_the_shelf() {
    let mut window = Window::playing(MEDIUM, 1);
    get_into_trouble(&mut window);
    let left = window.session.round().seed();
    for _ in 0..12 {
        window.start(MEDIUM);
        play(&mut window, &[Level::Medium], 36);
    }
    assert_eq!((rated_games(&window), window.session.library().games().find(left)), (0, None));
    win(&mut window, MEDIUM);
    assert!(
        rated_games(&window) == 2
            && ladder(&window).owed() == 1
            && ladder(&window).rating().change_by(left).unwrap() < 0
    );
}

#[test]
fn a_game_left_in_a_closed_tab_is_a_loss_too() {
    let mut window = Window::playing(MEDIUM, 1);
    let mut closed = Window::open(&window.memory(), None, 2);
    get_into_trouble(&mut closed);
    window.reload(3);
    win(&mut window, MEDIUM);
    assert_eq!(rated_games(&window), 2);
}

#[test]
fn a_game_that_was_left_and_then_finished_counts_once_by_its_result_even_on_another_device() {
    for is_elsewhere in [false, true] {
        let mut window = Window::playing("?level=easy", 1);
        play(&mut window, &[Level::Expert], 20);
        let (id, mut other) = (window.session.round().id(), Window::open(&Memory::default(), None, 2));
        other.import(&window.export()).unwrap();
        win(&mut window, MEDIUM);
        assert!(window.session.library().log().is_owed(id) && rated_games(&window) == 2);
        let finisher = if is_elsewhere { &mut other } else { &mut window };
        finisher.send(Event::Resume(id));
        assert_eq!(play(finisher, &[Level::Expert], 0), Some(Outcome::Win));
        window.import(&other.export()).unwrap();
        let history: Vec<i32> = ladder(&window).rating().history().collect();
        assert!(history.len() == 3 && history.is_sorted(), "{history:?}");
    }
}
