//! Runs other programs from the project's root.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

use anyhow::{Context, Result, bail, ensure};

/// The folder that holds the workspace's `Cargo.toml`.
pub fn root() -> &'static Path {
    let xtask = Path::new(env!("CARGO_MANIFEST_DIR"));
    xtask.parent().unwrap_or(xtask)
}

/// Where cargo builds.
pub fn target() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}

/// A command from words that hold no spaces; add paths with `arg`.
pub fn command(words: &str) -> Command {
    let mut words = words.split_whitespace();
    let name = words.next().unwrap_or_default();
    // On Windows this also finds `npm.cmd` and its kind.
    let mut command = program(which::which(name).unwrap_or_else(|_| name.into()));
    command.args(words);
    command
}

/// A command for the program at `path`.
pub fn program(path: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(path);
    command.current_dir(root());
    // What cargo tells xtask about itself would make build scripts that watch it run again.
    for (name, _) in env::vars_os() {
        if name
            .to_str()
            .is_some_and(|name| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_"))
        {
            command.env_remove(name);
        }
    }
    command
}

/// Whether a program of this name is on the path.
pub fn installed(name: &str) -> bool {
    which::which(name).is_ok()
}

/// An environment variable, unless it is unset or empty.
pub fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

/// Ways to run a command, each with an error that names it.
pub trait Run {
    /// Runs it to its end, on this terminal.
    fn run(&mut self) -> Result<()>;
    /// Runs it, and ends it if it outlasts `limit`.
    fn run_within(&mut self, limit: Duration) -> Result<()>;
    /// What it prints, trimmed.
    fn read(&mut self) -> Result<String>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        eprintln!("$ {}", shown(self));
        let status = self.status().with_context(|| format!("cannot start `{}`", shown(self)))?;
        ensure!(status.success(), "`{}` failed: {status}", shown(self));
        Ok(())
    }

    fn run_within(&mut self, limit: Duration) -> Result<()> {
        eprintln!("$ {}", shown(self));
        let start = Instant::now();
        let mut child = self.spawn().with_context(|| format!("cannot start `{}`", shown(self)))?;
        while start.elapsed() < limit {
            if let Some(status) = child.try_wait()? {
                ensure!(status.success(), "`{}` failed: {status}", shown(self));
                return Ok(());
            }
            thread::sleep(Duration::from_millis(100));
        }
        child.kill()?;
        child.wait()?;
        bail!("`{}` took more than {} s", shown(self), limit.as_secs())
    }

    fn read(&mut self) -> Result<String> {
        let output =
            self.stderr(Stdio::null()).output().with_context(|| format!("cannot start `{}`", shown(self)))?;
        ensure!(output.status.success(), "`{}` failed: {}", shown(self), output.status);
        Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }
}

fn shown(command: &Command) -> String {
    let name = Path::new(command.get_program()).file_name().unwrap_or_default();
    let words: Vec<_> = [name].into_iter().chain(command.get_args()).map(OsStr::to_string_lossy).collect();
    words.join(" ")
}
