use std::fs;

use dots_engine::coach::{Chapter, Lesson};
use dots_engine::{Line, Position};
use end_to_end::{Browser, PHONE, best_line, saves, until, worst_line, worst_safe_line};
use serde_json::{Value, json};

use crate::hands::Hand;

/// A takes the last boxes of a chain at line 16, and so must open the other.
pub const LOST: &str = "3x3 b1 d1 f1 b3 d3 f3 g4 g6 b5 d5 b7 d7 f7 a2 c2 e2 g2 a4 c4 e4 f5 e6 c6 a6";

/// Draws best lines until the task is solved.
pub fn solve(hand: Hand, page: &Browser) {
    loop {
        page.wait_for("[data-phase=yours], [data-phase=solved]");
        if page.has("[data-phase=solved]") {
            return;
        }
        hand.draw(page, &best_line(&page.position()).to_string());
    }
}

/// Draws a wrong line, sees it refuted, and goes back. Returns what the coach said.
pub fn slip(hand: Hand, page: &Browser, choose: fn(&Position) -> Line) -> String {
    page.wait_for("[data-phase=yours]");
    let before = page.drawn();
    hand.draw(page, &choose(&page.position()).to_string());
    page.wait_for("[data-phase=wrong] .played.mistake");
    let cause = page.status();
    hand.press(page, &["retry"]);
    page.wait_for("[data-phase=yours]");
    assert_eq!(page.drawn(), before);
    cause
}

/// Lines that would play by themselves wait for ever, so that there is time to skip them.
pub fn hold_shown_lines(page: &Browser) {
    page.eval("(real => void (setTimeout = (run, ms) => ms == 150 ? -1 : real(run, ms)))(setTimeout)");
}

/// From now on, the page's calendar is this many days ahead.
fn wake_up(page: &Browser, days: u32) {
    page.inject(&format!(
        "window.RealDate ??= Date; Date = class extends RealDate {{ \
            constructor(...given) {{ super(...(given.length ? given : [RealDate.now() + {days} * 864e5])) }} }}"
    ));
    page.open("");
}

/// All that Puzzles and Learn say of the player.
fn learned(page: &Browser) -> Value {
    page.open("");
    let cards = |place: &str| {
        page.go(place, &[]);
        page.wait("!$('.place').textContent.includes('Looking')");
        page.eval("$$('.hero, .tile, [data-exercise]').map(card => card.textContent)")
    };
    json!([cards("puzzles"), cards("learn")])
}

pub fn open_lesson(hand: Hand, page: &Browser, chapter: &str, lesson: &str) {
    page.go("learn", &[]);
    hand.touch(page, &format!("[data-exercise=chapter-{chapter}]"));
    hand.touch(page, &format!("[data-exercise=lesson-{lesson}]"));
}

fn finish_a_chapter_with_a_mistake_in_it(hand: Hand, page: &Browser) {
    open_lesson(hand, page, "first-boxes", "boxes");
    for lesson in Chapter::FirstBoxes.lessons() {
        let count = lesson.steps().len();
        for step in 1..=count {
            page.wait_for(&format!("[aria-label='Step {step} of {count}']"));
            if (lesson, step) == (Lesson::SafeLines, 3) {
                assert!(slip(hand, page, worst_line).contains("you still had a safe line"));
            }
            solve(hand, page);
            if step < count {
                hand.press(page, &["next"]);
            }
        }
        hand.press(page, &[if lesson == Lesson::LastSafeLine { "play-level" } else { "next-lesson" }]);
    }
    page.wait_for_text("[data-action=new-game]", "4×4 · Basil");
}

fn solve_three_rated_puzzles(hand: Hand, page: &Browser) {
    hand.go(page, "puzzles", &["stream"]);
    for (help, praise, change) in
        [(None, "first try", "+"), (Some("nudge"), "with help", "−"), (None, "first try", "+")]
    {
        page.wait_for("[data-phase=yours]");
        assert_eq!(page.text("h1"), "Puzzle", "the theme is hidden");
        if let Some(help) = help {
            hand.press(page, &[help]);
            page.wait_for(".patch");
        }
        solve(hand, page);
        page.wait_for_text("[role=status] p", praise);
        page.wait_for_text("[data-figure=puzzle-rating]", change);
        hand.press(page, &["next"]);
    }
    hand.press(page, &["back"]);
    page.wait_for(".entry [data-credit]");
    assert_eq!(
        page.eval("$$('.entry [data-credit]').map(mark => mark.dataset.credit)"),
        json!(["unaided", "helped", "unaided"])
    );
}

fn solve_todays_puzzle_two_days_running(hand: Hand, page: &Browser) {
    for (day, streak) in [(0, "1 day in a row"), (1, "2 days in a row")] {
        wake_up(page, day);
        hand.go(page, "puzzles", &["daily"]);
        solve(hand, page);
        page.wait_for_text("[role=status] p", streak);
        let result = hand.copy(page, "share-daily");
        assert!(result.contains(&format!("Solved at the first try!\n🔥 {streak}")), "{result}");
    }
    page.open("");
    hand.go(page, "puzzles", &["calendar"]);
    page.wait_for("dialog .day[aria-current][data-credit=unaided]");
}

fn put_a_lost_games_mistake_right(hand: Hand, page: &Browser) {
    let mistake = "[data-exercise^=mistake]";
    hand.go(page, "puzzles", &["my-mistakes"]);
    page.wait(&format!("$('{mistake}') && $('[data-figure=mistakes]').textContent == ''"));
    let greedy = format!(
        "$$('{mistake}').find(card => card.textContent.includes('Lesson: The double deal'))?.dataset.exercise"
    );
    let card = format!("[data-exercise={}]", page.eval(&greedy));
    hand.touch(page, &card);
    hand.draw(page, "e2");
    page.wait_for_text("[data-phase=wrong] [role=status] p", "now you must open the chain of 6.");
    page.wait_for(".chain[aria-label^='Chain of 6']");
    hand.press(page, &["retry"]);
    solve(hand, page);
    page.wait_for_text("[role=status] p", "It comes back another day");
    hand.press(page, &["back"]);
    page.wait_for_text("[data-figure=mistakes]", "One more comes back on");
    assert!(!page.has(&card));

    wake_up(page, 2);
    hand.go(page, "puzzles", &["my-mistakes"]);
    hand.touch(page, &card);
    solve(hand, page);
    page.wait_for_text("[role=status] p", "Found it!");
}

fn learn_for_three_days_and_take_it_to_another_device(hand: Hand) {
    let page = hand.page(&saves::with_game("?level=hard", LOST));
    finish_a_chapter_with_a_mistake_in_it(hand, &page);
    solve_three_rated_puzzles(hand, &page);
    solve_todays_puzzle_two_days_running(hand, &page);
    page.open("");
    put_a_lost_games_mistake_right(hand, &page);
    let known = learned(&page);
    for part in ["2 days in a row", "Rating ", "First boxes4 of 4 solved"] {
        assert!(known.to_string().contains(part), "{known}");
    }

    page.go("me", &["data", "export"]);
    let file = page.folder.path().join("dots-and-boxes.json");
    until("the download", || fs::metadata(&file).ok());
    let other = hand.page(&saves::with_game("?opponent=human", "2x2 b1"));
    wake_up(&other, 2);
    other.import(&file);
    other.wait_for_text(".notice", "Imported");
    assert_eq!(learned(&other), known);
}

#[test]
fn all_that_a_finger_learns_is_there_after_a_restart_and_a_merge() {
    learn_for_three_days_and_take_it_to_another_device(Hand::Finger);
}

#[test]
fn all_that_keys_learn_is_there_after_a_restart_and_a_merge() {
    learn_for_three_days_and_take_it_to_another_device(Hand::Keys);
}

#[test]
fn a_question_is_answered_by_tapping_each_long_chain_and_a_term_opens_its_explanation() {
    let (hand, page) = (Hand::Finger, Browser::with(PHONE, &saves::winnable()));
    open_lesson(hand, &page, "double-deal", "long-chains");
    hand.touch(&page, ".term");
    page.wait_for_text("dialog[open] .definition", "joined like a corridor");
    hand.press(&page, &["close"]);
    for step in Lesson::LongChains.steps().iter().take(2) {
        page.wait_for("[data-phase=yours]");
        let chains = dots_engine::chains::Chain::all(step.game.position());
        let long = chains.iter().filter(|chain| chain.is_long() && !chain.is_loop());
        long.for_each(|chain| hand.touch(&page, &format!("[data-box={}]", chain.boxes[0])));
        page.wait_for("[data-phase=solved] .chain.long");
        hand.press(&page, &["next"]);
    }
}

#[test]
fn a_review_shows_why_which_can_be_skipped_and_the_answer_is_marked_on_the_position_before_the_mistake() {
    let page = Browser::with(PHONE, &saves::with_game("?level=hard", LOST));
    hold_shown_lines(&page);
    page.press(&["review", "all-lines", "see-line", "show-why"]);
    page.wait_for("[data-phase=showing]");
    assert!(!page.has("[data-action=watch-again]"));
    page.press(&["skip"]);
    page.wait_for("[data-action=watch-again]");
    page.wait_for_text("[data-phase=wrong] [role=status] p", "You took the last boxes");
    page.press(&["retry", "show-answer"]);
    page.wait("$('.advised') && !$('[data-line=e2][aria-disabled], [data-line=g2][aria-disabled]')");
    page.click_line("g2");
    page.press(&["back-to-review"]);
    page.wait_for_text("[role=status] p", "Line 16");
}

#[test]
fn chains_are_outlined_with_their_lengths_and_count_as_a_hint() {
    let page = Browser::with(
        PHONE,
        &saves::with_game("?level=easy", &dots_engine::coach::Lesson::ChainOfTwo.first_game().to_string()),
    );
    page.press(&["chains"]);
    let names = page.eval("$$('.chain').map(chain => chain.getAttribute('aria-label').split(',')[0])");
    assert_eq!(names, serde_json::json!(["Chain of 2", "Loop of 4"]));
    assert_eq!(page.saved().game_in_play().unwrap().standing(), dots_state::library::Standing::Helped);
}

#[test]
fn the_lesson_on_nimbers_names_those_on_its_board_and_speaks_of_them_in_its_help_and_of_a_mistake() {
    let (hand, page) = (Hand::Finger, Browser::with(PHONE, &saves::winnable()));
    open_lesson(hand, &page, "plans", "nimbers");
    page.wait_for(".regions text");
    for _ in 0..2 {
        page.wait_for("[data-phase=yours]");
        let status = page.status();
        let (terms, _) =
            status.split_once("Here: ").and_then(|(_, sum)| sum.split_once(" = ")).expect(&status);
        assert_eq!(page.eval("$$('.regions text').map(nimber => nimber.textContent).join(' + ')"), terms);
        solve(hand, &page);
        hand.press(&page, &["next"]);
    }
    page.wait_for("[aria-label='Step 3 of 4']");
    let cause = slip(hand, &page, worst_safe_line);
    assert!(cause.contains("not 0. So I could make the nimbers cancel."), "{cause}");
    hand.press(&page, &["nudge"]);
    page.wait_for_text("[role=status] p", "One line makes the nimbers cancel.");
    page.wait_for(".nudged .patch");
    hand.press(&page, &["show-answer"]);
    page.wait_for_text("[role=status] p", "After this line the nimbers cancel: ");
}
