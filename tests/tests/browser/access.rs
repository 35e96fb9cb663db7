use dots_engine::{Board, Line, Position};
use dots_state::library::Theme;
use end_to_end::{Browser, PHONE, best_line, key, saves, until};
use serde_json::{Value, json};

use crate::tour::tour;

#[test]
fn axe_finds_no_violation_on_any_screen_light_or_dark() {
    let page = Browser::painted(PHONE, &saves::winnable());
    tour(&page, |place| {
        // The themes differ only in their colours.
        for (theme, rules) in
            [(Theme::Dark, &["color-contrast", "link-in-text-block"][..]), (Theme::Light, &[])]
        {
            page.emulate_media("prefers-color-scheme", &theme.to_string());
            page.wait_for(&format!("[data-theme={theme}]"));
            assert_eq!(page.accessibility_violations(rules), json!([]), "{place}, {theme}");
        }
    });
}

/// The names and nodes of the buttons or pictures in the accessibility tree.
fn named(page: &Browser, role: &str) -> Vec<(String, Value)> {
    let tree = page.devtools("Accessibility.getFullAXTree", json!({}));
    let nodes = tree["nodes"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|node| node["role"]["value"] == role && node["ignored"] == false);
    nodes
        .map(|node| (node["name"]["value"].as_str().unwrap().to_owned(), node["backendDOMNodeId"].clone()))
        .collect()
}

/// Presses the first button of such a name, once there is one.
#[track_caller]
fn activate(page: &Browser, is_wanted: impl Fn(&str) -> bool) {
    let (_, node) =
        until("such a button", || named(page, "button").into_iter().find(|(name, _)| is_wanted(name)));
    let element = page.devtools("DOM.resolveNode", json!({ "backendNodeId": node }));
    // What a screen reader's default action sends: a click with no pointer behind it.
    let press = "function () { this.dispatchEvent(new MouseEvent('click', { bubbles: true })) }";
    page.devtools(
        "Runtime.callFunctionOn",
        json!({ "objectId": element["object"]["objectId"], "functionDeclaration": press }),
    );
}

fn is_undrawn_line(name: &str) -> bool {
    name.contains(" line, ") && !name.contains("drawn")
}

/// Waits for a piece of text with these words in the accessibility tree, and returns it.
#[track_caller]
fn hear(page: &Browser, words: &str) -> String {
    until(words, || {
        named(page, "StaticText").into_iter().map(|(text, _)| text).find(|text| text.contains(words))
    })
}

/// By the names of the lines alone.
fn heard_position(page: &Browser) -> Position {
    let line =
        |(name, _): (String, Value)| Some((name.split_once(", ")?.0.parse().ok()?, is_undrawn_line(&name)));
    let lines: Vec<(Line, bool)> = named(page, "button").into_iter().filter_map(line).collect();
    let (across, down) = lines.iter().fold((0, 0), |(x, y), (line, _)| (line.x().max(x), line.y().max(y)));
    let drawn = lines.into_iter().filter(|(_, is_undrawn)| !is_undrawn).map(|(line, _)| line);
    drawn.fold(Position::empty(Board::new(down / 2, across / 2).unwrap()), Position::with)
}

#[test]
fn a_position_is_described_and_a_game_its_review_and_a_puzzle_are_followed_through_the_accessibility_tree() {
    let page = Browser::with(PHONE, &saves::with_game("?opponent=human", "1x3 b1 a2"));
    let press = |label: &str| activate(&page, |name| name.starts_with(label));
    let draw = |line: &str| press(&format!("{line}, "));
    let has_button = |label: &str| named(&page, "button").iter().any(|(name, _)| name == label);
    assert!(has_button("b3, horizontal line, row 2, column 1"));
    page.go("me", &["preferences"]);
    page.click("[name=line-help]");
    page.back_to_the_game();
    assert!(has_button("b3, horizontal line, row 2, column 1, gives a box away"));
    assert!(has_button("d1, horizontal line, row 1, column 2, safe"));
    press("Describe the position");
    hear(&page, "Score: Player A 0, Player B 0. Lines left: 8. Safe lines: 6.");
    draw("b3");
    assert!(has_button("c2, vertical line, row 1, column 2, closes a box"));
    page.tab_to("[data-line]");
    page.keys(&['d']);
    hear(&page, "Boxes to take now: 1, starting at c2.");
    "c2 d1 d3 e2 f1 f3 g2".split(' ').for_each(draw);
    hear(&page, "Player B wins");

    press("Review");
    hear(&page, "Player A: You gave a box away");
    let marks = hear(&page, "the red line is ");
    press("Try again");
    hear(&page, "Pick a line that gives no box a third side.");
    draw(marks.trim_end_matches('.').rsplit(' ').next().unwrap());
    hear(&page, "That line gives nothing away.");

    page.go("puzzles", &[]);
    press("Keep going");
    hear(&page, "You are ");
    // Only the waiting is by the page's own marks.
    while {
        page.wait_for("[data-phase=yours], [data-phase=solved]");
        page.has("[data-phase=yours]")
    } {
        draw(&best_line(&heard_position(&page)).to_string());
    }
    hear(&page, "Solved at the first try!");
}

#[test]
fn a_whole_game_is_played_through_the_accessibility_tree_and_each_line_is_announced_once() {
    let page = Browser::painted(PHONE, &saves::with_settings("?size=2x2"));
    page.eval(
        "window.heard = [], new MutationObserver(changes => changes.forEach(change => change.addedNodes.forEach(node => \
         heard.push(node.textContent)))).observe($('[role=status]'), { childList: true, subtree: true })",
    );
    assert_eq!(named(&page, "image")[0].0, "Box, row 1, column 1, 0 sides drawn");
    while !page.persons_turn().undrawn().is_empty() {
        activate(&page, is_undrawn_line);
    }
    let heard: Vec<String> = serde_json::from_value(page.eval("heard")).unwrap();
    assert_eq!(heard.iter().filter(|said| said.contains(" drew: ")).count(), 12, "{heard:?}");
    assert_eq!(heard.iter().filter(|said| **said == page.status()).count(), 1, "{heard:?}");
    assert!(heard.contains(&"You drew: b1, horizontal line, row 1, column 1. ".into()), "{heard:?}");
    assert!(
        named(&page, "image")
            .iter()
            .all(|(name, _)| name.ends_with("yours") || name.ends_with("owned by Easy"))
    );
}

#[test]
fn a_large_board_follows_the_keyboards_focus() {
    let page = Browser::painted(PHONE, &saves::with_settings("?size=10x10"));
    page.tab_to("[data-line]");
    page.keys(&[key::END]);
    page.keys(&[key::DOWN; 20]);
    let [x, y] = page.centre("[data-line=t21]:focus");
    assert!(page.eval(&format!("document.elementFromPoint({x}, {y}).dataset.line")) == "t21");
}

#[test]
fn reduced_motion_removes_every_animation_and_the_theme_follows_the_system() {
    let saved = saves::with_game("?opponent=human", "2x2 b1 a2 c2").with("motion", true);
    let page = Browser::painted(PHONE, &saved);
    page.click_line("b3");
    let animations = "$$('*').filter(element => getComputedStyle(element).animationName != 'none').length";
    assert_ne!(page.eval(animations), 0);
    page.emulate_media("prefers-reduced-motion", "reduce");
    assert_eq!(page.eval(animations), 0);
    page.emulate_media("prefers-color-scheme", "dark");
    page.wait_for("[data-theme=dark]");
}

#[test]
fn muted_no_audio_context_is_ever_made() {
    let saved = saves::with_settings("?size=2x2").with("sound", false);
    let page = Browser::painted(PHONE, &saved);
    page.inject("window.made = 0; window.AudioContext = class extends AudioContext { constructor() { super(); made++ } }");
    page.reload();
    page.play_by_clicks(best_line);
    page.press(&["again"]);
    page.go("me", &["preferences"]);
    assert_eq!(page.eval("made"), 0);
    page.click("[name=sound]");
    page.back_to_the_game();
    page.click_line("b1");
    page.wait("made == 1");
}
