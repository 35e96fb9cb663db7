//! Takes the README's two pictures in the real app, and a gallery of the browser build to look through.
//!
//! With an argument, such as `320x568-dark`, it takes only the gallery's pictures whose names start with that.

use std::{env, fs};

use dots_engine::Board;
use dots_engine::players::random_game;
use dots_engine::random::seeded;
use dots_state::library::Theme;
use end_to_end::saves::{self, SHOWPIECE, Save};
use end_to_end::{Browser, DESKTOP, Desktop, Device, PHONE, best_line};
use xtask::shell::{root, target};

const MID_CHAIN: usize = 28;

/// Four people half way through the largest board.
fn table() -> Save {
    let lines = random_game(Board::square(10), 70, 0.0, &mut seeded(1)).to_string();
    saves::with_game("?players=pppp", &lines.replacen(' ', " 4p ", 1))
}

fn main() {
    let only = env::args().nth(1);
    if only.is_none() {
        readme();
    }
    let gallery = target().join("screenshots");
    fs::create_dir_all(&gallery).expect("a writable folder");
    let touch = |width, height| Device { width, height, has_touch: true };
    let browser = Browser::start(PHONE, xtask::page::dist());
    for device in [PHONE, touch(390, 844), touch(844, 390), touch(820, 1180), DESKTOP] {
        browser.emulate(device, if device.width < 400 { 2 } else { 1 });
        for theme in [Theme::Light, Theme::Dark] {
            let name = format!("{}x{}-{theme}", device.width, device.height);
            if only.as_ref().is_none_or(|only| name.starts_with(only)) {
                scenes(&browser, theme, |scene| {
                    browser.screenshot(&gallery.join(format!("{name}-{scene}.png")))
                });
            }
        }
    }
    println!("The gallery is in {}", gallery.display());
}

fn readme() {
    let docs = root().join("docs/images");
    let app = Desktop::with(&saves::showpiece(MID_CHAIN).with("theme", "light"));
    app.wait_for(".aside");
    app.screenshot(&docs.join("game.png"));
    let app = Desktop::with(&saves::showpiece(usize::MAX).with("theme", "dark"));
    app.press(&["review", "all-lines"]);
    app.wait("$('[data-judged]') && !$('[data-busy]')");
    app.press(&["see-line"]);
    app.wait_for(".margin");
    app.screenshot(&docs.join("review.png"));
}

fn scenes(browser: &Browser, theme: Theme, take: impl Fn(&str)) {
    let load = |save: Save| browser.load(&save.with("theme", theme.to_string()).to_json());
    let shoot = |actions: &[&str], scene: &str| {
        browser.press(actions);
        browser.settle();
        take(scene);
    };
    load(saves::showpiece(0).with("welcomed", false));
    shoot(&[], "start");
    shoot(&["skill-new"], "first-game");
    load(saves::showpiece(MID_CHAIN).with("knows-cost", false));
    shoot(&[], "mid-chain");
    shoot(&["chains"], "cost");
    browser.press(&["accept-cost", "hint"]);
    browser.wait_for(".advised");
    shoot(&[], "hint");
    load(saves::showpiece(39));
    browser.click_line("a4");
    shoot(&[], "end");
    browser.press(&["review"]);
    browser.wait_for(".moments[data-cause]");
    shoot(&[], "moments");
    browser.press(&["all-lines"]);
    browser.wait_for("[data-action=see-line]");
    shoot(&[], "story");
    shoot(&["see-line"], "review");
    shoot(&["share-position"], "share");
    shoot(&["close", "set-up"], "set-up");
    load(saves::winnable());
    browser.play_by_clicks(best_line);
    shoot(&[], "win");
    browser.press(&["again"]);
    browser.click_line("b1");
    shoot(&["this-game"], "this-game");
    shoot(&["close", "home"], "play");
    shoot(&["journey"], "journey");
    shoot(&["play-stop"], "stop");
    browser.go("play", &[]);
    shoot(&["by-link"], "invite");
    browser.press(&["new-link-game"]);
    browser.click_line(best_line(&browser.position()));
    shoot(&[], "send");
    browser.go("play", &[]);
    shoot(&["people", "add-person", "done"], "person");
    shoot(&["done"], "people");
    shoot(&["close", "together"], "new-game");
    browser.choose("head-start", "B");
    shoot(&["more"], "more");
    for (place, sheets) in [
        ("me", &["games", "preferences", "data"][..]),
        ("puzzles", &["calendar"]),
        ("learn", &["help", "open"]),
    ] {
        browser.go(place, &[]);
        shoot(&[], place);
        for sheet in sheets {
            shoot(&[sheet], sheet);
            browser.press(&["close"]);
        }
    }
    browser.click("[data-exercise=chapter-double-deal]");
    shoot(&[], "chapter");
    browser.click("[data-exercise=lesson-double-deal]");
    shoot(&[], "lesson");
    browser.click_line("c2");
    browser.wait_for("[data-phase=yours]");
    browser.click_line("e2");
    browser.wait_for("[data-phase=wrong]");
    shoot(&[], "cause");
    load(saves::with_game("?level=juniper", &SHOWPIECE[..SHOWPIECE.len() - 3]).with_wins(2));
    browser.click_line("a4");
    shoot(&[], "rated");
    shoot(&["home", "to-me"], "rating");
    shoot(&["to-play", "new-game", "seat-b"], "opponents");
    browser.click("[data-suggested]");
    browser.press(&["more"]);
    browser.choose("clock", "3m");
    browser.press(&["start"]);
    browser.click_line("b1");
    shoot(&[], "clock");
    shoot(&["this-game", "resign"], "resign");
    load(table());
    shoot(&[], "table");
}
