//! Checks the app for other systems, as far as that needs none of their SDKs.

use anyhow::Result;

use crate::android;
use crate::setup::{self, Need, Toolchain};

const OTHER_TARGETS: &str = "aarch64-apple-ios aarch64-apple-darwin x86_64-pc-windows-msvc";

/// The Kotlin that is ours; the rest is Tauri's template.
const KOTLIN: &str = "src-tauri/gen/android/app/src/main/java/org/dotsandboxes/game/*.kt \
    src-tauri/gen/android/app/build.gradle.kts";

pub fn check() -> Result<()> {
    // It compiles the icon and version that a Windows program carries.
    setup::system(&[Need::Program { package: "llvm", name: "llvm-rc" }])?;
    for triple in [android::TARGETS, OTHER_TARGETS].into_iter().flat_map(str::split_whitespace) {
        let check =
            format!("check --locked --ignore-rust-version --package dots-and-boxes --lib --target {triple}");
        let mut cargo = Toolchain::for_target(triple)?.cargo(&check)?;
        if triple.contains("apple") {
            // Tells build scripts to leave out their Swift and Objective-C, which need Xcode.
            cargo = cargo.env("DOCS_RS", "1");
        }
        cargo.run()?;
    }
    Ok(setup::ktlint()?.args(KOTLIN.split_whitespace()).run()?)
}
