use tauri_build::{AppManifest, Attributes};

/// Only commands listed here are checked against `capabilities/`.
const COMMANDS: &[&str] = &[
    "think",
    "cancel",
    "open",
    "keep",
    "erase",
    "copy",
    "export",
    "share_text",
    "share_file",
    "share_picture",
    "show_theme",
    "buzz",
];

fn main() {
    let attributes = Attributes::new().app_manifest(AppManifest::new().commands(COMMANDS));
    tauri_build::try_build(attributes).expect("Tauri's configuration is valid");
}
