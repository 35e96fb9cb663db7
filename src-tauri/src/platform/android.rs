//! Android, through `DevicePlugin.kt`.

use dots_state::library::Theme;
use serde_json::{Value, json};
use tauri::plugin::{Builder, PluginHandle};
use tauri::{AppHandle, Manager, Wry};

use super::{Fallible, ask_where, phone};

struct Device(PluginHandle<Wry>);

pub fn set_up(app: &AppHandle) -> tauri::Result<()> {
    phone::add_plugins(app)?;
    let device = Builder::<Wry>::new("device").setup(|app, api| {
        app.manage(Device(api.register_android_plugin("org.dotsandboxes.game", "DevicePlugin")?));
        Ok(())
    });
    app.plugin(device.build())
}

/// Tells whether the player chose a place. If so, its provider has taken all of `json`.
pub fn export(app: &AppHandle, json: &str) -> Fallible<bool> {
    let Some(place) = ask_where(app) else { return Ok(false) };
    call(app, "write", json!({ "uri": place.to_string(), "text": json }))?;
    Ok(true)
}

/// On the system's bars.
pub fn show_theme(app: &AppHandle, theme: Theme) -> Fallible<()> {
    call(app, "showTheme", json!({ "theme": theme })).map(drop)
}

/// Android reports most shares as cancelled, since few apps answer. One that has filled the screen meanwhile was chosen.
pub fn share_text(app: &AppHandle, text: String) -> Fallible<bool> {
    let before = call(app, "timesCovered", json!({}))?;
    Ok(phone::share_text(app, text)? || call(app, "timesCovered", json!({}))? != before)
}

fn call(app: &AppHandle, command: &str, arguments: Value) -> Fallible<Value> {
    Ok(app.state::<Device>().0.run_mobile_plugin(command, arguments)?)
}
