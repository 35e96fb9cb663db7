//! Linux, Windows and macOS.

use std::fs::{self, File};
use std::io::Write;

use dots_state::library::Theme;
use tauri::{AppHandle, Manager};
use tauri_plugin_dialog::DialogExt;

use super::{Fallible, PICTURE_FILE, ask_where};

const NO_SHARE_SHEET: &str = "a desktop has no share sheet";

pub fn set_up(app: &AppHandle) -> tauri::Result<()> {
    let bring_forward = |app: &AppHandle, _arguments, _folder| {
        if let Some(window) = app.get_webview_window("main") {
            // A window manager may refuse, and there is nothing more to try then.
            let _ = window.unminimize().and_then(|()| window.show()).and_then(|()| window.set_focus());
        }
    };
    let hand_over_or_stay = || app.plugin(tauri_plugin_single_instance::init(bring_forward));
    // An instance that is ending holds its place but never answers. The failure tells that it has gone.
    hand_over_or_stay().or_else(|_| hand_over_or_stay())?;
    app.plugin(tauri_plugin_window_state::Builder::new().build())
}

/// Tells whether the player chose a place. If so, all of `json` is on the disk there.
pub fn export(app: &AppHandle, json: &str) -> Fallible<bool> {
    let Some(place) = ask_where(app) else { return Ok(false) };
    let mut file = File::create(place.into_path()?)?;
    file.write_all(json.as_bytes())?;
    file.sync_all()?;
    Ok(true)
}

/// A window's frame keeps the system's theme, like those around it.
pub fn show_theme(_: &AppHandle, _: Theme) -> Fallible<()> {
    Ok(())
}

/// A desktop has no motor.
pub fn buzz(_: &AppHandle, _strong: bool) -> Fallible<()> {
    Ok(())
}

pub fn share_text(_: &AppHandle, _text: String) -> Fallible<bool> {
    Err(NO_SHARE_SHEET.into())
}

pub fn share_picture(app: &AppHandle, png: &[u8]) -> Fallible<bool> {
    let dialog = app.dialog().file().add_filter("PNG", &["png"]).set_file_name(PICTURE_FILE);
    let Some(place) = dialog.blocking_save_file() else { return Ok(false) };
    fs::write(place.into_path()?, png)?;
    Ok(true)
}

pub fn share_file(_: &AppHandle, _json: &str) -> Fallible<bool> {
    Err(NO_SHARE_SHEET.into())
}
