//! Builds `ui/dist`: the page that the app embeds and that any static host can serve.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;

use crate::setup::{Toolchain, WASM};
use crate::shell::{Run, root};

/// File names and their contents.
type Files = BTreeMap<String, Vec<u8>>;

/// A crate that becomes a wasm module of this `name`.
struct Module {
    package: &'static str,
    profile: &'static str,
    flags: &'static str,
    artifact: &'static str,
    name: &'static str,
}

const PAGE: Module =
    Module { package: "dots-ui", profile: "page", flags: "", artifact: "dots-ui.wasm", name: "app" };

/// The solver is many times slower without SIMD. The page does without, since the app runs it on older web views.
const WORKER: Module = Module {
    package: "dots-worker",
    profile: "worker",
    flags: "-C target-feature=+simd128",
    artifact: "dots_worker.wasm",
    name: "engine",
};

pub fn dist() -> PathBuf {
    root().join("ui/dist")
}

pub fn build() -> Result<()> {
    let toolchain = Toolchain::for_target(WASM)?;
    let mut files = read_folder(&root().join("ui/static"))?;
    files.extend(compile(&toolchain, &PAGE)?);
    files.extend(compile(&toolchain, &WORKER)?);
    files.insert(
        "style.css".into(),
        read_folder(&root().join("ui/styles"))?.into_values().flatten().collect(),
    );
    inline_start(&mut files)?;
    stamp_service_worker(&mut files)?;
    write_changes(&files)
}

/// Compiles a crate to wasm, and returns it with the JavaScript that loads it.
fn compile(
    toolchain: &Toolchain,
    &Module { package, profile, flags, artifact, name }: &Module,
) -> Result<Files> {
    toolchain
        .cargo(&format!("build --locked --package {package} --profile {profile} --target {WASM}"))?
        .env("RUSTFLAGS", flags)
        .run()?;
    let built = Toolchain::target_dir().join(WASM).join(profile);
    let (wasm, bound) = (built.join(artifact), built.join("bound"));
    let changed = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
    if changed(&bound.join(format!("{name}.js"))) < changed(&wasm) {
        Bindgen::new()
            .input_path(&wasm)
            .out_name(name)
            .web(true)?
            .omit_default_module_path(false)
            .typescript(true)
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate(&bound)?;
    }
    let mut files = read_folder(&bound)?;
    // The type checker reads the declarations; players need not download them.
    let types = root().join("ui/generated");
    fs::create_dir_all(&types)?;
    fs::copy(bound.join(format!("{name}.d.ts")), types.join(format!("{name}.d.ts")))?;
    files.retain(|file, _| !file.ends_with(".ts"));
    Ok(files)
}

/// Puts the first script into the page, since nothing else can begin until it has arrived.
fn inline_start(files: &mut Files) -> Result<()> {
    const TAG: &str = r#"<script src="start.js"></script>"#;
    let mut take = |name: &str| -> Result<String> {
        Ok(String::from_utf8(files.remove(name).with_context(|| format!("ui/static/{name} is missing"))?)?)
    };
    let (page, script) = (take("index.html")?, take("start.js")?);
    files
        .insert("index.html".into(), page.replace(TAG, &format!("<script>\n{script}</script>")).into_bytes());
    Ok(())
}

/// Tells the service worker what to keep. Its version is a hash of all that, so any change is an update.
fn stamp_service_worker(files: &mut Files) -> Result<()> {
    let mut hasher = DefaultHasher::new();
    files.hash(&mut hasher);
    let source = files.remove("offline.js").context("ui/static/offline.js is missing")?;
    let release = serde_json::json!({
        "version": format!("{:016x}", hasher.finish()),
        "files": files.keys().collect::<Vec<_>>(),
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

fn read_folder(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    for entry in fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))? {
        let entry = entry?;
        if entry.file_type()?.is_file() {
            files.insert(entry.file_name().to_string_lossy().into_owned(), fs::read(entry.path())?);
        }
    }
    Ok(files)
}
