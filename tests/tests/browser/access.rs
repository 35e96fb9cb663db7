use dots_state::library::Theme;
use end_to_end::{Browser, PHONE, best_line, key, saves};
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

#[test]
fn a_whole_game_is_played_through_the_accessibility_tree_and_each_line_is_announced_once() {
    let page = Browser::painted(PHONE, &saves::with_settings("?size=2x2"));
    page.eval(
        "window.heard = [], new MutationObserver(changes => changes.forEach(change => change.addedNodes.forEach(node => \
         heard.push(node.textContent)))).observe($('[role=status]'), { childList: true, subtree: true })",
    );
    assert_eq!(named(&page, "image")[0].0, "Box, row 1, column 1, 0 sides drawn");
    while !page.persons_turn().undrawn().is_empty() {
        let (_, node) = named(&page, "button")
            .into_iter()
            .find(|(name, _)| name.contains(" line, ") && !name.contains("drawn"))
            .unwrap();
        let element = page.devtools("DOM.resolveNode", json!({ "backendNodeId": node }));
        // What a screen reader's default action sends: a click with no pointer behind it.
        let press = "function () { this.dispatchEvent(new MouseEvent('click', { bubbles: true })) }";
        page.devtools(
            "Runtime.callFunctionOn",
            json!({ "objectId": element["object"]["objectId"], "functionDeclaration": press }),
        );
    }
    let heard: Vec<String> = serde_json::from_value(page.eval("heard")).unwrap();
    assert_eq!(heard.iter().filter(|said| said.contains(" drew: ")).count(), 12, "{heard:?}");
    assert_eq!(heard.iter().filter(|said| **said == page.status()).count(), 1, "{heard:?}");
    assert!(heard.contains(&"You drew: Horizontal line, row 1, column 1. ".into()), "{heard:?}");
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
