//! Takes the README's two pictures in the real app, and a gallery of the browser build to look through.

use std::fs;

use dots_engine::Board;
use dots_engine::random::{self, seeded};
use dots_engine::session::{Saved, Theme};
use end_to_end::{Browser, DESKTOP, Desktop, Device, PHONE, saves};
use xtask::shell::{root, target};

const GAME: &str = "4x4 d7 b5 h7 d1 e4 f5 i2 b3 h5 d3 a6 h3 b1 f1 i8 c8 f7 a8 f9 h1 g2 b7 c6 b9 g4 f3 i4 e2 a2 c2 e8 d9 h9 g8 g6 e6 i6 d5 c4 a4";

/// The game after its first `moves` lines, with the person to move in it.
fn stage(moves: usize, theme: Theme) -> Saved {
    let record: Vec<&str> = GAME.split(' ').take(moves.saturating_add(1)).collect();
    let mut saved = saves::with_game("?level=hard", &record.join(" "));
    saved.preferences.theme = theme;
    saved
}

/// Four people half way through the largest board.
fn table(theme: Theme) -> Saved {
    let lines = random::game(Board::square(10), 70, 0.0, &mut seeded(1)).to_string();
    let mut saved = saves::with_game("?players=pppp", &lines.replacen(' ', " 4p ", 1));
    saved.preferences.theme = theme;
    saved
}

const MID_CHAIN: usize = 28;

fn main() {
    let (docs, gallery) = (root().join("docs/images"), target().join("screenshots"));
    [&docs, &gallery].into_iter().try_for_each(fs::create_dir_all).expect("writable folders");

    Desktop::with(&stage(MID_CHAIN, Theme::Light)).screenshot(&docs.join("game.png"));
    let app = Desktop::with(&stage(usize::MAX, Theme::Dark));
    app.press(&["review"]);
    app.wait("$('[data-judged]') && !$('[data-busy]')");
    app.press(&["turning-point"]);
    app.wait_for(".margin");
    app.screenshot(&docs.join("review.png"));

    let touch = |width, height| Device { width, height, has_touch: true };
    let browser = Browser::start(PHONE, xtask::page::dist());
    for device in [PHONE, touch(390, 844), touch(844, 390), touch(820, 1180), DESKTOP] {
        browser.emulate(device, if device.width < 400 { 2 } else { 1 });
        for theme in [Theme::Light, Theme::Dark] {
            let shoot = |scene: &str| {
                browser.screenshot(
                    &gallery.join(format!("{}x{}-{theme}-{scene}.png", device.width, device.height)),
                )
            };
            for (scene, moves) in [("start", 0), ("mid-chain", MID_CHAIN), ("end", usize::MAX)] {
                browser.load(&stage(moves, theme).to_json());
                shoot(scene);
            }
            browser.press(&["review", "turning-point"]);
            browser.wait_for(".margin");
            shoot("review");
            browser.press(&["back", "settings"]);
            shoot("settings");
            browser.press(&["close", "learn"]);
            shoot("learn");
            browser.click("[data-exercise=lesson-double-deal]");
            shoot("lesson");
            browser.load(&table(theme).to_json());
            shoot("table");
        }
    }
    println!("The gallery is in {}", gallery.display());
}
