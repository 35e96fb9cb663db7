use end_to_end::{Browser, best_line};

/// From a winnable game, visits every screen and sheet, calling `check` on each. It ends in a lesson.
pub fn tour(page: &Browser, check: impl Fn(&str)) {
    let visit = |actions: &[&str]| {
        page.press(actions);
        check(&actions.join(" "));
    };
    check("game");
    page.press(&["chains", "hint"]);
    page.wait_for(".advised");
    check("hint");
    page.play_until(6, best_line, |line| page.click_line(line));
    check("captures");
    visit(&["restart"]);
    visit(&["menu", "games"]);
    page.press(&["unfinished-game"]);
    page.play_by_clicks(best_line);
    check("result");
    page.press(&["review", "turning-point"]);
    page.wait_for(".margin");
    check("review");
    let sheets: &[&[&str]] = &[
        &["more"],
        &["play-from-here"],
        &["close", "share-position"],
        &["close", "set-up"],
        &["back", "back", "menu", "by-link"],
        &["new-link-game"],
        &["analyse"],
        &["back", "back", "close", "settings"],
        &["more"],
        &["close", "menu"],
        &["opponents"],
        &["up", "help"],
        &["up", "about"],
        &["up", "preferences"],
        &["up", "open"],
        &["up", "data"],
        &["erase"],
        &["close", "learn"],
        &["progress"],
        &["up", "calendar"],
        &["up", "glossary"],
        &["up", "my-mistakes"],
        &["up", "daily"],
        &["back", "puzzles"],
    ];
    sheets.iter().copied().for_each(visit);
    let open = |id: &str| {
        page.click(&format!("dialog [data-exercise={id}]"));
        page.wait(&format!("!$('dialog [data-exercise={id}]')"));
        check(id);
    };
    open("stream");
    visit(&["nudge"]);
    page.press(&["back", "up"]);
    open("first-game");
    page.press(&["back"]);
    open("chapter-price");
    open("lesson-chain-of-two");
    page.click_line("b1");
    page.wait_for("[data-phase=wrong]");
    check("cause");
    visit(&["retry"]);
}
