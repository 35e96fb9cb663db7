//! The benchmarks, and the screenshots, which need the same set-up.

use std::fs;

use anyhow::Result;
use clap::ValueEnum;

use crate::app::{self, NATIVE, RELEASE_APP};
use crate::shell::{Command, command, program, target};
use crate::{checks, tricks};

#[derive(Clone, Copy, ValueEnum)]
pub enum Subject {
    /// The solver, the levels and review, natively
    Engine,
    /// What each of the solver's optimisations gains
    Tricks,
    /// The browser build on a slow phone
    Page,
    /// The real app's start, memory and rest
    App,
    /// The browser build and the real app, with ten games and with 100,000
    Library,
}

pub fn run(subject: Subject, part: Option<String>) -> Result<()> {
    match subject {
        Subject::Engine => Ok(command("cargo bench --locked --bench engine --").args(part).run()?),
        Subject::Tricks => tricks::measure(&part.unwrap_or_default()),
        Subject::Page => Ok(driver("bench-page")?.run()?),
        Subject::Library => Ok(driver("bench-library")?.run()?),
        Subject::App => app_against_empty_page(),
    }
}

fn app_against_empty_page() -> Result<()> {
    let bench = driver("bench-app")?;
    let (app, empty) = (target().join("release/dots-and-boxes"), target().join("empty"));
    fs::create_dir_all(empty.join("page"))?;
    fs::write(empty.join("page/index.html"), "<!doctype html><main></main>")?;
    let config = serde_json::json!({ "build": { "frontendDist": empty.join("page") } });
    command(RELEASE_APP).env("TAURI_CONFIG", config.to_string()).run()?;
    fs::copy(&app, empty.join("app"))?;
    app::build()?;
    Ok(bench.arg(empty.join("app")).env("DOTS_APP", app).run()?)
}

pub fn screenshots() -> Result<()> {
    Ok(driver("screenshots")?.run()?)
}

pub fn listing(languages: &[String]) -> Result<()> {
    Ok(driver("listing")?.args(languages).run()?)
}

/// One of the programs that drive the game, built with all that it needs. `cargo run` would not take [`NATIVE`].
fn driver(name: &str) -> Result<Command> {
    checks::prepare()?;
    command(&format!("cargo build {NATIVE} --bin dots-and-boxes --bin {name}")).run()?;
    Ok(program(target().join("debug").join(name)))
}
