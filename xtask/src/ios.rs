//! Generates the Xcode project, which only a Mac can do, fits it and builds the IPA.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

use crate::shell::{command, installed, root, target, variable};
use crate::{icons, setup, tauri};

pub fn build(export_method: &str) -> Result<()> {
    prepare("aarch64-apple-ios")?;
    if variable("APPLE_DEVELOPMENT_TEAM").is_some() {
        return Ok(tauri::for_phones("ios build --ci")?.args(["--export-method", export_method]).run()?);
    }
    eprintln!("APPLE_DEVELOPMENT_TEAM is not set, so the IPA is left unsigned.");
    Ok(tauri::for_phones("ios build --ci --no-sign")?.run()?)
}

pub fn build_for_simulator() -> Result<()> {
    prepare("aarch64-apple-ios-sim")?;
    Ok(tauri::for_phones("ios build --ci --no-sign --target aarch64-sim")?.run()?)
}

fn prepare(triple: &str) -> Result<()> {
    let missing = missing_tools();
    ensure!(missing.is_empty(), "an iOS build needs:\n  - {}", missing.join("\n  - "));
    setup::rust_targets(triple)?;
    // With Xcode 27, the build of the Swift plugins needs them.
    command("rustup component add llvm-tools").run()?;
    let project = root().join("src-tauri/gen/apple");
    if !project.join("project.yml").exists() {
        tauri::for_phones("ios init --ci --skip-targets-install")?.run()?;
    }
    fit(&project)
}

fn missing_tools() -> Vec<&'static str> {
    let needs = [
        (cfg!(target_os = "macos"), "a Mac"),
        (
            command("xcrun --sdk iphoneos --show-sdk-path").ignore_stderr().read().is_ok(),
            "Xcode with its iOS platform, chosen with `xcode-select --switch`",
        ),
        (installed("xcodegen"), "XcodeGen: `brew install xcodegen`"),
        (installed("pod"), "CocoaPods: `brew install cocoapods`"),
    ];
    needs.into_iter().filter(|(met, _)| !met).map(|(_, need)| need).collect()
}

/// Adds what Tauri's template lacks: the icon and the privacy manifest.
fn fit(project: &Path) -> Result<()> {
    let set = project.join("Assets.xcassets/AppIcon.appiconset");
    icons::generate_for_ios(&set)?;
    // The App Store refuses an icon with an alpha channel, and a JPEG has none.
    let (icon, opaque) = (set.join("AppIcon-512@2x.png"), target().join("icons/opaque.jpg"));
    command("sips -s format jpeg -s formatOptions best").arg(&icon).arg("--out").arg(&opaque).run()?;
    command("sips -s format png").arg(&opaque).arg("--out").arg(&icon).run()?;
    // XcodeGen copies what it cannot compile from `Sources` to the app's root, where Apple looks for this.
    fs::copy(
        root().join("src-tauri/ios/PrivacyInfo.xcprivacy"),
        project.join("Sources/PrivacyInfo.xcprivacy"),
    )?;
    Ok(command("xcodegen generate --spec").arg(project.join("project.yml")).run()?)
}
