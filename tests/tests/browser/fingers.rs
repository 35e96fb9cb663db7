//! Quick and clumsy fingers draw no line and press no button that nobody meant.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::sync::Mutex;

use end_to_end::{Browser, PHONE, saves, side_by_side};
use serde_json::{Value, json};

use crate::touch::{at, for_two};
use crate::tour::{WHO_IS_WHO, tour};

#[test]
fn a_tap_on_a_dot_marks_it_and_one_on_its_neighbour_draws_the_line_between() {
    let page = for_two("3x3");
    page.stroke(&[at(&page, 1.05, 1.1)]);
    assert!(page.drawn().is_empty() && page.has(".marked-dot[d]"));
    page.stroke(&[at(&page, 2.0, 2.0)]);
    page.stroke(&[at(&page, 2.1, 0.95)]);
    assert_eq!((page.drawn(), page.has(".marked-dot[d]")), (vec!["e4".into()], false));
}

#[test]
fn a_diagonal_drag_draws_nothing() {
    let page = for_two("3x3");
    for (x, y) in [(2.0, 2.0), (1.7, 0.45), (0.2, 1.9)] {
        page.stroke(&[at(&page, 1.0, 1.0), at(&page, x, y)]);
    }
    assert_eq!(page.drawn(), [""; 0]);
}

#[test]
fn a_finger_that_rests_on_the_edge_neither_draws_nor_keeps_another_from_it() {
    let page = for_two("4x4");
    let (edge, line) = (at(&page, -0.25, 3.5), page.line_centre("f3"));
    page.touch("Start", &[edge]);
    page.touch("Start", &[edge, line]);
    // The protocol lifts the fingers that it is given.
    page.devtools(
        "Input.dispatchTouchEvent",
        json!({ "type": "touchEnd", "touchPoints": [{ "id": 1, "x": line[0], "y": line[1] }] }),
    );
    page.wait_for("[data-line=f3][aria-disabled]");
    page.touch("End", &[]);
    assert_eq!(page.drawn(), ["f3"]);
}

#[test]
fn a_finger_that_lands_just_after_a_sheet_has_gone_draws_nothing() {
    let page = for_two("3x3");
    let [x, y] = page.line_centre("d3");
    page.press(&["this-game"]);
    page.wait_for("dialog[open]");
    let now = page
        .eval("document.dispatchEvent(new Event('back', { cancelable: true })), Date.now() / 1000")
        .as_f64()
        .unwrap();
    for (kind, points) in [("touchStart", json!([{ "x": x, "y": y }])), ("touchEnd", json!([]))] {
        page.devtools(
            "Input.dispatchTouchEvent",
            json!({ "type": kind, "touchPoints": points, "timestamp": now + 0.1 }),
        );
    }
    page.tap_line("b1");
    assert_eq!(page.drawn(), ["b1"]);
}

/// All that is stored, and all that the tab has noted, as a script that puts it back.
const STATE: &str = "new Promise(done => setTimeout(done)).then(() => `localStorage.clear(), \
    Object.assign(localStorage, ${JSON.stringify(localStorage)}), Object.assign(sessionStorage, ${JSON.stringify(sessionStorage)})`)";

/// Of a list's many alike, the first stands for all. The file chooser is the system's own, and no finger reaches Describe.
const CONTROLS: &str = "window.controls = () => [...($('dialog[open]') ?? document).querySelectorAll('button:enabled:not([data-action=describe]), summary, .switch')]\
    .filter((each, _, all) => each.checkVisibility({ visibilityProperty: true }) && (!each.matches('.entry, .term, .day') || all.find(other => other.className == each.className) == each))";

const LOOK: &str = "JSON.stringify([history.state, localStorage, controls().map(each => [each.dataset.action, each.textContent])])";

/// A stop of the tour, to come back to in any browser.
struct Place {
    name: String,
    state: Value,
    depth: Value,
    has_sheet: bool,
}

impl Place {
    fn restore(&self, page: &Browser) {
        let (state, depth) = (self.state.as_str().unwrap(), &self.depth);
        page.eval(&format!(
            "[...Array({depth} + 1).keys()].forEach(depth => history.pushState(depth, '', location.pathname)), \
             addEventListener('pagehide', () => {{ {state} }})"
        ));
        page.reload();
        page.wait(&format!("{CONTROLS}, !!$('dialog[open]') == {} && !$('[data-busy]')", self.has_sheet));
        // Puzzles is made anew when the games have been looked through.
        page.wait("!$('[data-action=my-mistakes]')?.textContent.includes('Looking')");
        page.eval(&format!("void (window.fresh = {LOOK})"));
    }

    /// After a press. Where that only led elsewhere, the history leads back for less than a reload.
    fn return_to(&self, page: &Browser) {
        let depth = &self.depth;
        let travel = format!(
            "new Promise(done => {{ addEventListener('popstate', () => setTimeout(done), {{ once: true }}); \
setTimeout(done, 300); history.state == {depth} ? done() : history.go({depth} - history.state) }})"
        );
        if page.eval(&format!("{travel}.then(() => (heard.length = 0, fresh == {LOOK}))")) != true {
            self.restore(page);
        }
    }
}

fn places_of_the_tour() -> Vec<Place> {
    let (page, places) = (Browser::with(PHONE, &saves::winnable()), RefCell::new(Vec::new()));
    tour(&page, |name| {
        if name == WHO_IS_WHO {
            return;
        }
        page.wait_for_history();
        let (state, depth) = (page.eval(STATE), page.eval("history.state"));
        let place = Place { name: name.into(), state, depth, has_sheet: page.has("dialog[open]") };
        places.borrow_mut().push(place);
    });
    places.take()
}

#[test]
fn the_second_of_a_double_tap_on_any_button_of_any_screen_does_nothing() {
    let work = Mutex::new((places_of_the_tour().into_iter(), BTreeSet::new()));
    // One browser at a time takes a place, so each button is tapped where the tour first meets it.
    let go_to_next_place = |page: &Browser| {
        let (places, tapped) = &mut *work.lock().unwrap();
        let place = places.next()?;
        place.restore(page);
        let names: Vec<Value> = serde_json::from_value(page.eval(
            "controls().map(each => [$('dialog[open] h2, h1[tabindex]')?.textContent, each.dataset.action ?? each.textContent, 'repeats' in each.dataset])",
        ))
        .unwrap();
        let is_new = |(_, name): &(usize, Value)| name[2] == false && tapped.insert(name.to_string());
        Some((place, names.into_iter().enumerate().filter(is_new).collect::<Vec<_>>()))
    };
    side_by_side(0..3, |_| {
        let page = Browser::with(PHONE, &saves::winnable());
        // Only what gets past the page's guard reaches the document.
        page.inject("window.heard = []; for (const kind of ['pointerdown', 'click']) document.addEventListener(kind, event => event.target.matches('input, a') || heard.push(kind), true)");
        while let Some((place, buttons)) = go_to_next_place(&page) {
            let mut is_fresh = true;
            for (index, name) in buttons {
                if !std::mem::take(&mut is_fresh) {
                    place.return_to(&page);
                }
                page.eval(&format!(
                    "void ($('#tapped')?.removeAttribute('id'), controls()[{index}].id = 'tapped')"
                ));
                page.double_tap(page.centre("#tapped"));
                page.wait("heard.length > 1");
                page.settle();
                assert_eq!(page.eval("heard"), json!(["pointerdown", "click"]), "{}: {name}", place.name);
            }
        }
    });
    let (_, tapped) = work.into_inner().unwrap();
    for action in ["erase", "close", "start", "done", "more", "retry", "again", "take-the-rest"] {
        assert!(tapped.iter().any(|name| name.contains(&format!("\"{action}\""))), "{action}");
    }
}
