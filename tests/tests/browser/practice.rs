//! Reasons to come back: each day's puzzle, the daily five, Sprint, lessons left half way, and sheets to print.

use base64::prelude::{BASE64_STANDARD, Engine};
use end_to_end::{Browser, PHONE, action, best_line, saves, worst_line};
use serde_json::json;

use crate::coach::{LOST, open_lesson, slip, solve};
use crate::hands::Hand;

/// It stands at a minute to midnight on 7 January 2027 until `now` is set. `look()` is the page's look at the date.
const CLOCK: &str = "
    window.now = +new Date(2027, 0, 7, 23, 59);
    Date = class extends Date { constructor(...given) { super(...(given.length ? given : [now])) } };
    const every = setInterval;
    setInterval = (run, ms) => (ms == 20000 && (window.look = run), every(run, ms));";

/// What the tile says once the games have been looked through.
fn mistakes_due(page: &Browser) -> String {
    page.wait("/\\d|No/.test($('[data-action=my-mistakes]')?.textContent)");
    page.text("[data-action=my-mistakes]")
}

#[test]
fn midnight_brings_the_next_puzzle_and_a_mistake_back_and_a_link_opens_any_day_so_far() {
    let page = Browser::lean(PHONE);
    page.inject(CLOCK);
    page.load(&saves::with_game("?level=hard", LOST).to_json());
    page.go("puzzles", &[]);
    let due = mistakes_due(&page);
    assert!(page.has("[data-action=to-puzzles] .due"));
    page.press(&["my-mistakes"]);
    page.click("[data-exercise^=mistake]");
    page.press(&["show-answer"]);
    page.go("puzzles", &["daily"]);
    let yesterdays = page.persons_turn();
    solve(Hand::Finger, &page);
    page.go("puzzles", &[]);
    page.wait_for(".daily [data-streak='1']");
    assert!(!page.has(".due") && mistakes_due(&page) != due);

    page.eval("now += 120e3, look()");
    page.wait_for_text(".daily small", "January 8");
    assert!(page.has(".daily [data-streak='1']") && page.has("[data-action=to-puzzles] .due"));
    assert_eq!(mistakes_due(&page), due);
    page.press(&["daily"]);
    page.wait_for("[data-phase=yours]");
    assert_ne!(page.position(), yesterdays);

    page.open("#daily=2027-01-07");
    page.wait_for_text(".exercise .badge", "Jan 7");
    assert_eq!((page.position(), page.text("h1")), (yesterdays, "Puzzle".into()));
    for (date, notice) in [("2027-01-09", "still to come"), ("2027-02-31", "no date such as")] {
        page.open(&format!("#daily={date}"));
        page.wait_for_text(".notice", notice);
        page.wait("$('[data-place=puzzles]') && location.hash == '#page=puzzles'");
    }
}

#[test]
fn a_button_is_not_made_anew_under_a_finger_when_a_mistake_is_found() {
    let page = Browser::with(PHONE, &saves::with_game("?level=hard", LOST));
    page.go("play", &[]);
    page.eval("$('[data-action=to-puzzles]').click(), dispatchEvent(new PointerEvent('pointerdown'))");
    page.eval("void ($('[data-action=calendar]').id = 'pressed')");
    mistakes_due(&page);
    assert!(page.has("#pressed"));
    page.eval("dispatchEvent(new PointerEvent('pointerup'))");
    page.wait("!$('#pressed')");
}

#[test]
fn the_daily_five_come_to_a_mistake_of_ones_own_with_its_game_and_its_line() {
    let page = Browser::with(PHONE, &saves::with_game("?level=hard", LOST));
    page.go("puzzles", &[]);
    mistakes_due(&page);
    page.press(&["daily-five"]);
    // The game has one mistake, so puzzles stand in for the other.
    for step in 1..5 {
        page.wait(&format!("$('[aria-label=\"Step {step} of 5\"]') && $('[data-phase=yours]')"));
        solve(Hand::Finger, &page);
        page.press(&["next"]);
    }
    page.wait_for(".played.mistake");
    let brief = page.status();
    assert!(brief.starts_with("Against Hard, "), "{brief}");
    let next = LOST.split(' ').nth(1 + page.drawn().len()).unwrap();
    assert!(brief.contains(&format!("You drew the red line, {next}, ")), "{brief}");
    solve(Hand::Finger, &page);
    page.press(&["its-game"]);
    page.wait_for_text(".moments", "Hard wins, 6–3.");
    page.go("puzzles", &[]);
    page.wait_for_text("[data-action=daily-five]", "Done for today!");
}

#[test]
fn a_sprint_ends_at_its_third_miss_and_its_best_score_is_kept() {
    let page = Browser::with(PHONE, &saves::winnable());
    page.go("puzzles", &["sprint", "start"]);
    let score = "$('[data-figure=score]').ariaLabel";
    let state = format!("{score} + $$('[data-line][aria-disabled]').length");
    loop {
        page.wait_for("[data-phase=yours], [data-phase=resting]");
        if page.has("[data-phase=resting]") {
            break;
        }
        let (before, has_scored) = (page.eval(&state), page.eval(score) != "Solved: 0. Misses: 0.");
        page.tap_line(if has_scored { worst_line } else { best_line }(&page.position()));
        page.wait(&format!("{state} != {before}"));
    }
    assert_eq!(page.eval(score), "Solved: 1. Misses: 3.");
    assert_eq!(page.status(), "You solved 1. That is your best yet!");
    page.go("puzzles", &[]);
    page.reload();
    page.wait_for_text("[data-action=sprint]", "best 1");
}

#[test]
fn to_leave_and_return_makes_no_first_try_of_a_puzzle_and_goes_on_with_a_lesson() {
    let (hand, page) = (Hand::Finger, Browser::with(PHONE, &saves::winnable()));
    let (fail, take_help) = (|| drop(slip(hand, &page, worst_line)), || page.press(&["nudge"]));
    let ways: [(&dyn Fn(), &str); 2] =
        [(&fail, "Solved, after a mistake."), (&take_help, "Solved with help.")];
    for (spoil, credit) in ways {
        page.go("puzzles", &["stream"]);
        let puzzle = page.persons_turn();
        spoil();
        page.press(&["back"]);
        page.click(".list:last-child [data-exercise]");
        assert_eq!(page.persons_turn(), puzzle);
        solve(hand, &page);
        page.wait_for_text("[role=status] p", credit);
    }

    open_lesson(hand, &page, "first-boxes", "boxes");
    solve(hand, &page);
    page.press(&["next"]);
    page.wait_for("[aria-label^='Step 2 of']");
    let second = page.position();
    page.back();
    page.click("[data-exercise=lesson-boxes]");
    page.wait_for("[aria-label^='Step 2 of']");
    assert_eq!(page.position(), second);
}

#[test]
fn puzzles_print_on_one_page_with_their_answers_on_another_and_dot_paper_on_one() {
    let page = Browser::with(PHONE, &saves::with_settings("?size=2x2"));
    let pages = |(width, height): (f64, f64)| {
        let printed = page.devtools("Page.printToPDF", json!({ "paperWidth": width, "paperHeight": height }));
        let pdf = BASE64_STANDARD.decode(printed["data"].as_str().unwrap()).unwrap();
        String::from_utf8_lossy(&pdf).matches("/MediaBox").count()
    };
    let (a4, letter) = ((8.27, 11.69), (8.5, 11.0));
    for (way, count) in
        [(&["print-puzzles"][..], 2), (&["print-paper"], 1), (&["analysis", "more", "print-study"], 2)]
    {
        page.go("learn", way);
        page.wait_for(&action("print"));
        assert_eq!([a4, letter].map(pages), [count; 2], "{way:?}");
    }
}
