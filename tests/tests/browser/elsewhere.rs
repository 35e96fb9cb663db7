//! Other browsers, older ones, and hosts with habits of their own.

use end_to_end::{Browser, Firefox, PHONE, Page, best_line, saves, until};
use serde_json::json;
use xtask::page::dist;
use xtask::serve::Hosting;

const AGAINST_MASTER: &str = "?size=3x3&level=master";

fn play_and_review(page: &Page) {
    page.play_by_clicks(best_line);
    assert!(page.status().starts_with("Master wins"));
    page.press(&["review", "all-lines"]);
    page.wait("$('[data-judged=\"24\"]') && navigator.serviceWorker.controller");
}

/// The verdicts are not stored, so the search itself must be there.
fn reload_the_review(page: &Page) {
    // Firefox's driver would reload past every cache, as Shift does.
    page.eval("void (window.isOld = true, setTimeout(() => location.reload()))");
    let is_new = json!({ "script": "return !window.isOld", "args": [] });
    until("the new page", || {
        page.try_post("execute/sync", is_new.clone()).ok().filter(|is_new| *is_new == true)
    });
    page.wait_for("[data-judged='24']");
    page.back();
    page.wait_for(".moments[data-cause]");
    page.back();
    page.wait_for("[data-action=again]");
}

#[test]
fn firefox_plays_master_reviews_the_game_and_reloads_offline() {
    let mut page = Firefox::visit(AGAINST_MASTER);
    play_and_review(&page);
    page.go_offline();
    reload_the_review(&page);
}

#[test]
fn chromium_plays_master_reviews_the_game_and_reloads_offline() {
    let mut page = Browser::start(PHONE, dist());
    page.load(&saves::with_settings(AGAINST_MASTER).to_json());
    play_and_review(&page);
    page.go_offline();
    reload_the_review(&page);
}

#[test]
fn two_visits_and_every_part_that_loads_later_work_on_a_host_that_redirects_the_index_or_does_not_know_wasm()
{
    let usual = Hosting::default();
    for hosting in [Hosting { redirects_index: true, ..usual }, Hosting { knows_wasm: false, ..usual }] {
        let page = Browser::on_host(PHONE, dist(), hosting);
        page.open("index.html");
        page.press(&["this-game"]);
        page.wait("$('dialog[open]') && navigator.serviceWorker.controller");
        page.load(&saves::winnable().to_json());
        page.press(&["hint"]);
        page.wait_for(".advised");
        page.go("me", &["about"]);
        page.wait_for_text(".licences", "Lucide");
        page.go("puzzles", &["daily"]);
        page.wait_for("[data-phase=yours]");
        assert!(!page.has(".notice p"));
    }
}

#[test]
fn a_browser_that_is_too_old_gets_a_sentence_on_what_to_update() {
    let page = Browser::start(PHONE, dist());
    page.inject(
        "if (location.search == '?css') CSS.supports = () => false; \
         if (location.search == '?none') delete window.WebAssembly; \
         if (location.search == '?refused') for (const way of ['compileStreaming', 'instantiate', 'instantiateStreaming']) \
             WebAssembly[way] = () => Promise.reject(new Error('refused by the policy'))",
    );
    let sentence = "document.body.innerText.includes('Update your browser')";
    for lack in ["css", "none", "refused"] {
        page.post("url", json!({ "url": format!("{}?{lack}", page.address) }));
        page.wait(sentence);
    }
    page.open("");
    assert_eq!(page.eval(sentence), false);
}

#[test]
fn without_simd_the_player_is_told_and_otherwise_a_failed_search_is_not_put_down_to_age() {
    for has_simd in [false, true] {
        let page = Browser::start(PHONE, dist());
        page.inject(&format!("window.Worker = function () {{ throw new Error('no') }}; {has_simd} || (WebAssembly.validate = () => false)"));
        page.open("?level=master&seat=b");
        page.wait_for("[data-action=play-on]");
        assert_eq!(
            page.eval("document.body.innerText.includes('too old for the stronger opponents')"),
            !has_simd
        );
    }
}

#[test]
fn with_web_share_a_result_a_game_and_the_data_go_to_the_share_sheet() {
    let page = Browser::with(PHONE, &saves::with_game("?opponent=human", "1x1 b1 a2 c2 b3"));
    page.inject("navigator.share = async data => { window.shared = data.text ?? await data.files[0].text(); if (window.fault) throw fault }");
    page.reload();
    let share = |actions: &[&str]| {
        page.eval("window.shared = null");
        page.press(actions);
        page.wait("shared");
        page.eval("shared").as_str().unwrap().to_owned()
    };
    assert!(share(&["share"]).contains("Player B wins, 1–0."));
    assert_eq!(share(&["this-game", "share-result"]), share(&["share"]));
    assert_eq!(
        share(&["this-game", "share-game", "share-link"]),
        format!("{}#game=1x1+b1+a2+c2+b3", page.address)
    );
    page.go("me", &["data"]);
    assert_eq!(saves::read([share(&["share-data"])]).unwrap().contents().games, 1);
    page.back_to_the_game();
    for (fault, is_told) in [("AbortError", false), ("NotAllowedError", true)] {
        page.eval(&format!("void (window.fault = new DOMException('', '{fault}'))"));
        share(&["share"]);
        assert_eq!(page.has(".notice p"), is_told);
    }
}

#[test]
fn about_has_the_version_and_the_licences_and_import_offers_no_camera() {
    let page = Browser::with(PHONE, &saves::winnable());
    page.go("me", &["about", "licences"]);
    page.wait_for_text("[data-figure=version]", env!("CARGO_PKG_VERSION"));
    for name in ["SIL OPEN FONT LICENSE", "Lucide", "sycamore 0.", "tauri 2."] {
        page.wait_for_text(".licences", name);
    }
    page.press(&["close", "data"]);
    page.wait_for("[name=import][accept*='.json']");
}
