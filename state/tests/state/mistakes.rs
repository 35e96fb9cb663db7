//! The player's own mistakes, from the game in which they were made until they are found.

use dots_engine::coach::{self, Goal, Lesson};
use dots_engine::players::Computer;
use dots_engine::solver::{NEVER, Solver};
use dots_state::library::Attempt::{Failed, Helped, Unaided};
use dots_state::library::{Day, GameId, Mistake};
use dots_state::matchup::Matchup;
use dots_state::matchup::PersonId;
use dots_state::play::Event;
use dots_state::practice::Examination;
use dots_state::progress::{CourseProgress, Credit, Mistakes};
use serde_json::json;

use crate::games::{answered, game, line};
use crate::windows::{Window, finished};

fn day(later: u64) -> Day {
    Day::new(20_816 + later)
}

/// How many are due, and how many wait.
fn counts(window: &Window, later: u64) -> (usize, usize) {
    let mistakes = Mistakes::of(window.log(), day(later));
    (mistakes.due().len(), mistakes.waiting())
}

fn unexamined(window: &Window) -> Vec<GameId> {
    let finished = finished(window.session.library()).into_iter();
    finished.filter(|round| Mistakes::is_unexamined(round, window.log())).map(|round| round.id()).collect()
}

/// The person takes the whole of a chain, where only the double deal wins.
fn lose_by_greed(seed: u64) -> Window {
    let mut window = Window::playing("?size=3x3&level=hard", seed);
    Lesson::DoubleDeal.first_game().moves().iter().for_each(|drawn| window.draw(drawn.line()));
    window.draw_all("c2 e2 g2");
    window.finish();
    window
}

/// Looks through the last finished game, as the app does, and returns its one mistake.
fn examine(window: &mut Window) -> Mistake {
    let round = window.session.library().games().find(unexamined(window)[0]).unwrap().clone();
    let mistake = |index: usize| {
        let verdict = coach::judge(&round.game().after(index + 1), &mut Solver::default(), NEVER)?;
        Mistake::new(round.game(), index, Goal::of(verdict.threw_away()?)?, Lesson::DoubleDeal)
    };
    let found: Vec<_> = (Lesson::DoubleDeal.first_game().moves().len()..24).filter_map(mistake).collect();
    window.note(Mistakes::examined(round.id(), &found));
    assert_eq!(found.len(), 1);
    found[0].clone()
}

#[test]
fn a_mistake_is_due_at_once_with_its_position_goal_and_lesson_and_outlives_its_game() {
    let mut window = lose_by_greed(1);
    let (id, mistake) = (window.session.round().id(), examine(&mut window));
    assert_eq!(unexamined(&window), []);
    window.send(Event::Delete(id));
    window.reload(2);
    assert_eq!(window.games(), []);
    let mistakes = Mistakes::of(window.log(), day(0));
    let [due] = mistakes.due() else { panic!("{mistakes:?}") };
    assert_eq!((due, due.goal, due.lesson), (&mistake, Goal::Win, Some(Lesson::DoubleDeal)));
    assert_eq!(
        (&due.game, due.drawn),
        (&game(&format!("{} c2", Lesson::DoubleDeal.first_game())), line("e2"))
    );
}

#[test]
fn each_miss_brings_it_back_later_until_it_is_found_unaided() {
    let mut window = lose_by_greed(1);
    let (mistake, mut today) = (examine(&mut window), 0);
    for (interval, miss) in [1, 3, 7, 14, 30, 60, 60].into_iter().zip([Failed, Helped].into_iter().cycle()) {
        window.note(miss.at_mistake(&mistake, day(today)));
        // To play at once the answer that was just shown is not to have found it.
        window.note(Unaided.at_mistake(&mistake, day(today)));
        window.reload(2 + today);
        assert_eq!(Mistakes::of(window.log(), day(today)).next_day(), Some(day(today + interval)));
        today += interval;
        assert_eq!([counts(&window, today - 1), counts(&window, today)], [(0, 1), (1, 0)]);
    }
    window.note(Unaided.at_mistake(&mistake, day(today)));
    assert_eq!([counts(&window, today), counts(&window, today + 1000)], [(0, 0); 2]);
    assert_eq!(Mistakes::find(window.log(), &mistake.id), Some(mistake));
}

#[test]
fn a_miss_under_a_clock_that_ran_ahead_does_not_put_it_off() {
    let mut window = lose_by_greed(1);
    let mistake = examine(&mut window);
    window.note(Failed.at_mistake(&mistake, day(9000)));
    assert_eq!(counts(&window, 0), (1, 0));
}

#[test]
fn a_game_that_two_devices_look_through_gives_one_mistake_and_what_one_finds_is_found_on_both() {
    let (mut phone, mut desk) = (lose_by_greed(1), Window::fresh(2));
    phone.exchange(&mut desk);
    for window in [&mut phone, &mut desk] {
        let mistake = examine(window);
        window.note(Failed.at_mistake(&mistake, day(0)));
    }
    phone.exchange(&mut desk);
    assert_eq!([counts(&phone, 0), counts(&desk, 1)], [(0, 1), (1, 0)]);
    let due = Mistakes::of(desk.log(), day(1)).due()[0].clone();
    desk.note(Unaided.at_mistake(&due, day(1)));
    phone.exchange(&mut desk);
    assert_eq!((counts(&phone, 1), unexamined(&phone)), ((0, 0), vec![]));
}

#[test]
fn one_position_is_one_mistake_however_it_came_about_and_the_last_noted_is_served_first() {
    let mut window = Window::fresh(1);
    let records = ["2x2 b1 d5 a2", "2x2 d5 b1 c2", "3x3 quick +d1 +c4 b1", "2x2 setup b2=B turn=B d5"];
    let noted = records.map(|record| {
        let game = game(record);
        Mistake::new(&game, game.moves().len() - 1, Goal::Tie, Lesson::Boxes).unwrap()
    });
    noted.chunks(1).zip(0..).for_each(|(found, id)| window.note(Mistakes::examined(GameId(id), found)));
    window.reload(2);
    let mistakes = Mistakes::of(window.log(), day(0));
    assert_eq!((mistakes.due().len(), &mistakes.due()[..2]), (3, &[3, 2].map(|at| noted[at].clone())[..]));
}

#[test]
fn only_the_players_own_finished_games_against_one_computer_are_to_be_looked_through() {
    let mut window = Window::fresh(1);
    let ids = ["?size=2x2", "?size=2x2&opponent=human", "?size=2x2&players=pcc", "?size=3x3"].map(|query| {
        window.start(query);
        window.finish();
        window.session.round().id()
    });
    window.send(Event::Practise(Box::new("2x2 b1".parse().unwrap()), Matchup::default()));
    window.finish();
    window.start("?size=2x2");
    window.draw_all("b1");
    assert_eq!(unexamined(&window), [ids[3], ids[0]]);
    window.note(Mistakes::examined(ids[3], &[]));
    window.reload(2);
    assert_eq!((unexamined(&window), counts(&window, 0)), (vec![ids[0]], (0, 0)));
}

#[test]
fn what_cannot_be_played_is_no_mistake() {
    let new = |record, index, had| Mistake::new(&game(record), index, had, Lesson::Boxes);
    assert_eq!(new("2x2 b1", 1, Goal::Win), None);

    assert_eq!(new("2x2 3p b1", 0, Goal::Win), None);
    let window = Window::with_results(json!({
        "missed ": ["1"],
        "missed a win lesson b1 2x2 b1": ["1"],
        "missed b win lesson b1 2x2 a1": ["1"],
        "missed c loss lesson b1 2x2": ["1"],
        "missed d win lesson b1 2x2 3p": ["1"],
        "missed good win lesson b1 2x2": ["1"],
        "retried good unaided": ["2"],
        "retried good failed 65535": ["3"],
    }));
    assert_eq!((counts(&window, 0), Mistakes::find(window.log(), "a")), ((1, 0), None));
}

#[test]
fn an_examination_finds_the_players_own_mistakes_with_their_lessons_once() {
    let mut window = lose_by_greed(1);
    let (mut examination, mut computer) =
        (Examination::next(window.session.library(), PersonId::FIRST).unwrap(), Computer::default());
    while let Some(question) = examination.question() {
        assert_eq!(examination.result(), None);
        examination.learn(answered(&question, &mut computer));
    }
    window.note(examination.result().unwrap());
    let mistakes = Mistakes::of(window.log(), day(0));
    let greedy = mistakes.due().iter().find(|mistake| mistake.drawn == line("e2")).unwrap();
    assert_eq!((greedy.lesson, greedy.goal), (Some(Lesson::DoubleDeal), Goal::Win));
    assert!(mistakes.due().iter().all(|mistake| mistake.game.to_move() == dots_engine::Seat::A));
    assert_eq!(Examination::next(window.session.library(), PersonId::FIRST), None);
}

#[test]
fn ten_games_between_friends_do_not_hide_an_earlier_game_against_the_computer() {
    let mut window = lose_by_greed(1);
    let lost = window.session.round().id();
    for _ in 0..10 {
        window.start("?size=2x2&opponent=human");
        window.finish();
    }
    assert_eq!(finished(window.session.library()).len(), 11);
    let examination = Examination::next(window.session.library(), PersonId::FIRST);
    assert_eq!(examination.map(|examination| examination.game()), Some(lost));
}

#[test]
fn a_lesson_that_took_help_is_marked_so_until_it_is_solved_without() {
    let mut window = Window::playing("?size=3x3", 1);
    let mut finish = |credit| {
        window.note(CourseProgress::finished(Lesson::Boxes, credit));
        let progress = CourseProgress::of(window.log());
        assert_eq!((progress.next(), progress.count().solved), (Some(Lesson::SafeLines), 1));
        progress.credit(Lesson::Boxes).unwrap()
    };
    let credits = [Credit::Helped, Credit::AfterMistake, Credit::Helped].map(&mut finish);
    assert_eq!(credits, [Credit::Helped, Credit::Unaided, Credit::Unaided]);
}

#[test]
fn a_loss_in_which_no_win_was_ever_there_still_gives_its_costliest_line() {
    // The head start leaves nothing to win, and the player opens a loop of four besides.
    let mut window = Window::playing("?size=2x2&bonus=B9", 1);
    window.draw_all("b1 d1 a2 e2 a4 e4 b5 d5 c2 b3 c4 d3");
    let (mut examination, mut computer) =
        (Examination::next(window.session.library(), PersonId::FIRST).unwrap(), Computer::default());
    while let Some(query) = examination.question() {
        examination.learn(answered(&query, &mut computer));
    }
    window.note(examination.result().unwrap());
    assert_eq!(
        Mistakes::of(window.log(), day(0)).due().iter().map(|mistake| mistake.goal).collect::<Vec<_>>(),
        [Goal::Best]
    );
}
