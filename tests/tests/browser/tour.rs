use std::fs;

use end_to_end::{Browser, action, best_line, saves};

/// As long and as wide as a name can be.
pub const WIDE_NAME: &str = "WWWWWWWWWWWWWWWWWWWW";
/// The one stop that a reload does not return to, since its file is then gone.
pub const WHO_IS_WHO: &str = "who is who";

/// From a winnable game, visits every screen and sheet, calling `check` on each. It ends in a lesson.
pub fn tour(page: &Browser, check: impl Fn(&str)) {
    let visit = |stops: &[&[&str]]| {
        for actions in stops {
            page.press(actions);
            check(&actions.join(" "));
        }
    };
    check("game");
    page.press(&["chains", "hint"]);
    page.wait_for(".advised");
    check("hint");
    page.play_until(6, best_line, |line| page.click_line(line));
    check("captures");
    visit(&[&["this-game"], &["resign"], &["keep-playing", "restart"], &["home"], &["games"]]);
    page.press(&["unfinished-game"]);
    page.play_by_clicks(best_line);
    check("result");
    page.press(&["review"]);
    page.wait_for(".moments[data-cause]");
    check("moments");
    page.press(&["all-lines", "turning-point"]);
    page.wait_for(".margin");
    check("review");
    visit(&[&["more"], &["play-from-here"], &["close", "share-position"], &["close", "set-up"]]);

    page.go("play", &[]);
    visit(&[&["by-link"], &["new-link-game"]]);
    page.click_line(page.position().safe_lines().next().unwrap());
    page.wait_for("[name=link-name]");
    check("invitation");
    visit(&[&["show-code"], &["scanned"], &["this-game"], &["resign"], &["give-up"]]);
    page.go("play", &[]);
    visit(&[&["journey"], &["play-stop"]]);
    page.go("play", &["people", "add-person", "done"]);
    page.fill("[name=name]", WIDE_NAME);
    check("person");
    visit(&[&["done"]]);
    page.press(&["close", "together", "more"]);
    page.choose("size", "other");
    page.choose("head-start", "B");
    page.wait_for(".stepper");
    check("new game");
    visit(&[&["shapes"], &["draw-shape"], &["analyse"], &["seat-b"], &["up", "add-player"]]);

    page.go("me", &[]);
    check("me");
    visit(&[&["preferences"], &["close", "about"], &["close", "data"], &["erase"]]);
    page.press(&["up"]);
    let file = page.folder.path().join("visitors.json");
    fs::write(&file, saves::VERSION_1).unwrap();
    page.fill("[name=import]", file.to_str().unwrap());
    page.wait_for("[data-action=import-now]");
    check(WHO_IS_WHO);

    visit(&[&["close", "to-puzzles"], &["calendar"]]);
    page.press(&["close", "my-mistakes"]);
    // The sheet changes its height when the search ends.
    page.wait_for("[data-figure=mistakes]:not([data-busy])");
    check("my-mistakes");
    visit(&[
        &["close", "daily"],
        &["back", "stream"],
        &["nudge"],
        &["back", "daily-five"],
        &["back", "sprint"],
    ]);

    visit(&[&["back", "to-learn"]]);
    page.press(&["print-puzzles"]);
    page.wait_for(&action("print"));
    check("print");
    visit(&[&["back", "help"], &["close", "glossary"], &["close", "open"]]);
    let open = |id: &str, shown: &str| {
        page.click(&format!("[data-exercise={id}]"));
        page.wait_for(shown);
        check(id);
    };
    page.press(&["close"]);
    open("first-game", ".first-game");
    page.press(&["back"]);
    open("chapter-price", "dialog[open]");
    open("lesson-chain-of-two", ".exercise");
    page.click_line("b1");
    page.wait_for("[data-phase=wrong]");
    check("cause");
    visit(&[&["retry"]]);
}
