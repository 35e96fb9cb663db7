//! The app: one window, and the commands through which its page searches, saves and copies.

mod commands;
pub mod disk;
mod links;
mod platform;
mod search;

use tauri::{App, Builder, Manager};

#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    match build() {
        #[cfg(target_os = "ios")]
        Ok(app) => app.run(platform::follow_scenes),
        #[cfg(not(target_os = "ios"))]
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
        .plugin(tauri_plugin_deep_link::init())
        .plugin(tauri_plugin_dialog::init())
        .append_invoke_initialization_script(format!("window.HAS_SHARE_SHEET = {};", cfg!(mobile)))
        .manage(search::Searches::default())
        .manage(links::Links::default())
        .setup(|app| {
            app.manage(disk::Disk::new(app.handle().clone(), app.path().app_data_dir()?));
            links::follow(app.handle());
            Ok(())
        })
        .invoke_handler(tauri::generate_handler![
            commands::think,
            commands::cancel,
            commands::restart,
            commands::read,
            commands::write_save,
            commands::pages,
            commands::add_pages,
            commands::set_aside,
            commands::erase,
            commands::take_link,
            commands::copy,
            commands::export,
            commands::share_text,
            commands::share_file,
            commands::share_picture,
            commands::show_theme,
            commands::buzz,
        ])
        .build(tauri::generate_context!())?;
    platform::set_up(app.handle())?;
    Ok(app)
}
