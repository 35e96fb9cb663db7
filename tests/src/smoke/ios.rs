//! A booted iOS simulator. No tool sees into its web view, so the app is only started, as on a desktop.

use std::path::Path;
use std::process::Command;

use xtask::shell::command;

use super::start;

const APP: &str = "org.dotsandboxes.game";

/// `id` is its UDID.
pub fn start_in_simulator(id: &str, app: &Path) {
    command(&format!("xcrun simctl install {id}")).arg(app).run().expect("an installed app");
    let home =
        command(&format!("xcrun simctl get_app_container {id} {APP} data")).read().expect("the app's folder");
    let mut launch = Command::from(command(&format!("xcrun simctl launch --console {id} {APP}")));
    start(&mut launch, &Path::new(&home).join("Library/Application Support").join(APP));
}
