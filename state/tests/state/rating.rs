//! The player's rating, and the opponent that it suggests.

use dots_engine::Outcome;
use dots_engine::players::{Computer, Level, UNTIMED};
use dots_engine::random::seeded;
use dots_state::library::Standing;
use dots_state::matchup::PersonId;
use dots_state::play::{Earned, Event};
use dots_state::progress::{Ladder, score_against};
use dots_state::storage;
use rand::seq::IndexedRandom;

use crate::memory::Memory;
use crate::windows::{VERSION_1, Window};

const MEDIUM: &str = "?size=4x4&level=medium";

fn ladder(window: &Window) -> Ladder {
    window.session.ladder()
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

/// Ends the game in play by `end`, and returns the change that its result shows.
fn shown_change(window: &mut Window, end: impl FnOnce(&mut Window)) -> Option<i32> {
    let before = ladder(window).rating().points();
    end(window);
    let change = ladder(window).rating().change_by(window.session.round().result_id());
    assert_eq!(ladder(window).rating().points(), before + change.unwrap_or(0));
    change
}

#[test]
fn it_starts_from_easys_rises_by_a_win_falls_by_a_loss_and_is_shown_from_the_fifth_game() {
    let mut window = Window::playing(MEDIUM, 1);
    assert_eq!(
        (ladder(&window).rating().points(), ladder(&window).suggestion()),
        (Level::Easy.rating(), Level::Easy)
    );
    assert!(shown_change(&mut window, |window| win(window, MEDIUM)) > Some(0));
    for _ in 1..5 {
        assert_eq!(ladder(&window).rating().shown(), None);
        get_into_trouble(&mut window);
        assert!(shown_change(&mut window, |window| window.send(Event::Resign)).unwrap() < 0);
    }
    assert_eq!(ladder(&window).rating().shown(), Some(ladder(&window).rating().points()));
}

#[test]
fn to_leave_a_game_costs_nothing_and_the_next_win_adds_what_it_shows() {
    let mut window = Window::playing(MEDIUM, 1);
    win(&mut window, MEDIUM);
    get_into_trouble(&mut window);
    assert!(shown_change(&mut window, |window| win(window, MEDIUM)) > Some(0));
    assert_eq!(rated_games(&window), 2);
}

#[test]
fn after_help_a_loss_counts_and_a_win_says_that_it_does_not() {
    let mut window = Window::playing(MEDIUM, 1);
    get_into_trouble(&mut window);
    window.send(Event::Helped);
    assert!(shown_change(&mut window, |window| window.send(Event::Resign)).unwrap() < 0);
    window.start("?level=easy");
    window.send(Event::Helped);
    assert_eq!(shown_change(&mut window, |window| _ = play(window, &[Level::Expert], 0)), None);
    let round = window.session.round();
    assert_eq!(
        (round.outcome(), Earned::by(round, window.session.library())),
        (Some(Outcome::Win), Earned::Nothing(Standing::Helped))
    );
    assert_eq!(
        (score_against(window.log(), Level::Easy).won, score_against(window.log(), Level::Medium).lost),
        (0, 1)
    );
}

#[test]
fn a_first_loss_to_master_leaves_a_player_below_one_who_has_beaten_easy_twice() {
    let mut winner = Window::fresh(1);
    (0..2).for_each(|_| win(&mut winner, "?level=easy"));
    let mut loser = Window::playing("?level=master", 2);
    loser.draw_all("b1");
    loser.send(Event::Resign);
    let [won, lost] = [&winner, &loser].map(|window| ladder(window).rating().points());
    assert!(
        lost <= Level::Easy.rating() && (Level::Easy.rating() + 100..Level::Medium.rating()).contains(&won),
        "{won} {lost}"
    );
}

#[test]
fn only_games_on_the_empty_4x4_and_5x5_boards_are_rated() {
    let mut window = Window::playing(MEDIUM, 1);
    for query in ["?size=3x3", "?size=4x5", "?start=swedish", "?opponent=human", "?players=pcc"] {
        window.start(query);
        play(&mut window, &[Level::Hard], 0);
    }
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
    assert_eq!((ladder(&one), rated_games(&one)), (ladder(&other), 3));
}

#[test]
fn wins_of_the_first_release_are_stars_but_no_rating() {
    let library = storage::read(VERSION_1).unwrap().0;
    let stars = [Level::Easy, Level::Medium, Level::Hard]
        .map(|level| score_against(library.log(PersonId::FIRST), level).won);
    assert_eq!((stars, Ladder::of(&library, PersonId::FIRST).rating().has_begun()), ([1, 2, 0], false));
}
