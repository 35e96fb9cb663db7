//! iOS.

use std::fs;

use dots_state::library::Theme;
use objc2::msg_send;
use objc2::runtime::AnyObject;
use tauri::{AppHandle, Manager, RunEvent, WebviewWindowBuilder};

use super::{DATA_FILE, Fallible, ask_where, phone};

/// UIKit's `UIScrollViewContentInsetAdjustmentNever`.
const NEVER_INSET: isize = 2;

pub fn set_up(app: &AppHandle) -> tauri::Result<()> {
    phone::add_plugins(app)
}

/// iOS may take the scene of an app that is out of sight, and the window with it. It then asks for a new one.
pub fn follow_scenes(app: &AppHandle, event: RunEvent) {
    match event {
        RunEvent::ExitRequested { code: None, api, .. } => api.prevent_exit(),
        RunEvent::SceneRequested { .. } if app.webview_windows().is_empty() => {
            for window in &app.config().app.windows {
                if let Err(cause) =
                    WebviewWindowBuilder::from_config(app, window).and_then(WebviewWindowBuilder::build)
                {
                    eprintln!("the window could not be opened again: {cause}");
                }
            }
        }
        _ => {}
    }
}

/// Tells whether the player chose a place. The dialog copies a file of this name from Documents to there, at once,
/// and makes an empty one if there is none.
pub fn export(app: &AppHandle, json: &str) -> Fallible<bool> {
    let source = app.path().document_dir()?.join(DATA_FILE);
    fs::write(&source, json)?;
    let place = ask_where(app);
    fs::remove_file(source)?;
    Ok(place.is_some())
}

/// On the status bar and in the system's sheets. The page asks as it starts, so this is also when the web view is told
/// to leave the safe area to it.
#[expect(unsafe_code, reason = "Tauri hands out UIKit's objects only as pointers")]
pub fn show_theme(app: &AppHandle, theme: Theme) -> Fallible<()> {
    // UIKit's `UIUserInterfaceStyle`.
    let style: isize = match theme {
        Theme::System => 0,
        Theme::Light => 1,
        Theme::Dark => 2,
    };
    Ok(phone::window(app)?.with_webview(move |webview| {
        let controller = webview.view_controller().cast::<AnyObject>();
        let view = webview.inner().cast::<AnyObject>();
        // SAFETY: this runs on the main thread, with a live UIViewController and a live WKWebView, which have had
        // these properties, of these types, since iOS 13.
        unsafe {
            let () = msg_send![controller, setOverrideUserInterfaceStyle: style];
            let scroll_view: *mut AnyObject = msg_send![view, scrollView];
            let () = msg_send![scroll_view, setContentInsetAdjustmentBehavior: NEVER_INSET];
        }
    })?)
}
