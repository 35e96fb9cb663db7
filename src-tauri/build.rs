use tauri_build::{AppManifest, Attributes};

/// Only commands listed here are checked against `capabilities/`.
const COMMANDS: &[&str] = &[
    "think",
    "cancel",
    "restart",
    "read",
    "write_save",
    "pages",
    "add_pages",
    "set_aside",
    "erase",
    "take_link",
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
