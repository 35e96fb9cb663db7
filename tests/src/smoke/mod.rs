//! One short play of an installed app, the same on every platform.
//!
//! It knows the screen only as a screen reader does, by the names of what is on it, so it needs no debug build.

mod android;
mod ios;
mod linux;

use std::fs;
use std::path::Path;
use std::process::Command;

pub use android::Emulator;
pub use ios::start_in_simulator;

use crate::page::Point;
use crate::process::{Process, until};
use crate::saves;

pub trait Handset {
    /// Ends the app with no warning if it runs, and starts it.
    fn restart(&mut self);
    /// The name and the middle of each thing that is on the screen.
    fn screen(&self) -> Vec<(String, Point)>;
    fn touch(&self, point: Point);
    /// The system's own way to go back.
    fn back(&self);
    fn rotate(&self);
    /// Answers the system's dialog for saving a file, and reads that file.
    fn finish_export(&self) -> Vec<u8>;
}

const LINE: &str = "b1, horizontal line, row 1, column 1";
const DRAWN: &str = "b1, horizontal line, row 1, column 1, drawn by you";

/// From a first start, in English.
pub fn play(handset: &mut impl Handset) {
    handset.restart();
    press(handset, LINE, DRAWN);

    press(handset, "This game", "Copy game");
    handset.back();
    until("the game", || look(handset, "Copy game").is_none().then_some(()));

    let before = find(handset, "This game");
    handset.rotate();
    until("the other layout", || look(handset, "This game").filter(|&after| after != before));
    find(handset, DRAWN);

    handset.restart();
    find(handset, DRAWN);

    press(handset, "Leave the game", "Play together");
    press(handset, "Learn", "Your first game");
    press(handset, "Start", "Tap here to draw a line");
    handset.back();

    press(handset, "Me", "Your data");
    press(handset, "Your data", "Export to a file");
    press(handset, "Export to a file", "");
    let exported = saves::read(String::from_utf8(handset.finish_export())).expect("a whole export");
    assert!(saves::game(&exported).to_string().starts_with("4x4 b1"));
}

/// Starts the `program` on a game in which the computer is to move, and waits until its line is kept in the
/// data `folder`. That takes the page, a search and a save.
pub fn start(program: &mut Command, folder: &Path) {
    let save = folder.join("save.json");
    assert!(!save.exists(), "{} is somebody's save", save.display());
    let game = saves::with_settings("?seat=b&level=expert").to_json();
    fs::create_dir_all(folder).and_then(|()| fs::write(&save, game)).expect("a writable folder");
    let _app = Process::start(program);
    until("the computer's line", || {
        saves::read([fs::read_to_string(&save).ok()?]).filter(|saved| saves::game(saved).moves().len() == 1)
    });
}

fn look(handset: &impl Handset, name: &str) -> Option<Point> {
    handset.screen().into_iter().find(|(whole, _)| whole.starts_with(name)).map(|(_, point)| point)
}

fn find(handset: &impl Handset, name: &str) -> Point {
    until(name, || look(handset, name))
}

/// Touches `name` once it has come to rest, and waits for what that `leads_to`.
fn press(handset: &impl Handset, name: &str, leads_to: &str) {
    let mut last = None;
    let point = until(name, || look(handset, name).filter(|&point| last.replace(point) == Some(point)));
    handset.touch(point);
    find(handset, leads_to);
}
