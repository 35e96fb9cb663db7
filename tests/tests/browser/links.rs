use std::fs;

use dots_state::library::Kind;
use end_to_end::{Browser, best_line, saves, until};
use serde_json::json;

use crate::hands::Hand;

/// Each browser has a server of its own, so only what follows the `#` is passed on.
fn follow(page: &Browser, link: &str) {
    let fragment = &link[link.find('#').unwrap()..];
    page.post("url", json!({ "url": format!("{}{fragment}", page.address) }));
}

#[test]
fn two_browsers_finish_a_game_by_links_and_neither_loses_a_game_of_its_own() {
    let hands = [Hand::Finger, Hand::Keys];
    let pages = hands.map(|hand| hand.page(&saves::with_game("?opponent=human", "2x2 d1 e4")));
    let before = pages.each_ref().map(|page| page.saved().games().clone());
    hands[0].go(&pages[0], "play", &["by-link", "new-link-game"]);
    for (hand, side) in hands.into_iter().zip(0..2).cycle() {
        let (page, other) = (&pages[side], &pages[1 - side]);
        page.wait_for_text(".link-game [role=status] p", "Take your turn");
        while !page.has("[data-action=send-move]:enabled") {
            hand.draw(page, &best_line(&page.position()).to_string());
        }
        let (link, drawn) = (hand.copy(page, "send-move"), page.drawn());
        follow(other, &link);
        other.wait(&format!("$$('[data-line][aria-disabled]').length == {} && !$('.game')", drawn.len()));
        assert_eq!(other.drawn(), drawn);
        if drawn.len() == 12 {
            other.wait_for_text(".review [role=status] p", "B loses if the other makes no mistake");
            break;
        }
    }
    for (page, games) in pages.iter().zip(before) {
        page.open("");
        let saved = page.saved();
        let (by_link, own): (Vec<_>, Vec<_>) =
            saved.games().listed().partition(|round| round.kind() == Kind::Link);
        assert_eq!((page.drawn(), own), (vec!["d1".into(), "e4".into()], games.listed().collect()));
        assert!(matches!(by_link[..], [game] if game.is_over()), "all its turns are one game: {by_link:?}");
    }
    follow(&pages[0], &format!("{}#game=3x3+b1", pages[0].address));
    hands[0].draw(&pages[0], "d1");
    hands[0].go(&pages[0], "play", &["by-link", "link-game", "undo"]);
}

#[test]
fn a_link_opens_in_the_same_tab_at_the_line_that_was_shared_and_a_broken_one_says_why() {
    let hand = Hand::Finger;
    let page = hand.page(&saves::with_game("?opponent=human", "2x2 d1 e4"));
    page.eval("void (location.hash = 'game=2x2+setup+b2%3DB+turn%3DB+d1+e2')");
    page.wait_for(".link-game .box[data-seat=B]");
    hand.press(&page, &["analyse", "previous", "share-position"]);
    let link = hand.copy(&page, "copy-link");
    assert!(link.ends_with("+d1+e2&at=1"), "{link}");
    page.open("");
    follow(&page, &link);
    page.wait_for_text("[role=status] p", "Line 2");

    page.open("");
    hand.go(&page, "learn", &["open"]);
    page.fill("[name=record]", &format!("Look at this: {link}."));
    hand.press(&page, &["open-link"]);
    page.wait_for_text("[role=status] p", "Line 2");

    page.open("?size=5x5#game=2x2+b1+b1");
    page.wait_for_text(".notice", "“b1” (word 3) is drawn twice.");
    assert_eq!(page.drawn(), ["d1", "e4"]);
}

#[test]
fn the_board_is_shared_as_a_picture_that_opens_again_and_as_an_image() {
    let hand = Hand::Finger;
    let page = hand.page(&saves::with_game("?opponent=human", "2x2 b1 a2 c2 b3"));
    hand.press(&page, &["this-game", "share-game", "share-picture"]);
    let png = until("the download", || fs::read(page.folder.path().join("dots-and-boxes.png")).ok());
    assert_eq!((&png[1..4], &png[16..20]), (&b"PNG"[..], &1080_u32.to_be_bytes()[..]));
    hand.press(&page, &["this-game", "share-game"]);
    let picture = hand.copy(&page, "copy-picture");
    hand.go(&page, "learn", &["open"]);
    page.fill("[name=record]", &picture);
    page.wait_for_text(".preview-card", "Player B’s turn2×2 · Player A 0, Player B 1 · 8 of 12");
}
