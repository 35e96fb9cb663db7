//! Several people on one device, and the games that they set up.

use std::fs;

use dots_engine::coach::Lesson;
use end_to_end::{Browser, PHONE, saves, until};
use serde_json::json;

use crate::coach::solve;
use crate::hands::Hand;

/// Switches with two presses, and returns what Me then says: the name, and the wins, lessons and puzzles.
fn totals_of(page: &Browser, index: usize) -> serde_json::Value {
    page.go("play", &["people"]);
    page.click(&format!("dialog .seat:nth-child({}) [data-person]", index + 1));
    page.wait("!$('dialog[open]')");
    page.go("me", &[]);
    page.eval("$$('.hero h2, .totals b').map(each => each.textContent)")
}

#[test]
fn two_people_each_play_solve_and_learn_and_stay_apart_through_a_reload_an_export_and_an_import() {
    let page = Browser::with(PHONE, &saves::with_settings("?size=2x2").with("name-1", "Ann"));
    let do_all = |wins: usize| {
        page.open("?size=1x1&start=swedish");
        for _ in 0..wins {
            page.click_line("b1");
            page.press(&["again"]);
        }
        page.go("puzzles", &["stream"]);
        solve(Hand::Finger, &page);
        page.go("learn", &["next-lesson"]);
        for step in (0..Lesson::Boxes.steps().len()).rev() {
            solve(Hand::Finger, &page);
            page.press(&[if step > 0 { "next" } else { "back" }]);
        }
    };
    do_all(2);
    page.go("me", &["add-person"]);
    page.fill("[name=name]", "Ben");
    assert_eq!(totals_of(&page, 1), json!(["Ben", "0", "0", "0"]));
    do_all(1);

    let check = |page: &Browser| {
        assert_eq!(totals_of(page, 0), json!(["Ann", "2", "1", "1"]));
        assert_eq!(totals_of(page, 1), json!(["Ben", "1", "1", "1"]));
    };
    page.open("");
    check(&page);

    page.press(&["data", "export"]);
    let file = page.folder.path().join("dots-and-boxes.json");
    until("the download", || fs::metadata(&file).ok());
    // Here Ben came first, and is known by his name.
    page.load(&saves::with_settings("?size=2x2").with("name-1", "Ben").to_json());
    page.import(&file);
    page.wait_for_text(".notice", "Imported");
    page.press(&["dismiss"]);
    assert_eq!(totals_of(&page, 0), json!(["Ben", "1", "1", "1"]));
    assert_eq!(totals_of(&page, 1), json!(["Ann", "2", "1", "1"]));
}

#[test]
fn nothing_in_new_game_counts_before_start_and_a_head_start_counts_in_the_result() {
    let page = Browser::with(PHONE, &saves::with_game("?opponent=human", "3x3 b1"));
    let game = || (page.drawn(), page.text("[data-action=new-game]"), page.eval("location.search"));
    let before = game();
    page.press(&["new-game", "swap", "add-player", "seat-b"]);
    page.click("[data-level=hard]");
    page.choose("size", "5x5");
    page.press(&["close"]);
    page.wait_for_history();
    assert_eq!(game(), before);

    page.press(&["new-game"]);
    page.choose("size", "2x2");
    page.choose("head-start", "B");
    page.press(&["more-boxes", "start"]);
    page.wait("location.search.includes('bonus=B2')");
    assert_eq!(page.eval("$$('.score').map(score => +score.textContent)"), json!([0, 2]));
    // The head start makes up for the boxes.
    "b1 a2 c2 b3 d1 e2 a4 d3 d5 e4 c4 b5".split(' ').for_each(|line| page.click_line(line));
    page.wait_for(".result");
    let boxes = |seat: &str| page.eval(&format!("$$('.box[data-seat={seat}]').length")).as_u64().unwrap();
    assert_eq!((boxes("A"), boxes("B")), (3, 1));
    assert_eq!(page.status(), "It’s a tie, 3–3.");
}
