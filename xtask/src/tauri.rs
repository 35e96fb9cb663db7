//! Runs Tauri's CLI.

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Result, ensure};
use semver::Version;
use serde_json::{Value, json};

use crate::setup;
use crate::shell::{Command, command, target};

/// The variables that say how to sign begin with one of these.
const SIGNING: [&str; 3] = ["ANDROID_KEY", "APPLE_", "IOS_"];

/// The CLI at the version of `package-lock.json`.
pub fn cli(words: &str) -> Result<Command> {
    setup::node_tools()?;
    let mut cli = command(&format!("npm run --silent tauri -- {words}"));
    // A workflow passes a missing secret as an empty variable, which Tauri and Gradle would try to sign with.
    for (name, _) in env::vars_os().filter(|(_, value)| value.is_empty()) {
        if SIGNING.iter().any(|start| name.to_string_lossy().starts_with(start)) {
            cli = cli.env_remove(name);
        }
    }
    Ok(cli)
}

/// The CLI, told the version: for a phone it does not read `Cargo.toml`, and would make every build 1.0.
pub fn for_phones(words: &str) -> Result<Command> {
    Ok(cli(words)?.arg("--config").arg(overlay(&phone_settings(env!("CARGO_PKG_VERSION"))?)?))
}

/// A store takes an update only if its code is higher than the last one's.
pub fn phone_settings(version: &str) -> Result<Value> {
    const PLACE: u64 = 1000;
    let Version { major, minor, patch, pre, .. } = version.parse()?;
    ensure!(
        pre.is_empty() && minor < PLACE && patch < PLACE,
        "{version} has no version code: that takes three plain numbers, the last two under {PLACE}"
    );
    let code = (major * PLACE + minor) * PLACE + patch;
    Ok(
        json!({ "version": version, "bundle": { "android": { "versionCode": code }, "iOS": { "bundleVersion": version } } }),
    )
}

/// Settings to lay over `tauri.conf.json` with `--config`: a file, as JSON does not survive Windows' quoting.
pub fn overlay(settings: &Value) -> Result<PathBuf> {
    let file = target().join("tauri.overlay.json");
    fs::create_dir_all(target())?;
    fs::write(&file, settings.to_string())?;
    Ok(file)
}
