//! A running Android emulator, through `adb`.

use std::path::Path;

use xtask::shell::command;

use super::{Handset, find};
use crate::page::Point;
use crate::process::until;

const APP: &str = "org.dotsandboxes.game";

pub struct Emulator;

fn shell(words: &str) -> String {
    command("adb shell").arg(words).read().expect("adb")
}

impl Emulator {
    pub fn install(apk: &Path) -> Self {
        command("adb install -r").arg(apk).run().expect("an installed app");
        let details = shell(&format!("dumpsys package {APP}"));
        assert!(!details.contains("android.permission.INTERNET"), "the APK asks for the network");
        assert!(
            details.contains(concat!("versionName=", env!("CARGO_PKG_VERSION"))),
            "the APK has another version"
        );
        Self
    }
}

impl Handset for Emulator {
    fn restart(&mut self) {
        shell(&format!(
            "am force-stop {APP}; settings put system user_rotation 0; am start -W -n {APP}/.MainActivity"
        ));
    }

    fn screen(&self) -> Vec<(String, Point)> {
        // It fails while the screen is changing.
        named_nodes(
            &command("adb exec-out uiautomator dump /dev/tty").ignore_stderr().read().unwrap_or_default(),
        )
    }

    fn touch(&self, [x, y]: Point) {
        shell(&format!("input tap {x:.0} {y:.0}"));
    }

    fn back(&self) {
        shell("input keyevent KEYCODE_BACK");
    }

    fn rotate(&self) {
        shell("settings put system accelerometer_rotation 0; settings put system user_rotation 1");
    }

    fn finish_export(&self) -> Vec<u8> {
        let is_save = |(name, _): &(String, Point)| name.eq_ignore_ascii_case("save");
        self.touch(until("the dialog", || self.screen().into_iter().find(is_save)).1);
        find(self, "Your data");
        let read =
            || command("adb shell cat /sdcard/Download/dots-and-boxes.json").ignore_stderr().read().ok();
        until("the export", || read().filter(|json| json.ends_with('}'))).into_bytes()
    }
}

/// The dump has a sentence after its XML.
fn named_nodes(dump: &str) -> Vec<(String, Point)> {
    let xml = dump.rfind('>').and_then(|end| roxmltree::Document::parse(&dump[..=end]).ok());
    let named = |node: roxmltree::Node| {
        let name = ["content-desc", "text"]
            .into_iter()
            .filter_map(|key| node.attribute(key))
            .find(|name| !name.is_empty())?;
        let corners: Vec<f64> = node
            .attribute("bounds")?
            .split(['[', ',', ']'])
            .filter_map(|number| number.parse().ok())
            .collect();
        let [left, top, right, bottom] = corners[..] else { return None };
        Some((name.to_owned(), [(left + right) / 2.0, (top + bottom) / 2.0]))
    };
    xml.iter().flat_map(|xml| xml.descendants()).filter_map(named).collect()
}

#[test]
fn a_dump_gives_the_name_and_middle_of_each_named_node() {
    let dump = r#"<?xml version='1.0'?><hierarchy><node text="" content-desc="" bounds="[0,0][9,9]">
        <node text="Menu" content-desc="" bounds="[10,20][30,60]"/></node></hierarchy>UI hierchary dumped to: /dev/tty"#;
    assert_eq!((named_nodes(dump), named_nodes("ERROR")), (vec![("Menu".into(), [20.0, 40.0])], vec![]));
}
