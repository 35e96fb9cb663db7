//! Links that the system hands to the app. The latest waits here until the page takes it.

use std::sync::Mutex;

use tauri::{AppHandle, Manager, Url};
use tauri_plugin_deep_link::DeepLinkExt;

#[derive(Default)]
pub struct Links(Mutex<Option<Url>>);

impl Links {
    pub fn take(&self) -> Option<String> {
        self.0.lock().ok()?.take().map(String::from)
    }
}

pub fn follow(app: &AppHandle) {
    // A package names the scheme as it is installed. An AppImage is never installed, and plays as well without.
    #[cfg(target_os = "linux")]
    if app.env().appimage.is_some() {
        let _ = app.deep_link().register_all();
    }
    hold(app, app.deep_link().get_current().ok().flatten().unwrap_or_default());
    let handle = app.clone();
    app.deep_link().on_open_url(move |event| hold(&handle, event.urls()));
}

fn hold(app: &AppHandle, mut links: Vec<Url>) {
    if let (Some(link), Ok(mut held)) = (links.pop(), app.state::<Links>().0.lock()) {
        *held = Some(link);
    }
    // A page that is still loading hears nothing, and asks once it is up.
    let _ = app.get_webview_window("main").map(|window| window.eval("dispatchEvent(new Event('link'))"));
}
