//! A board too large for the screen.

use dots_engine::Board;
use dots_engine::players::random_game;
use dots_engine::random::seeded;
use end_to_end::{Browser, Device, PHONE, Point, best_line, saves};
use serde_json::json;

use crate::touch::{NO_SCROLL, at, for_two};

fn cell(page: &Browser) -> f64 {
    at(page, 1.0, 0.0)[0] - at(page, 0.0, 0.0)[0]
}

fn is_in_sight(page: &Browser, line: &str) -> bool {
    let ([x, y], frame) = (page.line_centre(line), page.eval("$('.stage').getBoundingClientRect().toJSON()"));
    let side = |name: &str| frame[name].as_f64().unwrap();
    (side("left")..side("right")).contains(&x) && (side("top")..side("bottom")).contains(&y)
}

/// On 10×10, where the computer's reply is for the test to give. A box by t21, in the far corner, is on offer.
fn with_a_far_reply(has_motion: bool) -> Browser {
    let record = "10x10 b1 t19 d1 u20 f1 s20 h1";
    let page =
        Browser::with(PHONE, &saves::with_game("?level=medium&seat=b", record).with("motion", has_motion));
    // The reply waits for the test's word, so that no machine is too slow to put a finger down first.
    page.eval(
        "void (Worker.prototype.postMessage = new Proxy(Worker.prototype.postMessage, { apply(post, worker, [question]) { \
         window.reply = line => (window.reply = null, worker.dispatchEvent(new MessageEvent('message', { data: JSON.stringify(line) }))) } }))",
    );
    page.tap_line("d5");
    page
}

fn reply(page: &Browser, line: &str) {
    page.wait("window.reply");
    page.eval(&format!("reply('{line}')"));
    page.wait_for(&format!("[data-line={line}][aria-disabled]"));
}

#[test]
fn a_tap_just_after_the_board_has_moved_to_the_computers_line_draws_nothing() {
    for has_motion in [true, false] {
        let page = with_a_far_reply(has_motion);
        let meant = page.line_centre("f5");
        page.wait("window.reply");
        // Time stands still for the page's timers, so the tap comes at once however slow this machine is.
        page.eval("void (window.later = [], window.timeout = setTimeout, setTimeout = (run, ms) => ms > 400 ? later.push(run) && -1 : timeout(run, ms))");
        reply(&page, "r17");
        page.touch("Start", &[meant]);
        page.touch("End", &[]);
        assert_eq!(page.drawn().len(), 9);
        page.eval("void (setTimeout = timeout, later.forEach(run => run()))");
        page.wait("!$('.board').getAnimations().length");
        assert!(is_in_sight(&page, "r17"));
        page.tap_line("p17");
        assert!(page.drawn().contains(&"p17".into()));
    }
}

#[test]
fn the_board_holds_still_under_a_finger_and_even_a_near_miss_of_a_marker_leads_to_what_is_out_of_sight() {
    let page = with_a_far_reply(true);
    let [x, y] = page.centre(".stage");
    page.touch("Start", &[[x, y]]);
    page.touch("Move", &[[x - 30.0, y]]);
    page.wait_for(".more[data-side=right]");
    reply(&page, "r17");
    page.touch("End", &[]);
    assert!(!is_in_sight(&page, "r17"));
    // Beside the arrow, on the side toward the middle of the board.
    let [arrow_x, arrow_y] = page.centre(".marker[data-toward=r17]");
    let share = 28.0 / (x - arrow_x).hypot(y - arrow_y);
    page.stroke(&[[arrow_x + (x - arrow_x) * share, arrow_y + (y - arrow_y) * share]]);
    page.settle();
    assert_eq!((is_in_sight(&page, "r17"), page.has(".marker"), page.drawn().len()), (true, false, 9));
}

#[test]
fn a_turn_out_of_sight_an_undo_and_a_turned_phone_all_leave_a_way_to_the_lines_that_matter() {
    let page = with_a_far_reply(false);
    ["t21", "b19"].into_iter().for_each(|line| reply(&page, line));
    assert!(is_in_sight(&page, "b19") && page.has(".marker[data-toward=t21]"));

    let middle = || {
        let ([x, y], [left, top]) = (page.centre(".stage"), at(&page, 0.0, 0.0));
        [(x - left) / cell(&page), (y - top) / cell(&page)]
    };
    let [x, y] = page.centre(".stage");
    // Lifted at such speed, the finger would fling, and Chromium takes the next tap as stopping that.
    page.settle();
    page.touch("Start", &[[x, y]]);
    page.touch("Move", &[[x - 90.0, y + 80.0]]);
    page.touch("Cancel", &[]);
    let before = middle();
    page.emulate(Device { width: 568, height: 320, ..PHONE }, 1);
    page.wait("$('.stage').getBoundingClientRect().top < 20 && $('.marker')");
    end_to_end::until("the same place", || {
        Some(middle()).filter(|now| (now[0] - before[0]).hypot(now[1] - before[1]) < 0.1)
    });

    page.tap("[data-action=undo]");
    page.wait("!$('[data-line=d5][aria-disabled]')");
    assert!(is_in_sight(&page, "d5") && page.has(".marker[data-toward=t21]"));
}

#[test]
fn no_gesture_that_zooms_draws_wherever_its_second_finger_lands() {
    let page = for_two("10x10");
    let (line, first) = (page.line_centre("f5"), cell(&page));
    // The wait for a second tap is stretched, so that it comes in time however slow this machine is.
    page.eval(
        "void (window.timeout = setTimeout, setTimeout = (run, ms) => timeout(run, ms == 300 ? 5000 : ms))",
    );
    page.double_tap(line);
    page.wait("!$('.pen.ink[data-on]')");
    page.eval("void (setTimeout = timeout)");
    assert!(cell(&page) > 1.5 * first);

    let above = [160.0, page.eval("$('.stage').getBoundingClientRect().top - 6").as_f64().unwrap()];
    let pinch = |fingers: [Point; 2], moved: [Point; 2]| {
        let before = cell(&page);
        page.touch("Start", &fingers[..1]);
        page.touch("Start", &fingers);
        page.touch("Move", &moved);
        page.touch("End", &[]);
        assert_ne!(cell(&page), before);
    };
    let nearer = [above[0], above[1] + 25.0];
    let still = page.centre(".stage");
    pinch([still, above], [still, nearer]);
    pinch([above, still], [nearer, still]);
    assert_eq!(page.drawn(), [""; 0]);
}

#[test]
fn a_10x10_game_is_finished_by_touch_with_two_markers_at_most_and_no_pan_or_pinch_draws_a_line() {
    let late = random_game(Board::square(10), 50, 0.0, &mut seeded(1));
    let page = Browser::with(PHONE, &saves::with_game("?level=easy", &late.to_string()));
    let given = page.persons_turn().undrawn().len();
    page.eval("window.most = 0, new MutationObserver(() => most = Math.max(most, $$('.marker').length)).observe($('.stage'), { childList: true, subtree: true })");
    let view = || page.eval("$('.board').style.translate");
    let [middle_x, middle_y] = page.centre(".stage");
    let height = page.eval("$('.stage').clientHeight").as_f64().unwrap();
    let is_in_view =
        |[x, y]: Point| (x - middle_x).abs() < 142.0 && (y - middle_y).abs() < height / 2.0 - 10.0;
    assert!(cell(&page) > 43.0);
    page.eval("addEventListener('pointerup', tap => window.lifted = tap.timeStamp)");

    let wide = [[40.0, middle_y], [280.0, middle_y]];
    page.touch("Start", &wide);
    page.touch("Move", &[[130.0, middle_y], [190.0, middle_y]]);
    page.touch("End", &[]);
    assert!(cell(&page) < 30.0 && is_in_view(page.line_centre("s20")));
    page.stroke(&[page.line_centre("l11")]);
    assert!(cell(&page) > 43.0 && page.position().undrawn().len() == given, "a tap on the overview zooms in");
    // Until then a press counts as aimed at the board as it was.
    page.wait("performance.now() - lifted > 450");

    page.play_until(0, best_line, |line| {
        page.settle();
        if page.has(".ring.last[data-seat=B]") {
            assert!(is_in_view(page.centre(".ring.last")), "the computer's line is brought into view");
        }
        let drawn = page.drawn();
        while let [x, y] = page.line_centre(line)
            && !is_in_view([x, y])
        {
            let (before, pull) =
                (view(), |from: f64, middle: f64| middle - (from - middle).clamp(-140.0, 140.0));
            page.stroke(&[[middle_x, middle_y], [pull(x, middle_x), pull(y, middle_y)]]);
            assert_ne!(view(), before);
        }
        assert_eq!(page.drawn(), drawn);
        page.tap_line(line);
    });
    assert_eq!((page.drawn().len(), page.eval(NO_SCROLL)), (220, json!([320, 568, 0, 1])));
    page.settle();
    assert!(
        cell(&page) < 30.0 && is_in_sight(&page, "b1") && is_in_sight(&page, "t21"),
        "the end shows it all"
    );
    assert_eq!(page.eval("[most <= 2, $$('.marker').length]"), json!([true, 0]));
}
