//! Builds `ui/dist`: the page that the app embeds and that any static host can serve.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};

use crate::catalogs::Catalog;
use crate::files::{Files, fingerprint, read_folder};
use crate::licences;
use crate::setup::{Toolchain, WASM};
use crate::shell::root;
use crate::wasm::{PAGE, WORKER};

pub const PRIVACY: &str = "privacy.html";

pub fn dist() -> PathBuf {
    root().join("ui/dist")
}

pub fn build() -> Result<()> {
    let toolchain = Toolchain::for_target(WASM)?;
    let mut files = read_folder(&root().join("ui/static"))?;
    files.insert("licences.txt".into(), licences::text()?.into_bytes());
    files.extend(PAGE.compile(&toolchain)?);
    files.extend(read_folder(&root().join("ui/locales"))?);
    files.extend(WORKER.compile(&toolchain)?);
    files.insert("style.css".into(), styles()?.into_bytes());
    let catalogs = Catalog::all()?;
    let sentences =
        catalogs.iter().map(|catalog| catalog.html("p", "cannot-start")).collect::<Result<_>>()?;
    fill(&mut files, "index.html", r#"<div class="cannot-start">"#, sentences)?;
    let policy =
        |catalog: &Catalog| Ok(catalog.html("h2", "privacy")? + &catalog.html("p", "privacy-policy")?);
    fill(&mut files, PRIVACY, "</h1>", catalogs.iter().map(policy).collect::<Result<_>>()?)?;
    inline(&mut files, "start.js")?;
    inline(&mut files, "theme.js")?;
    stamp_service_worker(&mut files)?;
    write_changes(&files)
}

/// Joined in the order of their names.
fn styles() -> Result<String> {
    let all = String::from_utf8(read_folder(&root().join("ui/styles"))?.into_values().flatten().collect())?;
    Ok(minifier::css::minify(&all).map_err(|cause| anyhow!(cause))?.to_string())
}

/// Puts `html` into a page, after `mark`.
fn fill(files: &mut Files, name: &str, mark: &str, html: String) -> Result<()> {
    let page = files.get_mut(name).with_context(|| format!("ui/static/{name} is missing"))?;
    *page = str::from_utf8(page)?.replacen(mark, &format!("{mark}{html}"), 1).into_bytes();
    Ok(())
}

/// Puts a script into the page, since nothing else can begin until it has arrived. Its names stay its own.
fn inline(files: &mut Files, script: &str) -> Result<()> {
    let mut take = |name: &str| -> Result<String> {
        Ok(String::from_utf8(files.remove(name).with_context(|| format!("ui/static/{name} is missing"))?)?)
    };
    let (page, source) = (take("index.html")?, take(script)?);
    let page = page.replace(
        &format!(r#"<script src="{script}"></script>"#),
        &format!("<script>\n\"use strict\";\n{{\n{source}}}\n</script>"),
    );
    files.insert("index.html".into(), page.into_bytes());
    Ok(())
}

/// Tells the service worker what to keep. Its version is a hash of all that, so any change is an update.
fn stamp_service_worker(files: &mut Files) -> Result<()> {
    let version = fingerprint(files);
    let source = files.remove("offline.js").context("ui/static/offline.js is missing")?;
    // A player downloads only their own language.
    let needed = files.iter().filter(|(name, _)| !name.ends_with(".ftl") && *name != PRIVACY);
    let release = serde_json::json!({
        "version": version,
        "sizes": needed.map(|(name, bytes)| (name, bytes.len())).collect::<serde_json::Value>(),
    });
    files
        .insert("offline.js".into(), [format!("const RELEASE = {release};\n").into_bytes(), source].concat());
    Ok(())
}

/// Touches only what differs, since a newer file makes cargo build the app again.
fn write_changes(files: &Files) -> Result<()> {
    fs::create_dir_all(dist())?;
    let old = read_folder(&dist())?;
    for name in old.keys().filter(|name| !files.contains_key(*name)) {
        fs::remove_file(dist().join(name))?;
    }
    for (name, bytes) in files.iter().filter(|(name, bytes)| old.get(*name) != Some(bytes)) {
        fs::write(dist().join(name), bytes)?;
    }
    Ok(())
}
