//! Builds the APK and the AAB.

use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::{Result, bail};

use crate::shell::{command, program, variable};
use crate::{setup, tauri};

pub const TARGETS: &str =
    "aarch64-linux-android armv7-linux-androideabi i686-linux-android x86_64-linux-android";

/// The first NDK that aligns libraries for 16 KB pages.
const MIN_NDK: u32 = 28;
const MIN_JAVA: u32 = 17;

pub fn build() -> Result<()> {
    let sdk = variable("ANDROID_HOME").map(PathBuf::from).filter(|sdk| sdk.is_dir());
    let ndk = variable("NDK_HOME").map(PathBuf::from).or_else(|| newest_ndk(sdk.as_ref()?));
    let keystore = variable("ANDROID_KEYSTORE").map(path::absolute).transpose()?;
    let missing = [missing_tools(sdk.as_deref(), ndk.as_deref()), missing_keys(keystore.as_deref())].concat();
    let Some(ndk) = ndk.filter(|_| missing.is_empty()) else {
        bail!("an Android build needs:\n  - {}", missing.join("\n  - "));
    };
    setup::rust_targets(TARGETS)?;
    let mut build = tauri::for_phones("android build --ci --apk --aab")?;
    if let Some(keystore) = keystore {
        build = build.env("ANDROID_KEYSTORE", keystore);
    } else {
        eprintln!(
            "ANDROID_KEYSTORE is not set, so this machine's debug key signs the build. It is for testing: do not publish it."
        );
    }
    Ok(build.env("NDK_HOME", ndk).run()?)
}

fn missing_tools(sdk: Option<&Path>, ndk: Option<&Path>) -> Vec<String> {
    let mut missing = Vec::new();
    if java_version() < Some(MIN_JAVA) {
        missing.push(format!("JDK {MIN_JAVA} or later, in JAVA_HOME or on the path"));
    }
    match sdk {
        None => missing.push("the Android SDK, with ANDROID_HOME set to its folder".into()),
        // With these, Gradle fetches the platform and the build tools itself.
        Some(sdk) if !sdk.join("licenses/android-sdk-license").exists() => {
            missing.push("the SDK's licences accepted: `sdkmanager --licenses`".into());
        }
        Some(_) => {}
    }
    if ndk.and_then(ndk_version) < Some(MIN_NDK) {
        missing
            .push(format!("NDK {MIN_NDK} or later, in NDK_HOME or from `sdkmanager \"ndk;29.0.14206865\"`"));
    }
    missing
}

fn missing_keys(keystore: Option<&Path>) -> Vec<String> {
    let Some(keystore) = keystore else { return Vec::new() };
    let file = (!keystore.is_file()).then(|| format!("the file in ANDROID_KEYSTORE: {}", keystore.display()));
    let unset = ["ANDROID_KEYSTORE_PASSWORD", "ANDROID_KEY_ALIAS"]
        .into_iter()
        .filter(|name| variable(name).is_none());
    file.into_iter().chain(unset.map(|name| format!("{name}, since ANDROID_KEYSTORE is set"))).collect()
}

fn java_version() -> Option<u32> {
    let javac = match variable("JAVA_HOME") {
        Some(home) => program(Path::new(&home).join("bin/javac")),
        None => command("javac"),
    };
    major(javac.arg("--version").ignore_stderr().read().ok()?.strip_prefix("javac")?)
}

fn newest_ndk(sdk: &Path) -> Option<PathBuf> {
    fs::read_dir(sdk.join("ndk")).ok()?.flatten().map(|entry| entry.path()).max_by_key(|ndk| ndk_version(ndk))
}

fn ndk_version(ndk: &Path) -> Option<u32> {
    let properties = fs::read_to_string(ndk.join("source.properties")).ok()?;
    major(properties.lines().find_map(|line| line.strip_prefix("Pkg.Revision"))?.split_once('=')?.1)
}

fn major(version: &str) -> Option<u32> {
    version.trim().split(['.', '-']).next()?.parse().ok()
}
