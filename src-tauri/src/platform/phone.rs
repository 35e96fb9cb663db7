//! What Android and iOS have in common.

use std::{env, fs};

use tauri::{AppHandle, Manager, Url, WebviewWindow};
use tauri_plugin_haptics::{HapticsExt, ImpactFeedbackStyle};
use tauri_plugin_sharekit::{ShareExt, ShareFileOptions, ShareTextOptions};

use super::{DATA_FILE, Fallible, PICTURE_FILE};

pub fn add_plugins(app: &AppHandle) -> tauri::Result<()> {
    app.plugin(tauri_plugin_haptics::init())?;
    app.plugin(tauri_plugin_sharekit::init())
}

pub fn buzz(app: &AppHandle, strong: bool) -> Fallible<()> {
    let style = if strong { ImpactFeedbackStyle::Medium } else { ImpactFeedbackStyle::Light };
    Ok(app.haptics().impact_feedback(style)?)
}

pub fn share_text(app: &AppHandle, text: String) -> Fallible<bool> {
    unless_cancelled(app.share().share_text(window(app)?, text, ShareTextOptions::default()))
}

pub fn share_file(app: &AppHandle, json: &str) -> Fallible<bool> {
    share_bytes(app, json.as_bytes(), DATA_FILE, "application/json")
}

pub fn share_picture(app: &AppHandle, png: &[u8]) -> Fallible<bool> {
    share_bytes(app, png, PICTURE_FILE, "image/png")
}

fn share_bytes(app: &AppHandle, bytes: &[u8], name: &str, media_type: &str) -> Fallible<bool> {
    // The plugin shares a copy. On iOS it makes that in the temporary folder, but keeps a stale one that is there.
    // On Android it makes it in the cache's root, and would empty a file that it copied onto itself.
    let folder =
        if cfg!(target_os = "ios") { env::temp_dir() } else { app.path().app_cache_dir()?.join("shared") };
    fs::create_dir_all(&folder)?;
    fs::write(folder.join(name), bytes)?;
    let address = Url::from_file_path(folder.join(name)).map_err(|()| "the folder's path is not absolute")?;
    let options = ShareFileOptions { mime_type: Some(media_type.into()), ..ShareFileOptions::default() };
    unless_cancelled(app.share().share_file(window(app)?, address.into(), options))
}

pub fn window(app: &AppHandle) -> Fallible<WebviewWindow> {
    Ok(app.get_webview_window("main").ok_or("the window is gone")?)
}

/// The plugin tells a sheet that was closed from a failure only by its words.
fn unless_cancelled(shared: tauri_plugin_sharekit::Result<()>) -> Fallible<bool> {
    match shared {
        Err(cause) if !cause.to_string().contains("Share cancelled") => Err(cause.into()),
        shared => Ok(shared.is_ok()),
    }
}
