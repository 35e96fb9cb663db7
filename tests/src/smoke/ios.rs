//! A booted iOS simulator, through `simctl`, and `idb` for its screen.

use std::fs;
use std::path::Path;

use serde_json::Value;
use xtask::shell::command;

use super::{Handset, find, look};
use crate::page::Point;
use crate::process::until;

const APP: &str = "org.dotsandboxes.game";

pub struct Simulator {
    /// Its UDID.
    id: String,
}

impl Simulator {
    pub fn install(id: String, app: &Path) -> Self {
        command(&format!("xcrun simctl install {id}")).arg(app).run().expect("an installed app");
        Self { id }
    }

    fn turn_to(&self, orientation: &str) {
        let menu = format!(
            r#"tell application "System Events" to tell process "Simulator" to click menu item "{orientation}" of menu "Orientation" of menu item "Orientation" of menu "Device" of menu bar 1"#
        );
        command("osascript -e").arg(menu).run().expect("the Simulator's menu");
    }
}

impl Handset for Simulator {
    fn restart(&mut self) {
        self.turn_to("Portrait");
        command(&format!("xcrun simctl launch --terminate-running-process {} {APP}", self.id))
            .run()
            .expect("a start");
    }

    fn screen(&self) -> Vec<(String, Point)> {
        let json = command(&format!("idb ui describe-all --udid {}", self.id))
            .ignore_stderr()
            .read()
            .unwrap_or_default();
        let named = |element: &Value| {
            let [x, y, width, height] =
                ["x", "y", "width", "height"].map(|key| element["frame"][key].as_f64());
            Some((element["AXLabel"].as_str()?.to_owned(), [x? + width? / 2.0, y? + height? / 2.0]))
        };
        serde_json::from_str::<Vec<Value>>(&json).unwrap_or_default().iter().filter_map(named).collect()
    }

    fn touch(&self, [x, y]: Point) {
        command(&format!("idb ui tap --udid {} {x:.0} {y:.0}", self.id)).run().expect("a tap");
    }

    /// An iPhone has no Back of its own.
    fn back(&self) {
        self.touch(until("a way back", || look(self, "Back").or_else(|| look(self, "Close"))));
    }

    fn rotate(&self) {
        self.turn_to("Landscape Left");
    }

    fn finish_export(&self) -> Vec<u8> {
        self.touch(until("the dialog", || look(self, "Save").or_else(|| look(self, "Move"))));
        find(self, "Your data");
        let files = format!(
            "xcrun simctl get_app_container {} com.apple.DocumentsApp group.com.apple.FileProvider.LocalStorage",
            self.id
        );
        let file = Path::new(&command(&files).read().expect("the Files app's folder"))
            .join("File Provider Storage/dots-and-boxes.json");
        until("the export", || fs::read(&file).ok())
    }
}
