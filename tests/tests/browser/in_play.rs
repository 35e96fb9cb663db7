//! What is said and shown round the board, and must not get in the way.

use end_to_end::{Browser, DESKTOP, PHONE, key, saves};

use crate::coach::LOST;

#[test]
fn an_opponent_talks_and_pulls_faces_until_that_is_switched_off() {
    let page = Browser::with(PHONE, &saves::with_settings("?size=1x1&start=swedish&level=pip"));
    let face = || page.eval("$('.card[data-seat=B] .portrait').innerHTML");
    page.wait_for_text(".speech", "Let’s go, let’s go!");
    let calm = face();
    page.click_line("b1");
    page.wait_for_text(".speech", "You did it! Again?");
    assert_ne!(face(), calm);

    page.go("me", &["preferences"]);
    page.click("[name=chatter]");
    page.back_to_the_game();
    assert_eq!((page.has(".result"), page.has(".speech"), face()), (true, false, calm));
}

#[test]
fn the_first_undo_is_not_lost_while_the_computer_takes_a_chain() {
    // One chain of eighteen is left, all for the computer.
    let walls = "2x9 b1 d1 f1 h1 j1 l1 n1 p1 r1 b3 d3 f3 h3 j3 l3 n3 p3 s2 s4 b5 d5 f5 h5 j5 l5 n5 p5 r5";
    let saved = saves::with_game("?level=hard", walls).with("knows-cost", false);
    let page = Browser::with(DESKTOP, &saved);
    let before = page.drawn();
    // From inside the page, so that it comes in time however slow this machine is.
    page.eval("void new MutationObserver((_, watcher) => $('.box[data-seat=B]') && (watcher.disconnect(), $('[data-action=undo]').click())) \
.observe($('.stage'), { childList: true, subtree: true })");
    page.click_line("a2");
    page.wait_for("[data-action=accept-cost]");
    let held = page.drawn();
    // That takes longer than the computer's pause between two lines.
    page.settle();
    assert_eq!(page.drawn(), held);
    page.press(&["accept-cost"]);
    assert_eq!((page.drawn(), page.status()), (before, "Your turn".into()));
}

#[test]
fn copied_leaves_the_scores_clear_and_neither_its_going_nor_a_step_in_a_review_loses_the_focus() {
    let page = Browser::with(PHONE, &saves::with_game("?level=hard", LOST));
    // The notice goes when the test says so.
    page.eval(
        "void (navigator.clipboard.writeText = async () => {}, window.later = [], window.timeout = setTimeout, \
         setTimeout = (run, ms) => ms > 1500 ? later.push(run) && -1 : timeout(run, ms))",
    );
    page.tab_to("[data-action=copy-result]");
    page.keys(&[key::ENTER]);
    page.wait_for_text(".notice", "Copied");
    let is_clear = "$('.notice').getBoundingClientRect().bottom <= $('.cards').getBoundingClientRect().top";
    assert_eq!(page.eval(is_clear), true);
    page.tab_to("[data-action=dismiss]");
    page.eval("void (setTimeout = timeout, later.forEach(run => run()))");
    let has_focus = "document.activeElement.matches('main :focus-visible:not(:disabled)')";
    page.wait(&format!("!$('.notice p') && {has_focus}"));

    page.press(&["review", "all-lines"]);
    page.wait_for(".review:not([data-busy])");
    page.tab_to("[data-action=see-line]");
    for key in [key::LEFT, key::LEFT, key::RIGHT, key::HOME, key::RIGHT, key::END, key::LEFT] {
        let before = page.drawn().len();
        page.keys(&[key]);
        page.wait(&format!("$$('[data-line][aria-disabled]').length != {before}"));
        page.wait(has_focus);
    }
}
