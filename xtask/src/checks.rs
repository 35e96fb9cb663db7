//! Every linter and test, as CI runs them.

use anyhow::Result;

use crate::app::NATIVE;
use crate::page;
use crate::setup::{self, Toolchain, WASM};
use crate::shell::{Run, command};

/// Installs what the tests need, and builds the page that they drive.
pub fn prepare() -> Result<()> {
    setup::system(setup::TO_BUILD)?;
    setup::system(setup::TO_TEST)?;
    page::build()?;
    setup::node_tools()
}

pub fn test() -> Result<()> {
    prepare()?;
    lint()?;
    command(&format!("cargo test {NATIVE}")).run()
}

fn lint() -> Result<()> {
    setup::rust_linters()?;
    command("cargo fmt --all --check").run()?;
    command(&format!("cargo clippy {NATIVE} --all-targets -- --deny warnings")).run()?;
    let for_wasm = format!("clippy --locked --package dots-ui --package dots-worker --target {WASM} -- --deny warnings");
    Toolchain::for_target(WASM)?.cargo(&for_wasm)?.run()?;
    command("npm run --silent lint").run()?;
    command("shellcheck .ci/run").run()
}
