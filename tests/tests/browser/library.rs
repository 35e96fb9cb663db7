//! The list of games, studies, and what must not come back.

use end_to_end::{Browser, DESKTOP, PHONE, best_line, key, saves};
use serde_json::json;

const FINISHED: &str = "2x2 b1 a2 c2 b3 d1 e2 d3 a4 b5 c4 d5 e4";

fn count(page: &Browser, cards: usize) {
    page.wait(&format!("$('.games') && $$('dialog [data-game]').length == {cards}"));
}

#[test]
fn the_list_filters_and_a_deletion_can_be_undone_and_otherwise_lasts() {
    let page = Browser::with(PHONE, &saves::with_game("?level=hard", FINISHED));
    page.open("?size=3x3&opponent=human&clock=3m");
    page.click_line("b1");
    page.eval("void (location.hash = 'page=games')");
    count(&page, 2);
    assert_eq!(
        page.eval("$$('dialog [data-game]').map(card => card.querySelector('small').textContent)"),
        json!(["With friends · 3×3 · 3 min", "Against Hard · 2×2"])
    );
    for (filter, choice, card) in
        [("opponent", "Hard", "2×2"), ("board", "3×3", "3×3"), ("outcome", "Unfinished", "3×3")]
    {
        for (choice, cards) in [(choice, 1), ("All", 2)] {
            page.eval(&format!(
                "(list => {{ list.value = '{choice}'; list.dispatchEvent(new Event('change')) }})($('[name=filter-{filter}]'))"
            ));
            count(&page, cards);
            assert!(page.text(".games").contains(card));
        }
    }
    for (action, cards) in [("delete-game", 1), ("undo-delete", 2), ("delete-game", 1)] {
        page.tap(&format!("[data-action={action}]"));
        count(&page, cards);
    }
    page.back_to_the_game();
    page.reload();
    assert!(page.drawn().is_empty());
    page.go("me", &["games"]);
    count(&page, 1);
    assert!(page.text("dialog [data-game]").contains("Against Hard"));
}

#[test]
fn variations_a_comment_and_a_name_stay_with_their_game_until_all_is_erased() {
    let page = Browser::with(DESKTOP, &saves::with_game("?level=hard", FINISHED));
    page.press(&["review", "all-lines"]);
    page.wait_for(".review");
    page.keys(&[key::HOME]);
    page.click_line("d5");
    page.fill("[name=comment]", "<b>Safer</b> here");
    page.keys(&[key::LEFT]);
    page.fill("[name=study-name]", "My game");
    page.back_to_the_game();
    page.press(&["review"]);
    page.click("[data-place='1-1']");
    page.wait_for_text("[role=status] blockquote", "<b>Safer</b> here");
    page.go("me", &["games"]);
    page.wait_for_history();
    page.reload();
    count(&page, 1);
    assert!(
        ["My game", "1\u{a0}variation", "1\u{a0}comment"]
            .iter()
            .all(|part| page.text("dialog [data-game]").contains(part))
    );

    // With the review on the way that Forward would take.
    page.back_to_the_game();
    page.press(&["review"]);
    page.wait("history.state == 1");
    page.back();
    page.wait_for(".game");
    page.go("me", &["data", "erase", "erase-all", "dismiss"]);
    page.wait("history.state == 0");
    page.eval("new Promise(done => { addEventListener('popstate', () => setTimeout(done), { once: true }); history.forward() })");
    page.wait("history.state == 0");
    assert_eq!(
        (page.has(".game"), page.drawn().len(), page.eval("localStorage.length")),
        (true, 0, json!(0))
    );
}

#[test]
fn set_up_undoes_a_smaller_size_and_keeps_each_position() {
    let page = Browser::with(DESKTOP, &saves::with_settings("?size=3x3"));
    page.go("learn", &["analysis", "set-up"]);
    ["b1", "b7", "d7"].into_iter().for_each(|line| page.click_line(line));
    page.fill("[name=rows]", "2");
    page.wait("$$('[data-line]').length == 17");
    page.reload();
    page.wait_for(".setup");
    page.press(&["undo"]);
    page.wait("$$('[data-line]').length == 24");
    page.press(&["back", "set-up"]);
    page.click_line("f1");
    let kept: Vec<String> = page.saved().games().listed().map(|round| round.game().to_string()).collect();
    assert_eq!(kept, ["3x3 setup +f1 turn=A", "2x3 setup +b1 turn=A", "3x3 setup +b1 +b7 +d7 turn=A"]);
}

#[test]
fn restart_in_play_from_here_returns_to_that_position_and_back_to_the_review_and_the_game() {
    let page = Browser::with(DESKTOP, &saves::with_game("?opponent=human", FINISHED));
    page.press(&["review", "all-lines"]);
    page.click("[data-place='0-2']");
    page.press(&["play-from-here", "play-it"]);
    page.click_line("d5");
    page.press(&["restart"]);
    assert_eq!(
        (page.drawn(), page.text("[data-figure=wins]")),
        (vec!["b1".into(), "a2".into()], "Practice game".into())
    );
    page.back();
    page.wait_for(".review");
    page.back();
    page.wait_for(".moments");
    page.back();
    page.wait("$('.game') && $$('[data-line][aria-disabled]').length == 12");
}

#[test]
fn a_win_with_a_hint_says_so_and_a_browser_that_may_clear_the_games_is_told_of_once() {
    let page = Browser::with(PHONE, &saves::winnable().with("knows-risk", false).with_wins(3));
    page.inject("navigator.storage.persist = async () => !(window.wasAsked = true)");
    page.reload();
    page.press(&["hint"]);
    page.wait_for(".advised");
    page.play_by_clicks(best_line);
    page.wait_for_text("[role=status] p", "You win, 7–2! With help.");
    assert!(!page.has("[data-mood=win]") && page.text(".earned").starts_with("You had help"));
    page.wait("window.wasAsked");
    assert!(!page.has(".notice p, .risk"), "it would cover the result");
    page.go("play", &[]);
    page.wait_for_text(".risk", "install this page");
    page.press(&["to-me", "dismiss-risk"]);
    page.wait("!$('.risk')");

    page.open("?size=1x1&start=swedish");
    page.click_line("b1");
    page.wait("window.wasAsked");
    page.go("play", &[]);
    assert!(!page.has(".notice p, .risk"));
}
