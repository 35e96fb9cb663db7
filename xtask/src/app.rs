//! Builds and opens the game.

use anyhow::{Context, Result};

use crate::serve::{Hosting, Site};
use crate::shell::{command, variable};
use crate::{page, setup};

pub const DEFAULT_PORT: u16 = 8737;

/// Every check, test and benchmark names the same packages and features, so that each reuses the others' work.
pub const NATIVE: &str = "--locked --workspace --features dots-and-boxes/custom-protocol";

pub const RELEASE_APP: &str =
    "cargo build --locked --release --package dots-and-boxes --features custom-protocol";

/// Opens the app or, with no display to open it on, serves the browser build.
pub fn run() -> Result<()> {
    let has_display = ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|name| variable(name).is_some());
    if cfg!(target_os = "linux") && !has_display {
        eprintln!("There is no display to open a window on, so the browser build is served instead.");
        return web(DEFAULT_PORT);
    }
    setup::system(setup::TO_BUILD)?;
    page::build()?;
    Ok(command("cargo run --locked --package dots-and-boxes --features custom-protocol").run()?)
}

pub fn web(port: u16) -> Result<()> {
    page::build()?;
    let mut hosting = Hosting { port, ..Hosting::default() };
    // Tauri's CLI sets this when the phone is a real one, which can reach this machine only over the network.
    if let Some(address) = variable("TAURI_DEV_HOST") {
        hosting.address = address.parse().context("TAURI_DEV_HOST is not an IP address")?;
    }
    let site = Site::start(page::dist(), hosting)?;
    eprintln!("Play at {} (Ctrl+C stops)", site.address);
    site.wait();
    Ok(())
}

/// The app and `dots` in `target/release`, and the browser build in `ui/dist`.
pub fn build() -> Result<()> {
    setup::system(setup::TO_BUILD)?;
    page::build()?;
    command(RELEASE_APP).run()?;
    Ok(command("cargo build --locked --release --bin dots").run()?)
}
