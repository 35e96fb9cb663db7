//! The window on Linux. Its input is the X server's own, and a turn of the device is a change of shape.

use std::fs;

use super::Handset;
use crate::desktop::Desktop;
use crate::page::Point;
use crate::process::until;

const NAMES: &str = "[...($('dialog[open]') ?? document).querySelectorAll('button, [aria-label], h1, h2, h3, [role=status] p')]\
    .map(each => (box => [each.getAttribute('aria-label') ?? each.textContent, [box.x + box.width / 2, box.y + box.height / 2]])(each.getBoundingClientRect()))";

impl Handset for Desktop {
    fn restart(&mut self) {
        self.launch();
    }

    fn screen(&self) -> Vec<(String, Point)> {
        self.settle();
        serde_json::from_value(self.eval(NAMES)).expect("names")
    }

    fn touch(&self, [x, y]: Point) {
        let window = self.window("Dots and Boxes");
        self.xdotool(&format!("mousemove --window {window} {x:.0} {y:.0} click 1")).expect("a click");
    }

    /// What Android's Back sends.
    fn back(&self) {
        assert_eq!(self.eval("document.dispatchEvent(new Event('back', { cancelable: true }))"), false);
    }

    fn rotate(&self) {
        self.xdotool(&format!("windowsize {} 420 720", self.window("Dots and Boxes"))).expect("a new size");
    }

    fn finish_export(&self) -> Vec<u8> {
        let file = self.home().join("export.json");
        self.save_as(&file);
        until("the app to say so", || self.has(".notice p").then_some(()));
        fs::read(file).expect("the export")
    }
}
