//! Every linter and test, as CI runs them.

use std::thread;

use anyhow::{Result, anyhow};
use serde_json::Value;

use crate::app::NATIVE;
use crate::bundle::metainfo;
use crate::page;
use crate::setup::{self, Toolchain, WASM};
use crate::shell::command;

const END_TO_END: [&str; 2] = ["browser", "window"];

/// Installs what the tests need, and builds the page that they drive.
pub fn prepare() -> Result<()> {
    setup::system(setup::TO_BUILD)?;
    setup::system(setup::TO_TEST)?;
    setup::geckodriver()?;
    page::build()?;
    setup::node_tools()
}

pub fn test() -> Result<()> {
    prepare()?;
    lint()?;
    // The app has integration tests of its own, so this also builds the binary that the window tests start.
    let built =
        command(&format!("cargo test {NATIVE} --no-run --message-format json-render-diagnostics")).read()?;
    let others = integration_tests(&built).filter(|name| !END_TO_END.contains(&name.as_str()));
    let others: String = others.map(|name| format!(" --test {name}")).collect();
    // End-to-end tests spend much of their time waiting for the page, and the rest run in those gaps.
    thread::scope(|scope| {
        let rest = scope.spawn(|| {
            command(&format!("cargo test {NATIVE} --quiet --lib --bins {others} -- --test-threads 2"))
                .run()?;
            command(&format!("cargo test {NATIVE} --quiet --doc")).run()
        });
        command(&format!("cargo test {NATIVE} --test {}", END_TO_END.join(" --test "))).run()?;
        Ok(rest.join().map_err(|_| anyhow!("the other tests could not be run"))??)
    })
}

/// Their names, from what cargo has said of a build.
fn integration_tests(messages: &str) -> impl Iterator<Item = String> {
    let targets =
        messages.lines().filter_map(|line| Some(line.parse::<Value>().ok()?.get_mut("target")?.take()));
    targets
        .filter(|target| target["kind"][0] == "test")
        .filter_map(|target| Some(target["name"].as_str()?.to_owned()))
}

fn lint() -> Result<()> {
    setup::rust_linters()?;
    command("cargo fmt --all --check").run()?;
    command(&format!("cargo clippy {NATIVE} --all-targets -- --deny warnings")).run()?;
    let for_wasm =
        format!("clippy --locked --package dots-ui --package dots-worker --target {WASM} -- --deny warnings");
    Toolchain::for_target(WASM)?.cargo(&for_wasm)?.run()?;
    command("npm run --silent lint").run()?;
    lint_packaging()
}

pub fn lint_packaging() -> Result<()> {
    setup::system(setup::TO_LINT)?;
    command("shellcheck .ci/run").run()?;
    setup::actionlint()?.run()?;
    if !cfg!(target_os = "linux") {
        eprintln!("The desktop entry and the AppStream metadata are checked only on Linux.");
        return Ok(());
    }
    command("desktop-file-validate src-tauri/linux/dots-and-boxes.desktop").run()?;
    validate_metainfo()
}

/// As a build for a site makes it, since AppStream demands a home page from version 1.0.2 on.
fn validate_metainfo() -> Result<()> {
    let file = metainfo(Some("https://example.org/dots/"))?;
    Ok(command("appstreamcli validate --no-net --no-color").arg(file).run()?)
}
