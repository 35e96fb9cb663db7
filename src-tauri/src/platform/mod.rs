//! What differs between a desktop, Android and iOS. Each has the same functions, any of which may block.

#[cfg(target_os = "android")]
mod android;
#[cfg(desktop)]
mod desktop;
#[cfg(target_os = "ios")]
mod ios;
#[cfg(mobile)]
mod phone;

#[cfg(target_os = "android")]
pub use android::{export, set_up, share_text, show_theme};
#[cfg(desktop)]
pub use desktop::{buzz, export, set_up, share_file, share_picture, share_text, show_theme};
#[cfg(target_os = "ios")]
pub use ios::{export, follow_scenes, set_up, show_theme};
#[cfg(target_os = "ios")]
pub use phone::share_text;
#[cfg(mobile)]
pub use phone::{buzz, share_file, share_picture};
use tauri::AppHandle;
use tauri_plugin_dialog::{DialogExt, FilePath};

pub type Fallible<T> = Result<T, Box<dyn std::error::Error>>;

const DATA_FILE: &str = "dots-and-boxes.json";
const PICTURE_FILE: &str = "dots-and-boxes.png";

fn ask_where(app: &AppHandle) -> Option<FilePath> {
    app.dialog().file().add_filter("JSON", &["json"]).set_file_name(DATA_FILE).blocking_save_file()
}
