//! Makes the packages for the desktop system that it runs on.

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use crate::setup::{self, Need};
use crate::shell::{root, target, variable};
use crate::{app, tauri};

const METAINFO: &str = "src-tauri/linux/org.dotsandboxes.game.metainfo.xml";

const DEB_LIMIT: u64 = 6_000_000;

const FOR_APPIMAGE: &[Need] = &[
    Need::Program { package: "file", name: "file" },
    Need::Program { package: "patchelf", name: "patchelf" },
    Need::Program { package: "xdg-utils", name: "xdg-open" },
];

pub fn build(appimage: bool) -> Result<()> {
    ensure!(!appimage || cfg!(target_os = "linux"), "an AppImage can be built only on Linux");
    match env::consts::OS {
        "macos" => macos(),
        "windows" => windows(),
        _ => linux(appimage),
    }
}

fn linux(appimage: bool) -> Result<()> {
    setup::system(if appimage { FOR_APPIMAGE } else { &[] })?;
    app::build()?;
    let release = target().join("release");
    let files = json!({
        "/usr/bin/dots": release.join("dots"),
        "/usr/share/icons/hicolor/scalable/apps/dots-and-boxes.svg": root().join("src-tauri/icons/icon.svg"),
        "/usr/share/metainfo/org.dotsandboxes.game.metainfo.xml": metainfo(variable("DOTS_SITE").as_deref())?,
    });
    // Tauri names WebKitGTK and GTK, but would let the package install on a C library too old to start it.
    let programs = [fs::read(release.join("dots-and-boxes"))?, fs::read(release.join("dots"))?].concat();
    let glibc = newest_glibc(&programs).context("the programs name no version of glibc")?;
    let bits = if cfg!(target_pointer_width = "64") { "(64bit)" } else { "" };
    let linux = json!({
        "deb": { "files": files, "depends": [format!("libc6 (>= 2.{glibc})")] },
        "rpm": { "files": files, "depends": [format!("libc.so.6(GLIBC_2.{glibc}){bits}")] },
        "appimage": { "files": files },
    });
    package(if appimage { "deb,rpm,appimage" } else { "deb,rpm" }, json!({ "linux": linux }))?;
    check_deb_size()
}

/// A copy with the addresses that only a build for a site can know.
pub fn metainfo(site: Option<&str>) -> Result<PathBuf> {
    let mut text = fs::read_to_string(root().join(METAINFO))?;
    if let Some(site) = site {
        text = with_site(&text, site);
    }
    let file = target().join("org.dotsandboxes.game.metainfo.xml");
    fs::write(&file, text)?;
    Ok(file)
}

/// A release puts the README's pictures on the site.
fn with_site(metainfo: &str, site: &str) -> String {
    let site = site.trim_end_matches('/').replace('&', "&amp;");
    let addresses = format!(
        r#"  <url type="homepage">{site}/</url>
  <screenshots>
    <screenshot type="default"><caption>A game against the computer</caption><image>{site}/images/game.png</image></screenshot>
    <screenshot><caption>The review of a game</caption><image>{site}/images/review.png</image></screenshot>
  </screenshots>
</component>"#
    );
    metainfo.replace("</component>", &addresses)
}

/// The greatest `n` among the `GLIBC_2.n` symbol versions that a program asks for.
fn newest_glibc(program: &[u8]) -> Option<u32> {
    let minor =
        |name: &[u8]| str::from_utf8(name.strip_prefix(b"GLIBC_2.")?).ok()?.split('.').next()?.parse().ok();
    program.split(|&byte| byte == 0).filter_map(minor).max()
}

fn check_deb_size() -> Result<()> {
    let start = concat!("dots-and-boxes_", env!("CARGO_PKG_VERSION"), "_");
    for entry in fs::read_dir(target().join("release/bundle/deb"))? {
        let entry = entry?;
        let (name, size) = (entry.file_name().to_string_lossy().into_owned(), entry.metadata()?.len());
        let too_large = name.starts_with(start) && name.ends_with(".deb") && size >= DEB_LIMIT;
        ensure!(!too_large, "{name} has {size} bytes, and must stay under {DEB_LIMIT}");
    }
    Ok(())
}

fn windows() -> Result<()> {
    app::build()?;
    let signing = json!({
        "certificateThumbprint": variable("WINDOWS_CERTIFICATE_THUMBPRINT"),
        "digestAlgorithm": "sha256",
        "timestampUrl": "http://timestamp.digicert.com",
    });
    package("nsis", json!({ "windows": signing }))
}

/// Packs what `app::build` has built. The app has no updater, so it need not be told its kind of package.
fn package(formats: &str, settings: Value) -> Result<()> {
    let overlay = tauri::overlay(&json!({ "bundle": settings }))?;
    let bundle = tauri::cli(&format!("bundle --ci --no-binary-patching --bundles {formats} --config"))?;
    Ok(bundle.arg(overlay).run()?)
}

fn macos() -> Result<()> {
    setup::rust_targets("aarch64-apple-darwin x86_64-apple-darwin")?;
    let mut build = tauri::cli("build --ci --target universal-apple-darwin --bundles dmg")?;
    if variable("APPLE_CERTIFICATE").or(variable("APPLE_SIGNING_IDENTITY")).is_none() {
        // Without at least an ad hoc signature, Apple silicon calls a downloaded app damaged.
        build = build.env("APPLE_SIGNING_IDENTITY", "-");
    }
    Ok(build.run()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn glibc_versions_are_compared_as_numbers() {
        assert_eq!(newest_glibc(b"\0GLIBC_2.9\0GLIBC_2.34\0GLIBC_2.3.4\0GLIBC_PRIVATE\0"), Some(34));
        assert_eq!(newest_glibc(b"\0libc.so\0"), None);
    }
}
