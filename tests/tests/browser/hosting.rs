use std::fs;

use dots_engine::Game;
use dots_engine::players::{Computer, Level, UNTIMED};
use dots_engine::questions::{AnyQuestion, Play};
use end_to_end::{Browser, DESKTOP, PHONE, best_line, saves, side_by_side};
use serde_json::json;
use strum::VariantArray;
use xtask::page::dist;

fn copy_of_the_site() -> tempfile::TempDir {
    let site = tempfile::tempdir().unwrap();
    for file in fs::read_dir(dist()).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), site.path().join(file.file_name())).unwrap();
    }
    site
}

#[test]
fn offline_after_one_visit_a_game_against_hard_is_finished_and_nothing_left_the_origin() {
    let mut page = Browser::recording(PHONE, dist());
    page.load(&saves::with_settings("?size=3x3&level=hard").to_json());
    page.wait("navigator.serviceWorker.controller");
    page.go_offline();
    page.reload();
    page.play_until(0, best_line, |line| page.tap_line(line));
    // A review has no rules to fall back on, so this shows that the search itself is there.
    page.press(&["review", "all-lines"]);
    page.wait_for("[data-judged='24']");
    let requests = page.requests();
    assert!(requests.iter().any(|address| address.ends_with("app_bg.wasm")));
    let origin = format!("{}/", page.eval("location.origin").as_str().unwrap());
    assert_eq!(
        requests.iter().find(|address| !address.starts_with(&origin) && !address.starts_with("data:")),
        None
    );
}

#[test]
fn an_open_tab_finishes_on_its_own_release_and_has_the_next_after_a_reload() {
    let site = copy_of_the_site();
    let mut page = Browser::recording(DESKTOP, site.path().into());
    page.load(&saves::with_settings("?size=3x3&level=master").with("language", "de").to_json());
    page.wait("navigator.serviceWorker.controller && (caches.match('de.ftl').then(kept => window.kept = kept), window.kept)");
    let edit = |name: &str, old: &str, new: &str| {
        let file = site.path().join(name);
        fs::write(&file, fs::read_to_string(&file).unwrap().replacen(old, new, 1)).unwrap();
    };
    edit("index.html", "<body>", "<body data-new>");
    edit("offline.js", "\"version\":\"", "\"version\":\"next-");
    edit("de.ftl", "\nreview = ", "\nreview = Neu: ");
    // The next release's worker cannot speak to this page.
    edit("search.js", "postMessage((await engine).think(event.data))", "postMessage(null)");
    page.eval("document.dispatchEvent(new Event('visibilitychange'))");
    page.wait_for_text(".notice", "Version");
    page.press(&["dismiss"]);
    assert_eq!(
        page.requests().iter().find(|address| address.ends_with(".ftl") && !address.ends_with("de.ftl")),
        None
    );

    page.go_offline();
    let asks = "new Promise(done => Object.assign(new Worker('search.js', { type: 'module' }), { onmessage: done }).postMessage('{\"best-play\":\"1x1\"}')).then(answer => answer.data != null)";
    assert_eq!(page.eval(asks), true);
    page.play_by_clicks(best_line);
    page.press(&["review", "all-lines"]);
    page.wait_for("[data-judged='24']");
    assert!(!page.has("[data-new]"));

    page.back_to_the_game();
    page.reload();
    page.wait_for_text("[data-new] [data-action=review]", "Neu: ");
    assert_eq!(page.eval(asks), false);
}

#[test]
fn the_shortcuts_and_the_privacy_policy_open() {
    let page = Browser::with(PHONE, &saves::winnable());
    let manifest: serde_json::Value =
        fs::read_to_string(dist().join("manifest.webmanifest")).unwrap().parse().unwrap();
    for (index, shown) in ["dialog[open] [data-action=start]", ".exercise"].into_iter().enumerate() {
        page.open("?");
        page.open(manifest["shortcuts"][index]["url"].as_str().unwrap().trim_start_matches("./"));
        page.wait_for(shown);
    }
    page.go("me", &["about", "privacy"]);
    page.wait_for_text("details[open]", "collects nothing about you");
    page.post("url", json!({ "url": format!("{}privacy.html", page.address) }));
    page.wait_for_text("article", "collects nothing about you");
    assert_eq!(page.eval("$$('h2[lang]').length"), 16);
}

#[test]
fn the_address_carries_the_settings_and_a_bad_value_falls_back_to_its_default() {
    let page = Browser::start(DESKTOP, dist());
    page.open("?size=5x5&opponent=computer&level=hard&seat=b");
    assert_eq!(
        (page.text("[data-action=new-game]"), page.persons_turn().undrawn().len()),
        ("5×5 · Hard".into(), 59)
    );
    page.open("?size=99x99&level=%3Cb%3E&seat=c&start=swedish&players=ccc");
    assert_eq!(page.eval("location.search"), "?size=4x4&opponent=computer&level=easy&seat=a&start=swedish");
    page.press(&["new-game", "seat-b"]);
    page.click("[data-person=guest]");
    page.press(&["start"]);
    page.wait("history.state == 0");
    assert_eq!(page.eval("location.search"), "?size=4x4&opponent=human&level=easy&seat=a&start=swedish");
}

#[test]
fn with_storage_blocked_and_no_clipboard_or_worker_it_still_plays_and_says_so() {
    let page = Browser::start(PHONE, dist());
    page.inject(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked') } }); \
         navigator.clipboard.writeText = () => Promise.reject(); window.Worker = function () { throw new Error('blocked') }",
    );
    page.open("?size=2x2&level=medium");
    assert_eq!(page.text(".notice p"), "Storage is blocked, so nothing is kept when you leave.");
    page.play_by_clicks(best_line);
    page.press(&["copy-result"]);
    page.wait_for_text("[name=copy]", &format!("{}?size=2x2", page.address));
}

#[test]
fn while_the_sheets_cannot_be_loaded_the_game_goes_on_and_a_later_press_opens_them() {
    let page = Browser::start(PHONE, dist());
    page.inject(
        "window.working = fetch; fetch = url => `${url}`.includes('later-') ? Promise.reject('cut off') : working(url); \
         const complain = console.error; console.error = error => error == 'cut off' || complain(error)",
    );
    page.open("?opponent=human");
    page.press(&["this-game"]);
    page.wait_for_text(".notice", "could not be loaded");
    page.click_line("b1");
    assert_eq!((page.drawn(), page.has("dialog[open]")), (vec!["b1".into()], false));
    page.eval("void (fetch = working)");
    page.press(&["dismiss", "this-game"]);
    page.wait_for("dialog[open] [data-action=help]");
}

#[test]
fn nothing_thinks_while_the_page_is_hidden() {
    let page = Browser::with(DESKTOP, &saves::with_settings("?size=5x5&level=master"));
    page.eval("window.asked = 0, Worker.prototype.postMessage = new Proxy(Worker.prototype.postMessage, { apply: (...call) => (asked++, Reflect.apply(...call)) })");
    let set_hidden = |is_hidden: bool| {
        page.eval(&format!(
            "Object.defineProperty(document, 'hidden', {{ value: {is_hidden}, configurable: true }}).dispatchEvent(new Event('visibilitychange'))"
        ))
    };
    set_hidden(true);
    page.click_line("b1");
    assert_eq!((page.eval("asked"), page.drawn().len()), (json!(0), 1));
    set_hidden(false);
    assert_eq!((page.persons_turn().undrawn().len(), page.eval("asked")), (58, json!(1)));
}

#[test]
fn one_seed_gives_the_same_game_natively_and_in_wasm() {
    side_by_side(0..2, compare_every_other_level);
}

fn compare_every_other_level(first: usize) {
    let page = Browser::with(DESKTOP, &saves::with_settings("?size=2x2"));
    page.eval("import('./engine.js').then(async module => { await module.default(); window.engine = new module.Engine() })");
    for &level in Level::VARIANTS.iter().filter(|&&level| level != Level::Master).skip(first).step_by(2) {
        let (mut game, seed): (Game, _) = ("5x5".parse().unwrap(), 0xfeed_face_cafe_beef);
        while let Some(native) = Computer::default().choose(&game, level, seed, UNTIMED) {
            let question = json!(AnyQuestion::from(Play { game: game.clone(), level, seed })).to_string();
            assert_eq!(
                page.eval(&format!("JSON.parse(engine.think({}))", json!(question))),
                json!(native.line),
                "{level}: {game}"
            );
            game.draw(native.line).unwrap();
        }
    }
}

#[test]
fn with_the_search_cut_short_master_says_so_and_is_retried_or_plays_on_for_no_win() {
    let site = copy_of_the_site();
    let engine = site.path().join("engine_bg.wasm");
    let whole = fs::read(&engine).unwrap();
    fs::write(&engine, &whole[..whole.len() / 2]).unwrap();
    let page = Browser::start(DESKTOP, site.path().into());
    page.load(&saves::with_game("?level=master", "1x3 b1 d1 f1 b3 d3 f3").to_json());
    page.press(&["hint"]);
    page.wait_for_text("[role=status] p", "The coach got stuck");
    assert!(page.saved().game_in_play().unwrap().can_add_win(), "a hint that was not given costs nothing");

    page.load(&saves::with_game("?level=master&seat=b", "1x3 b1 d1 f1 b3 d3 f3").to_json());
    page.wait_for_text("[role=status] p", "The computer got stuck");
    page.press(&["retry-search", "play-on"]);
    page.play_by_clicks(best_line);
    assert_eq!(
        (page.status(), page.text(".earned")),
        ("You win, 3–0!".into(), "The computer got stuck, so it does not count".into())
    );
    assert_eq!(saves::wins(&page.saved()), 0);

    page.press(&["review", "all-lines", "previous"]);
    page.wait_for_text("[role=status]", "The coach got stuck");
    fs::write(&engine, whole).unwrap();
    page.press(&["retry-search"]);
    page.wait_for("[data-judged='10']");
}
