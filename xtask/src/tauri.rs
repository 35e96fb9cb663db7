//! Runs Tauri's CLI.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use anyhow::Result;
use serde_json::Value;

use crate::setup;
use crate::shell::{command, target};

/// The variables that say how to sign begin with one of these.
const SIGNING: [&str; 3] = ["ANDROID_KEY", "APPLE_", "IOS_"];

/// The CLI at the version of `package-lock.json`.
pub fn cli(words: &str) -> Result<Command> {
    setup::node_tools()?;
    let mut cli = command(&format!("npm run --silent tauri -- {words}"));
    // A workflow passes a missing secret as an empty variable, which Tauri and Gradle would try to sign with.
    for (name, _) in env::vars_os().filter(|(_, value)| value.is_empty()) {
        if SIGNING.iter().any(|start| name.to_string_lossy().starts_with(start)) {
            cli.env_remove(name);
        }
    }
    Ok(cli)
}

/// Settings to lay over `tauri.conf.json` with `--config`: a file, as JSON does not survive Windows' quoting.
pub fn overlay(settings: &Value) -> Result<PathBuf> {
    let file = target().join("tauri.overlay.json");
    fs::create_dir_all(target())?;
    fs::write(&file, settings.to_string())?;
    Ok(file)
}
