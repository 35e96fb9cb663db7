//! Shapes and the Journey.

use dots_engine::journey::{Stop, World};
use end_to_end::{Browser, DESKTOP, action, best_line, saves};
use serde_json::json;

use crate::hands::Hand;

#[test]
fn the_first_world_is_finished_by_touch_and_by_keys_and_its_stars_are_there_after_a_restart() {
    let page = Hand::Finger.page(&saves::with_settings("?size=4x4").with("welcomed", false));
    page.go("play", &["journey"]);
    assert_eq!(page.eval("$$('.map ol > li > button:not([data-locked])').length"), 7);
    page.click("[data-stop=ring]");
    page.wait_for("[data-action=play-stop]:disabled");
    page.click("[data-stop=plus]");
    for (stop, hand) in
        World::Garden.stops().zip([Hand::Keys, Hand::Finger, Hand::Finger, Hand::Finger].into_iter().cycle())
    {
        page.wait_for(&format!("[data-stop={stop}][aria-current]"));
        hand.press(&page, &["play-stop"]);
        page.wait_for(".goals");
        page.play_until(0, best_line, |line| {
            // On the larger shapes only some lines go by hand, which takes a third of a second each.
            if stop.index() < 2 || page.drawn().len().is_multiple_of(8) {
                hand.draw(&page, &line.to_string());
            } else {
                page.eval(&format!(
                    "$('[data-line={line}]').dispatchEvent(new MouseEvent('click', {{ bubbles: true }}))"
                ));
            }
        });
        page.wait_for(".earned .stars");
        assert_eq!(page.eval("document.documentElement.scrollHeight"), 568, "{stop}");
        hand.press(&page, &["next-step"]);
    }
    page.open("#page=play");
    page.reload();
    page.press(&["journey"]);
    page.wait_for(&format!("[data-stop={}][aria-current]", Stop::all().nth(World::STOPS).unwrap()));
    assert_eq!(page.eval("$$('.map section:first-child .stars').length"), 8);
    assert_eq!(
        page.accessibility_violations(&["list", "listitem", "button-name", "heading-order"]),
        json!([])
    );
}

#[test]
fn a_shape_is_chosen_drawn_kept_sent_and_played_and_a_press_in_a_hole_draws_nothing() {
    let page = Browser::with(DESKTOP, &saves::with_settings("?opponent=human"));
    page.press(&["new-game", "shapes"]);
    assert!(page.eval("$$('[data-shape]').length").as_u64() >= Some(24));
    page.click("[data-shape=heart]");
    page.press(&["start"]);
    page.wait_for_text("[data-action=new-game]", "Heart");
    page.reload();
    assert_eq!((page.position().board().box_count(), page.eval("$$('.box').length")), (13, json!(13)));

    page.press(&["new-game", "shapes", "draw-shape"]);
    page.click("[data-box=f6]");
    page.click("[data-box=b2]");
    page.press(&["share-position"]);
    assert!(Hand::Keys.copy(&page, "copy-link").ends_with("#game=5x5+-b2+-f6"));
    page.press(&["dismiss", "analyse", "start"]);
    page.wait_for("[data-board='5x5-b2-f6']");
    let [[left, y], [right, _]] = ["e6", "g6"].map(|line| page.line_centre(line));
    for kind in ["mousePressed", "mouseReleased"] {
        page.devtools(
            "Input.dispatchMouseEvent",
            json!({ "type": kind, "x": (left + right) / 2.0, "y": y, "button": "left", "clickCount": 1 }),
        );
    }
    page.click_line("d1");
    assert_eq!(page.drawn(), ["d1"]);

    page.press(&["new-game", "shapes"]);
    page.wait_for("[data-shape=own]");
    page.press(&["surprise"]);
    page.wait_for_text(&action("shapes"), "Shape of");
}
