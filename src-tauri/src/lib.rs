//! The app: one window, and the commands through which its page searches, saves and copies.

mod commands;
mod search;
pub mod storage;

use tauri::{Builder, Manager, Wry};

#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    let app = platform_plugins(Builder::default())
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
            commands::load,
            commands::save,
            commands::erase,
            commands::copy,
            commands::export,
            commands::buzz,
        ]);
    if let Err(cause) = app.run(tauri::generate_context!()) {
        eprintln!("Dots and Boxes could not start: {cause}");
        std::process::exit(1);
    }
}

#[cfg(desktop)]
fn platform_plugins(builder: Builder<Wry>) -> Builder<Wry> {
    let bring_forward = |app: &tauri::AppHandle, _arguments, _folder| {
        if let Some(window) = app.get_webview_window("main") {
            // A window manager may refuse, and there is nothing more to try then.
            let _ = window.unminimize().and_then(|()| window.show()).and_then(|()| window.set_focus());
        }
    };
    builder
        .plugin(tauri_plugin_single_instance::init(bring_forward))
        .plugin(tauri_plugin_window_state::Builder::new().build())
}

#[cfg(mobile)]
fn platform_plugins(builder: Builder<Wry>) -> Builder<Wry> {
    builder.plugin(tauri_plugin_haptics::init())
}
