//! Runs other programs from the project's root.

use std::path::{Path, PathBuf};
use std::{env, process, time::Duration};

use anyhow::{Context, Result, bail, ensure};
use wait_timeout::ChildExt;
use xshell::Shell;

/// It echoes itself when it is run, and its errors name it.
pub type Command = xshell::Cmd<'static>;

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
    // Windows does not find `npm.cmd` and its kind by itself.
    let path = which::which(name).ok().filter(|_| cfg!(windows));
    program(path.unwrap_or_else(|| name.into())).args(words)
}

/// A command for the program at `path`.
pub fn program(path: impl AsRef<Path>) -> Command {
    thread_local! {
        // Commands borrow it, so it is never freed.
        static SHELL: &'static Shell = Box::leak(Box::new(Shell::new().expect("a current folder")));
    }
    let shell = SHELL.with(|shell| *shell);
    shell.change_dir(root());
    // What cargo tells xtask about itself would make build scripts that watch it run again.
    let names = env::vars_os().filter_map(|(name, _)| name.into_string().ok());
    let from_cargo =
        names.filter(|name| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_"));
    from_cargo.fold(shell.cmd(path), Command::env_remove)
}

/// Runs it, and ends it if it outlasts `limit`.
pub fn run_within(limit: Duration, command: Command) -> Result<()> {
    let shown = command.to_string();
    eprintln!("$ {shown}");
    let mut child =
        process::Command::from(command).spawn().with_context(|| format!("cannot start `{shown}`"))?;
    let Some(status) = child.wait_timeout(limit)? else {
        child.kill().and_then(|()| child.wait())?;
        bail!("`{shown}` took more than {} s", limit.as_secs())
    };
    ensure!(status.success(), "`{shown}` failed: {status}");
    Ok(())
}

/// Whether a program of this name is on the path.
pub fn installed(name: &str) -> bool {
    which::which(name).is_ok()
}

/// An environment variable, unless it is unset or empty.
pub fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}
