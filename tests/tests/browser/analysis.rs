use std::fs;

use end_to_end::{Browser, PHONE, key, saves};

use crate::coach::LOST;
use crate::hands::Hand;

fn says(page: &Browser, words: &str) {
    page.wait_for_text("[role=status] p", words);
}

fn listed(page: &Browser) -> Vec<String> {
    let runs = "$$('.run').map(run => '>'.repeat(run.dataset.depth) + [...run.children].map(entry => entry.textContent.match(/[a-z]\\d+|End|…/)).join(' '))";
    serde_json::from_value(page.eval(runs)).unwrap()
}

fn branch_twice_reload_and_come_back(hand: Hand) {
    let page = hand.page(&saves::with_game("?level=expert", LOST));
    hand.press(&page, &["review", "all-lines"]);
    says(&page, "You missed a win");
    page.wait_for(".review:not([data-busy])");
    says(&page, "Mistakes: You");
    hand.press(&page, &["see-line"]);
    says(&page, "Line 16 You missed a win e2 loses by 3, but g2 wins by 5.");
    assert_eq!(page.text(".moves [aria-current]"), "16 e2?");
    assert_eq!(page.eval("$$('.margin').map(figure => figure.textContent)"), serde_json::json!(["−3", "+5"]));

    hand.draw(&page, "g2 e2 a4");
    says(&page, "You can win by 5.");
    hand.press(&page, &["previous"]);
    hand.draw(&page, "a6");
    page.wait_for("[data-line=a6][aria-disabled]");
    let tree = listed(&page);
    assert_eq!(tree[1..], [">g2 e2 a4", ">>a6 …", ">…", "g2 a4 c4 e4 f5 e6 c6 a6 End"]);
    let drawn = page.drawn();
    page.reload();
    says(&page, "The best line is c6.");
    assert_eq!((page.drawn(), listed(&page)), (drawn, tree));

    hand.press(&page, &["best-play"]);
    says(&page, "You win, 7–2!");
    hand.press(&page, &["back-to-game"]);
    says(&page, "Line 16");
}

fn set_up_a_position_and_solve_it(hand: Hand) {
    let page = hand.page(&saves::with_settings("?size=2x2"));
    hand.go(&page, "learn", &["analysis"]);
    says(&page, "Player A can win by 2.");
    assert!(!page.has("[name=step]"), "a game with no lines has no slider");
    hand.press(&page, &["set-up"]);
    hand.draw(&page, "e4 b1 a2 c2 b3 d1 e4");
    hand.touch(&page, "[data-box=b2]");
    page.wait_for(".box[data-seat=B]");
    hand.choose(&page, "turn", "B");
    page.wait_for(".card.lit[data-seat=B]");
    page.reload();
    hand.press(&page, &["analyse"]);
    says(&page, "It is Player B’s turn.");
    page.wait_for(".margin.best");
    hand.press(&page, &["share-position"]);
    assert_eq!(hand.copy(&page, "copy-record"), "2x2 setup b2=B +d1 turn=B");
    let mut solver = dots_engine::solver::Solver::default();
    let margin = 1 + solver.value(&page.position(), dots_engine::solver::NEVER).unwrap();
    assert_eq!(page.text(".margin.best").replace('−', "-").parse(), Ok(margin));

    page.open("");
    hand.go(&page, "me", &["games"]);
    hand.touch(&page, "dialog [data-game] [data-action=study]");
    page.wait_for(".review .box[data-seat=B]");
}

#[test]
fn a_finger_branches_twice_reloads_and_comes_back() {
    branch_twice_reload_and_come_back(Hand::Finger);
}

#[test]
fn keys_branch_twice_reload_and_come_back() {
    branch_twice_reload_and_come_back(Hand::Keys);
}

#[test]
fn a_finger_sets_up_a_position_and_solves_it() {
    set_up_a_position_and_solve_it(Hand::Finger);
}

#[test]
fn keys_set_up_a_position_and_solve_it() {
    set_up_a_position_and_solve_it(Hand::Keys);
}

#[test]
fn play_from_here_offers_the_games_own_opponent_and_back_returns_to_the_same_line_with_its_verdict() {
    let page = Browser::with(PHONE, &saves::with_game("?level=expert", LOST));
    page.press(&["new-game"]);
    page.press(&["seat-b"]);
    page.click("[data-level=easy]");
    page.press(&["start"]);
    page.go("me", &["past-game", "all-lines", "see-line"]);
    page.wait_for(".review:not([data-busy])");
    page.press(&["try-it", "play-it"]);
    page.wait_for_text("[data-action=new-game]", "3×3 · Expert");
    page.click_line("g2");
    page.persons_turn();
    page.eval("void (window.Worker.prototype.postMessage = () => window.hasSearched = true)");
    page.press(&["back"]);
    says(&page, "Line 16 You missed a win");
    assert_eq!(page.eval("window.hasSearched ?? false"), false);
    page.press(&["back", "back"]);
    page.back_to_the_game();
    page.wait_for_text("[data-action=new-game]", "3×3 · Easy");
}

#[test]
fn a_pasted_game_is_refused_by_its_word_or_stepped_through_by_keys_and_slider() {
    let page = Browser::with(PHONE, &saves::with_settings("?size=3x3"));
    page.go("learn", &["open"]);
    page.fill("[name=record]", "Friday's game\n2 X 2, 1. B1; a2 c2 b2");
    page.wait_for_text(".error", "“b2” (word 5) is a box, not a line.");
    page.fill("[name=record]", "\u{e003}3");
    page.wait_for_text(".preview-card", "2×2 · Player A 0, Player B 1 · 8 of 12 lines left");
    page.press(&["open-review"]);
    page.wait_for("[data-judged='4']");
    page.keys(&[key::HOME, key::RIGHT]);
    says(&page, "Line 2 Player B drew a2");
    page.tab_to("[name=step]");
    page.keys(&[key::RIGHT]);
    says(&page, "Line 3");
    page.press(&["more", "all-figures"]);
    page.wait("$$('.margin').length == 10");
}

#[test]
fn a_file_is_previewed_a_picture_asks_who_moves_and_a_finished_game_opens_under_its_own_names() {
    let page = Browser::with(PHONE, &saves::with_settings("?size=3x3"));
    let choose = |bytes: &[u8]| {
        let file = page.folder.path().join("game.txt");
        fs::write(&file, bytes).unwrap();
        page.fill("[name=game-file]", file.to_str().unwrap());
    };
    page.go("learn", &["open"]);
    choose(b"2x2 A=\"Zo\xeb\" b1");
    page.wait_for_text(".error", "Save it as UTF-8");
    choose(b"+-+-+\r\n|A|\r\n+-+ +\r\n\r\n+ + +\r\n");
    page.choose("turn", "B");
    page.wait_for_text(".preview-card", "Player B’s turn");

    let text = format!("\u{feff}{}", LOST.replacen(' ', " A=\"Zoë\" B=\"Mo\" ", 1));
    choose(&text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>());
    page.wait_for_text(".preview-card", "Mo wins, 6–3.");
    assert!(!page.has("[data-action=open-play]"));
    page.press(&["open-review", "all-lines"]);
    says(&page, "Zoë missed a win");
}

/// Master has walled the board in two, and the score is far out of reach.
const WALLED: &str = "9x9 f11 p9 j9 i10 l9 b11 r9 d11 l11 j7 f13 d9 l13 j5 f15 d7 p11 d5 n11 n9 n7 l7 c12 q8 o12 q14 n5 l15 l5 \
    l17 j3 f17 n3 o14 l3 n15 d3 o16 h11 i16 j17 f9 g8 i12 j13 g4 f5 c16 d15 e2 k18 h7 i2 a2 h3 a8 b9 d19 q4 b19 i14 a14 q6 e4 f3 c4 c6";

#[test]
fn before_the_score_is_known_control_is_told_with_its_regions_and_a_guess_has_no_figure() {
    let page = Browser::with(PHONE, &saves::with_game("?opponent=human", WALLED));
    page.press(&["hint"]);
    page.wait("$('.advised') && $$('.patch').length > 1");
    says(&page, "Take what is on offer. The other player will have control");

    page.go("learn", &["open"]);
    page.fill("[name=record]", WALLED);
    page.press(&["open-review"]);
    says(&page, " Player A has control, with an answer to every line in these 4 regions.");
    says(&page, "A guess:");
    assert_eq!(
        page.eval("[$$('.patch').length, $$('.margin:not(.guess), .patch text').length]"),
        serde_json::json!([4, 0])
    );
    page.press(&["more", "nimbers"]);
    says(&page, "The nimbers make 0 + *1 + 0 + *1 = 0.");
    assert_eq!(page.eval("$$('.patch text').length"), 4);
}

#[test]
fn the_first_lines_of_four_by_four_are_exact_and_a_larger_board_gets_a_guess_that_can_be_stopped() {
    let page = Hand::Finger.page(&saves::with_settings("?size=4x4"));
    page.go("learn", &["analysis"]);
    page.wait_for_text("[role=status] p", "it is a tie");
    page.wait("$$('.margin').length == 6");
    page.open("?size=5x5");
    page.go("learn", &["analysis"]);
    page.wait_for_text("[role=status] p", "Just a guess");
    page.press(&["stop-thinking"]);
    page.wait_for("[data-action=think-longer]");
    assert!(page.has(".margin.guess") && !page.has(".margin:not(.guess), .mistake"));
}
