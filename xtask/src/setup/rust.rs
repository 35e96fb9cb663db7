//! Rust's targets and components.

use std::env;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;

use super::tools::conda;
use crate::shell::{Command, command, installed, program, run_within, target};

pub const WASM: &str = "wasm32-unknown-unknown";

/// The newest Rust for which conda-forge has the wasm target.
const CONDA_RUST_FOR_WASM: &str = "1.94.0";
/// And for which it has every Android target. It is older than the page needs, but enough to check the app.
const CONDA_RUST_FOR_APPS: &str = "1.93.1";

/// A Rust that can build for some target.
pub struct Toolchain {
    /// Where it was installed, if the machine's own Rust could not be given the target.
    prefix: Option<PathBuf>,
}

impl Toolchain {
    /// The machine's Rust with the target added or, where rustup cannot download, one from conda-forge.
    pub fn for_target(triple: &str) -> Result<Self> {
        let prefix = target().join("tools").join(triple);
        if has_target(command("rustc"), triple) {
            return Ok(Self { prefix: None });
        }
        if has_target(program(prefix.join("bin/rustc")), triple) {
            return Ok(Self { prefix: Some(prefix) });
        }
        eprintln!("Rust's {triple} target is missing and will now be installed.");
        let Err(cause) = run_within(Duration::from_secs(300), command("rustup target add").arg(triple))
        else {
            return Ok(Self { prefix: None });
        };
        if !installed("micromamba") {
            return Err(cause.context(format!("install Rust's {triple} target, then try again")));
        }
        let version = if triple == WASM { CONDA_RUST_FOR_WASM } else { CONDA_RUST_FOR_APPS };
        conda(&prefix, &format!("rust={version} rust-std-{triple}={version}"))?;
        Ok(Self { prefix: Some(prefix) })
    }

    /// This toolchain's cargo. It builds in `target_dir`, so that it never waits for a native build.
    pub fn cargo(&self, words: &str) -> Result<Command> {
        let cargo = match &self.prefix {
            None => command("cargo"),
            Some(prefix) => {
                let path = env::var_os("PATH").unwrap_or_default();
                let path = env::join_paths([prefix.join("bin")].into_iter().chain(env::split_paths(&path)))?;
                program(prefix.join("bin/cargo")).env("PATH", path).env_remove("CARGO").env_remove("RUSTC")
            }
        };
        Ok(cargo.args(words.split_whitespace()).env("CARGO_TARGET_DIR", Self::target_dir()))
    }

    pub fn target_dir() -> PathBuf {
        target().join("cross")
    }
}

fn has_target(rustc: Command, triple: &str) -> bool {
    let dir = rustc.args(["--print", "target-libdir", "--target", triple]).ignore_stderr().read();
    dir.is_ok_and(|dir| Path::new(&dir).exists())
}

/// Gives the machine's own Rust these targets, for builds that Tauri's CLI starts.
pub fn rust_targets(triples: &str) -> Result<()> {
    let mut missing = triples.split_whitespace().filter(|triple| !has_target(command("rustc"), triple));
    Ok(missing.try_for_each(|triple| command("rustup target add").arg(triple).run())?)
}

/// rustfmt and clippy, which a minimal Rust leaves out.
pub fn rust_linters() -> Result<()> {
    if command("cargo fmt --version").output().and(command("cargo clippy --version").output()).is_err() {
        command("rustup component add rustfmt clippy").run()?;
    }
    Ok(())
}
