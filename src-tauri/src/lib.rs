//! The app: one window, and the commands through which its page searches, saves and copies.

mod commands;
mod disk;
mod released;
mod search;
pub mod storage;

use tauri::{App, AppHandle, Builder, Manager};

#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    match build() {
        Ok(app) => app.run(|_, _| {}),
        Err(cause) => {
            eprintln!("Dots and Boxes could not start: {cause}");
            std::process::exit(1);
        }
    }
}

fn build() -> tauri::Result<App> {
    let app = Builder::default()
        .plugin(tauri_plugin_store::Builder::new().build())
        .plugin(tauri_plugin_clipboard_manager::init())
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_fs::init())
        .manage(search::Searches::default())
        .setup(|app| {
            app.manage(storage::Storage::new(app.handle().clone(), app.path().app_data_dir()?));
            Ok(())
        })
        .invoke_handler(tauri::generate_handler![
            commands::think,
            commands::cancel,
            commands::open,
            commands::keep,
            commands::load,
            commands::save,
            commands::erase,
            commands::copy,
            commands::export,
            commands::buzz,
        ])
        .build(tauri::generate_context!())?;
    add_platform_plugins(app.handle())?;
    Ok(app)
}

#[cfg(desktop)]
fn add_platform_plugins(app: &AppHandle) -> tauri::Result<()> {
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

#[cfg(mobile)]
fn add_platform_plugins(app: &AppHandle) -> tauri::Result<()> {
    app.plugin(tauri_plugin_haptics::init())
}
