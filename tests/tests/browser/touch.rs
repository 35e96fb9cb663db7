use end_to_end::{Browser, DESKTOP, PHONE, Point, best_line, saves};
use serde_json::json;

pub fn for_two(record: &str) -> Browser {
    Browser::with(PHONE, &saves::with_game("?opponent=human", record))
}

/// A point of the board in boxes, from its top-left dot.
pub fn at(page: &Browser, x: f64, y: f64) -> Point {
    let ([middle, top], [left, _]) = (page.line_centre("b1"), page.line_centre("a2"));
    let cell = 2.0 * (middle - left);
    [left + x * cell, top + y * cell]
}

/// The name of the line under the preview.
fn previewed(page: &Browser) -> serde_json::Value {
    page.eval("$('.preview').dataset.on")
}

pub const NO_SCROLL: &str = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight, scrollY, visualViewport.scale]";

#[test]
fn a_full_5x5_game_by_taps_at_320_by_568_never_scrolls_or_misses() {
    let page = Browser::with(PHONE, &saves::with_settings("?size=5x5"));
    let frame = || page.eval("JSON.stringify($('.felt').getBoundingClientRect())");
    let first_frame = frame();
    page.play_until(0, best_line, |line| {
        page.tap_line(line);
        page.wait_for(&format!("[data-line={line}][data-seat=A]"));
        assert_eq!((page.eval(NO_SCROLL), frame()), (json!([320, 568, 0, 1]), first_frame.clone()));
    });
    assert!(page.has("[data-action=again]"));
    assert_eq!((page.eval(NO_SCROLL), frame()), (json!([320, 568, 0, 1]), first_frame));
}

#[test]
fn a_press_picks_the_nearest_line_and_never_the_neighbour_of_a_drawn_one() {
    let page = for_two("5x5 d3");
    // A line's area is a diamond, so its thickness is a box's width over the root of two.
    assert!((at(&page, 1.0, 0.0)[0] - at(&page, 0.0, 0.0)[0]) / 2f64.sqrt() >= 28.0);
    for (x, y) in [(1.7, 1.2), (3.5, 3.42), (0.42, 4.5), (5.3, 2.5)] {
        page.stroke(&[at(&page, x, y)]);
    }
    assert_eq!(page.drawn(), ["d3", "k6", "h7", "a10"]);
}

#[test]
fn a_finger_previews_in_the_movers_colour_and_draws_where_it_lets_go_but_not_off_the_board() {
    let page = for_two("3x3 b1");
    page.touch("Start", &[page.line_centre("d3")]);
    assert_eq!(
        (previewed(&page), page.has(".preview[data-seat=B]"), page.drawn().len()),
        (json!("d3"), true, 1)
    );
    page.touch("Move", &[page.line_centre("e6")]);
    page.wait_for(".preview[data-on=e6]");
    let ([x, y], [line_x, line_y]) = (page.centre(".preview"), page.line_centre("e6"));
    assert!((x - line_x).hypot(y - line_y) < 1.0);
    page.touch("End", &[]);
    page.stroke(&[page.line_centre("b7"), [100.0, 470.0]]);
    assert_eq!((page.drawn(), previewed(&page)), (vec!["b1".into(), "e6".into()], json!(null)));
}

#[test]
fn a_mouse_and_a_pen_preview_on_hover_and_draw_on_release() {
    let page = Browser::with(DESKTOP, &saves::with_settings("?opponent=human"));
    for (kind, line) in [("mouse", "d3"), ("pen", "g6")] {
        let [x, y] = page.line_centre(line);
        let send = |step: &str, button: &str| {
            page.devtools("Input.dispatchMouseEvent", json!({ "type": step, "x": x, "y": y + 9.0, "button": button, "pointerType": kind, "clickCount": 1 }))
        };
        send("mouseMoved", "none");
        end_to_end::until("the preview", || (previewed(&page) == line).then_some(()));
        send("mousePressed", "left");
        send("mouseReleased", "left");
    }
    assert_eq!(page.drawn(), ["d3", "g6"]);
}

#[test]
fn a_drag_from_a_dot_to_its_neighbour_draws_that_line() {
    let page = for_two("3x3");
    page.stroke(&[at(&page, 1.0, 1.0), at(&page, 1.6, 1.1), at(&page, 2.12, 1.15)]);
    page.stroke(&[at(&page, 3.0, 3.0), at(&page, 2.9, 1.95)]);
    assert_eq!(page.drawn(), ["d3", "g6"]);
}

#[test]
fn a_swipe_along_an_open_chain_takes_it_and_draws_no_line_that_closes_nothing() {
    let page = for_two("3x3 b1 d1 f1 b3 d3 g2 a2");
    page.stroke(&[at(&page, 0.4, 0.5), at(&page, 2.5, 0.5), at(&page, 2.5, 3.0)]);
    assert_eq!(saves::game(&page.saved()).to_string(), "3x3 b1 d1 f1 b3 d3 g2 a2 c2 e2 f3");
}

#[test]
fn a_second_finger_or_a_cancelled_touch_draws_nothing() {
    let page = for_two("3x3");
    let (one, other) = (page.line_centre("b1"), page.line_centre("f7"));
    page.touch("Start", &[one]);
    page.touch("Start", &[one, other]);
    page.touch("End", &[]);
    page.touch("Start", &[one]);
    page.touch("Cancel", &[]);
    page.stroke(&[page.line_centre("d3")]);
    assert_eq!(page.drawn(), ["d3"]);
}

#[test]
fn a_double_tap_or_a_long_press_draws_one_line_and_does_nothing_else() {
    let page = for_two("3x3");
    page.eval("addEventListener('contextmenu', event => window.menu ||= !event.defaultPrevented)");
    // The two taps fall on either side of the boundary between two lines, a tenth of a second apart.
    let now = page.eval("Date.now() / 1000").as_f64().unwrap();
    for (delay, [x, y]) in [(0.0, at(&page, 0.3, 0.25)), (0.1, at(&page, 0.25, 0.3))] {
        for (kind, points) in [("touchStart", json!([{ "x": x, "y": y }])), ("touchEnd", json!([]))] {
            page.devtools(
                "Input.dispatchTouchEvent",
                json!({ "type": kind, "touchPoints": points, "timestamp": now + delay }),
            );
        }
    }
    let [x, y] = page.line_centre("f5");
    page.devtools(
        "Input.synthesizeTapGesture",
        json!({ "x": x, "y": y, "duration": 1200, "gestureSourceType": "touch" }),
    );
    page.wait_for("[data-line=f5][aria-disabled=true]");
    assert_eq!(page.drawn(), ["b1", "f5"]);
    assert_eq!(
        page.eval("[visualViewport.scale, String(getSelection()), !!window.menu]"),
        json!([1, "", false])
    );
}
