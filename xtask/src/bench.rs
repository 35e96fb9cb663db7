//! The benchmarks, and the screenshots, which need the same set-up.

use std::fs;

use anyhow::Result;
use clap::ValueEnum;

use crate::app::{self, NATIVE, RELEASE_APP};
use crate::checks;
use crate::shell::{Run, command, target};

#[derive(Clone, Copy, ValueEnum)]
pub enum Subject {
    /// The solver, the levels and review, natively
    Engine,
    /// The browser build on a slow phone
    Page,
    /// The real app's start, memory and rest
    App,
}

pub fn run(subject: Subject, part: Option<String>) -> Result<()> {
    match subject {
        Subject::Engine => command("cargo bench --locked --bench engine --").args(part).run(),
        Subject::Page => {
            checks::prepare()?;
            command(&format!("cargo run {NATIVE} --bin bench-page")).run()
        }
        Subject::App => app_against_empty_page(),
    }
}

fn app_against_empty_page() -> Result<()> {
    checks::prepare()?;
    let (app, empty) = (target().join("release/dots-and-boxes"), target().join("empty"));
    fs::create_dir_all(empty.join("page"))?;
    fs::write(empty.join("page/index.html"), "<!doctype html><main></main>")?;
    let config = serde_json::json!({ "build": { "frontendDist": empty.join("page") } });
    command(RELEASE_APP).env("TAURI_CONFIG", config.to_string()).run()?;
    fs::copy(&app, empty.join("app"))?;
    app::build()?;
    command(&format!("cargo run {NATIVE} --bin bench-app")).arg(empty.join("app")).env("DOTS_APP", app).run()
}

pub fn screenshots() -> Result<()> {
    checks::prepare()?;
    command(&format!("cargo build {NATIVE} --bin dots-and-boxes")).run()?;
    command(&format!("cargo run {NATIVE} --bin screenshots")).run()
}
