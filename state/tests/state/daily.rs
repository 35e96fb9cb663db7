//! Today's puzzle, its streak and its calendar.

use std::collections::BTreeSet;

use dots_state::library::Attempt::{self, Failed, Helped, Unaided};
use dots_state::library::{Day, Timing, Today};

use dots_state::progress::{Credit, Daily, PuzzleProgress};
use serde_json::json;

use crate::windows::Window;

/// Tuesday 29 December 2026.
const TODAY: u64 = 20_816;

fn day(later: u64) -> Day {
    Day::new(TODAY + later)
}

/// In Greenwich.
fn on(day: Day) -> Today {
    Today { day, hours_ahead: 0 }
}

/// At an hour of a day by UTC, in a place that is so many hours ahead of it.
fn at(later: u64, hour: u64, ahead: i32) -> Today {
    Today::at(((TODAY + later) * 24 + hour) * 3600, ahead * 60)
}

/// Solves the puzzle that is then offered as today's, and returns its day and the streak.
fn solve_todays(window: &mut Window, today: Today) -> (u64, usize) {
    let daily = Daily::of(window.log());
    let day = daily.current(today);
    window.note(Unaided.at_daily(day, daily.timing(day, today).unwrap(), window.log()).unwrap());
    (day.number() - TODAY, Daily::of(window.log()).streak(today))
}

fn attempt(window: &mut Window, attempts: &[(u64, Attempt)]) -> Daily {
    attempts.iter().for_each(|&(later, attempt)| {
        window.note(attempt.at_daily(day(later), Timing::OnTheDay(Some(0)), window.log()).unwrap())
    });
    Daily::of(window.log())
}

#[test]
fn every_day_of_a_year_has_a_moderate_puzzle_of_its_own() {
    let puzzles: Vec<_> = (0..366).map(|later| Daily::puzzle(day(later)).unwrap()).collect();
    assert!(puzzles.iter().all(|puzzle| (1100..1900).contains(&puzzle.rating())));
    assert_eq!(puzzles.iter().map(|puzzle| puzzle.id()).collect::<BTreeSet<_>>().len(), 366);
    for week in puzzles.windows(7) {
        assert!(week.iter().any(|puzzle| puzzle.rating().abs_diff(week[0].rating()) > 100));
    }
}

#[test]
fn a_streak_lives_while_todays_is_unsolved_and_ends_with_a_day_missed() {
    let mut window = Window::fresh(1);
    attempt(&mut window, &[(0, Unaided), (1, Helped), (2, Failed)]);
    window.reload(2);
    let daily = Daily::of(window.log());
    assert_eq!([0, 1, 2, 3].map(|later| daily.streak(on(day(later)))), [2, 2, 2, 0]);
    assert_eq!(daily.share(day(2), on(day(2))), None);
    let daily = attempt(&mut window, &[(2, Unaided)]);
    assert_eq!([2, 3].map(|later| daily.streak(on(day(later)))), [3, 3]);
    let daily = attempt(&mut window, &[(4, Unaided)]);
    assert_eq!([2, 4].map(|later| daily.streak(on(day(later)))), [3, 1]);
    let share = daily.share(day(2), on(day(2))).unwrap();
    assert_eq!((share.day, share.credit, share.streak), (day(2), Credit::AfterMistake, 3));
}

#[test]
fn days_on_two_devices_make_one_streak_and_one_calendar() {
    let [mut phone, mut desk] = [1, 2].map(Window::fresh);
    desk.now += 100;
    attempt(&mut phone, &[(0, Helped), (2, Unaided)]);
    attempt(&mut desk, &[(0, Unaided), (1, Unaided), (3, Unaided)]);
    phone.exchange(&mut desk);
    let daily = Daily::of(phone.log());
    assert_eq!((daily.streak(on(day(3))), &Daily::of(desk.log())), (4, &daily));
    let solved = daily.calendar(day(0).month()).filter_map(|(day, solve)| Some((day.of_month(), solve?)));
    assert!(solved.eq([(29, Credit::Helped), (30, Credit::Unaided), (31, Credit::Unaided)]));
}

#[test]
fn todays_puzzle_counts_among_the_puzzles_and_is_still_to_do_if_it_was_met_there() {
    let mut window = Window::fresh(1);
    let [first, second] = [0, 1].map(|later| Daily::puzzle(day(later)).unwrap());
    window.note(Unaided.at_puzzle(second, window.log()));
    assert_eq!(attempt(&mut window, &[(0, Unaided)]).credit_on(day(1)), None);
    let progress = PuzzleProgress::of(window.log());
    assert!(
        progress.credit_of(first) == Some(Credit::Unaided) && progress.rating().change_by(first) > Some(0)
    );
}

#[test]
fn days_have_their_dates_and_weekdays_through_leap_years() {
    // 1 January 1970, 29 February 2000, today, 29 February 2028, 1 March 2100 and 6 June 2149.
    for (number, of_month, length, weekday) in [
        (0, 1, 31, 3),
        (11_016, 29, 29, 1),
        (TODAY, 29, 31, 1),
        (21_243, 29, 29, 1),
        (47_541, 1, 31, 0),
        (u64::MAX, 6, 6, 4),
    ] {
        let (day, month) = (Day::new(number), Day::new(number).month());
        assert_eq!((day.of_month(), month.days().count(), day.weekday()), (of_month, length, weekday));
        assert_eq!(month.days().nth(usize::from(of_month) - 1), Some(day));
    }
    let january = day(0).month().next().unwrap();
    assert_eq!((january.first(), january.previous()), (day(3), Some(day(0).month())));
    assert_eq!([Day::new(0).month().previous(), Day::new(u64::MAX).month().next()], [None; 2]);
}

#[test]
fn days_that_cannot_be_read_are_passed_over() {
    let results = json!({ "daily 0 helped": ["1"], "daily -1 unaided": ["2"], "daily 99999 unaided": ["3"] });
    let daily = Daily::of(Window::with_results(results).log());
    assert_eq!([0, 1, u64::MAX].map(|number| daily.streak(on(Day::new(number)))), [1, 1, 0]);
}

#[test]
fn a_first_daily_puzzle_moves_the_puzzle_rating_by_the_bounded_change_that_it_shows() {
    let mut window = Window::fresh(1);
    let before = PuzzleProgress::of(window.log()).rating().points();
    window.note(Unaided.at_daily(day(0), Timing::OnTheDay(Some(0)), window.log()).unwrap());
    let progress = PuzzleProgress::of(window.log());
    let change = progress.rating().change_by(Daily::puzzle(day(0)).unwrap()).unwrap();
    assert_eq!((progress.rating().points(), progress.rating().shown()), (before + change, None));
    assert!((1..=400).contains(&change), "{change}");
}

#[test]
fn the_day_turns_at_local_midnight_and_a_puzzle_begun_before_it_keeps_the_streak() {
    let midnight = ((TODAY + 1) * 24 - 5) * 3600 - 1800;
    let [before, after] = [midnight - 1, midnight].map(|seconds| Today::at(seconds, 330));
    assert_eq!((before.day, after.day), (day(0), day(1)));
    let mut window = Window::fresh(1);
    let timing = Daily::of(window.log()).timing(day(0), before).unwrap();
    window.note(Unaided.at_daily(day(0), timing, window.log()).unwrap());
    assert_eq!(solve_todays(&mut window, after), (1, 2));
}

#[test]
fn to_fly_into_yesterday_offers_no_old_puzzle_and_keeps_the_streak() {
    let mut window = Window::fresh(1);
    assert_eq!([at(0, 0, 9), at(1, 0, 9)].map(|tokyo| solve_todays(&mut window, tokyo)), [(0, 1), (1, 2)]);
    let (honolulu, daily) = (at(1, 8, -10), Daily::of(window.log()));
    assert_eq!((honolulu.day, daily.current(honolulu), daily.streak(honolulu)), (day(0), day(1), 2));
    assert_eq!(solve_todays(&mut window, at(2, 20, -10)), (2, 3));
}

#[test]
fn a_day_that_the_date_line_took_is_no_missed_day_but_one_missed_at_home_is() {
    for (ahead, streak) in [(11, 2), (-8, 1)] {
        let mut window = Window::fresh(1);
        solve_todays(&mut window, at(1, 5, -8));
        let landed = if ahead > 0 { at(1, 21, ahead) } else { at(2, 9, ahead) };
        assert_eq!(Daily::of(window.log()).streak(landed), streak - 1);
        assert_eq!(solve_todays(&mut window, landed), (2, streak));
    }
}

#[test]
fn the_short_and_the_long_day_of_summer_time_are_one_day_each() {
    let mut window = Window::fresh(1);
    // Just after each local midnight, while the clocks go forward and back.
    let midnights = [at(0, 23, 1), at(1, 22, 2), at(2, 23, 1)];
    assert_eq!(midnights.map(|today| solve_todays(&mut window, today)), [(1, 1), (2, 2), (3, 3)]);
    assert_eq!(at(3, 22, 1).day, day(3));
}

#[test]
fn a_missed_day_can_be_solved_from_the_archive_but_mends_no_streak_and_tomorrow_is_shut() {
    let mut window = Window::fresh(1);
    let daily = attempt(&mut window, &[(0, Unaided), (1, Unaided), (3, Unaided)]);
    assert_eq!([2, 4].map(|later| daily.timing(day(later), on(day(3)))), [Some(Timing::Late), None]);
    window.note(Unaided.at_daily(day(2), Timing::Late, window.log()).unwrap());
    window.reload(2);
    let daily = Daily::of(window.log());
    assert_eq!(
        (daily.credit_on(day(2)), daily.streak(on(day(3))), daily.best_streak()),
        (Some(Credit::Unaided), 1, 2)
    );
}

#[test]
fn a_days_puzzle_is_the_one_that_it_had_when_save_format_2_was_released() {
    let ids = [20_816, 20_825, 21_500].map(|number| Daily::puzzle(Day::new(number)).unwrap().id());
    assert_eq!(ids, ["puzzle-887dba3a", "puzzle-fd371a81", "puzzle-cc0d8204"]);
}

#[test]
fn a_puzzle_that_was_failed_in_its_theme_is_no_first_try_on_its_day() {
    let mut window = Window::fresh(1);
    window.note(Failed.at_puzzle(Daily::puzzle(day(0)).unwrap(), window.log()));
    assert_eq!(attempt(&mut window, &[(0, Unaided)]).credit_on(day(0)), Some(Credit::AfterMistake));
}
