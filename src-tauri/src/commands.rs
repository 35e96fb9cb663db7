//! What the page may ask of the app. Whatever can block runs on a thread of its own.

use dots_engine::questions::AnyQuestion;
use dots_state::library::Theme;
use dots_state::storage::{File, PageName};
use serde_json::Value;
use tauri::{AppHandle, Manager, State, Wry};
use tauri_plugin_clipboard_manager::ClipboardExt;

use crate::disk::Disk;
use crate::links::Links;
use crate::platform::{self, Fallible};
use crate::search::Searches;

/// Runs `work` off the UI thread. An error or a panic reaches the page as its message.
async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Fallible<T> + Send + 'static,
) -> Result<T, String> {
    let work = || work().map_err(|cause| cause.to_string());
    tauri::async_runtime::spawn_blocking(work).await.map_err(|cause| cause.to_string())?
}

#[tauri::command]
pub async fn think(app: AppHandle, number: u32, question: AnyQuestion) -> Result<Value, String> {
    blocking(move || Ok(app.state::<Searches>().run(number, &question))).await
}

#[tauri::command]
pub fn cancel(searches: State<Searches>, number: u32) {
    searches.cancel(number);
}

/// A page says this as it starts.
#[tauri::command]
pub fn restart(searches: State<Searches>) {
    searches.restart();
}

#[tauri::command]
pub async fn read(app: AppHandle, file: File) -> Result<Option<String>, String> {
    blocking(move || Ok(app.state::<Disk<Wry>>().read(file)?)).await
}

#[tauri::command]
pub async fn write_save(app: AppHandle, json: String, keeps_previous: bool) -> Result<(), String> {
    blocking(move || Ok(app.state::<Disk<Wry>>().write_save(&json, keeps_previous)?)).await
}

#[tauri::command]
pub async fn pages(app: AppHandle) -> Result<Vec<PageName>, String> {
    blocking(move || Ok(app.state::<Disk<Wry>>().pages()?)).await
}

#[tauri::command]
pub async fn add_pages(
    app: AppHandle,
    pages: Vec<(PageName, String)>,
    replaced: Vec<File>,
) -> Result<(), String> {
    blocking(move || Ok(app.state::<Disk<Wry>>().add_pages(&pages, &replaced)?)).await
}

#[tauri::command]
pub async fn set_aside(app: AppHandle, file: File) -> Result<(), String> {
    blocking(move || Ok(app.state::<Disk<Wry>>().set_aside(file)?)).await
}

#[tauri::command]
pub async fn erase(app: AppHandle) -> Result<(), String> {
    blocking(move || Ok(app.state::<Disk<Wry>>().erase()?)).await
}

#[tauri::command]
pub fn take_link(links: State<Links>) -> Option<String> {
    links.take()
}

#[tauri::command]
pub async fn copy(app: AppHandle, text: String) -> Result<(), String> {
    blocking(move || Ok(app.clipboard().write_text(text)?)).await
}

/// Asks the player where, and writes `json` there. Tells whether they chose a place.
#[tauri::command]
pub async fn export(app: AppHandle, json: String) -> Result<bool, String> {
    blocking(move || platform::export(&app, &json)).await
}

/// Opens a phone's share sheet. Tells whether the player sent it anywhere.
#[tauri::command]
pub async fn share_text(app: AppHandle, text: String) -> Result<bool, String> {
    blocking(move || platform::share_text(&app, text)).await
}

/// Likewise, with `json` as a file.
#[tauri::command]
pub async fn share_file(app: AppHandle, json: String) -> Result<bool, String> {
    blocking(move || platform::share_file(&app, &json)).await
}

/// Likewise, with a PNG file. A desktop asks where to save it.
#[tauri::command]
pub async fn share_picture(app: AppHandle, png: Vec<u8>) -> Result<bool, String> {
    blocking(move || platform::share_picture(&app, &png)).await
}

/// Gives what surrounds the page the same theme.
#[tauri::command]
pub async fn show_theme(app: AppHandle, theme: Theme) -> Result<(), String> {
    blocking(move || platform::show_theme(&app, theme)).await
}

/// A tap from the phone's motor. Without `strong`, a light one.
#[tauri::command]
pub async fn buzz(app: AppHandle, strong: Option<bool>) -> Result<(), String> {
    blocking(move || platform::buzz(&app, strong.unwrap_or_default())).await
}
