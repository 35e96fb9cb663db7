//! Tries a package as the release workflow has built it.

use std::path::PathBuf;
use std::process::Command;

use clap::Parser;
use end_to_end::smoke::{self, Emulator};

#[derive(Parser)]
enum Package {
    /// Play it in the emulator that is running
    Android { apk: PathBuf },
    /// Start it in a simulator that is booted
    Ios { udid: String, app: PathBuf },
    /// Start it, on a machine that has no save in the app's data folder
    Desktop { program: PathBuf, data_folder: PathBuf },
}

fn main() {
    match Package::parse() {
        Package::Android { apk } => smoke::play(&mut Emulator::install(&apk)),
        Package::Ios { udid, app } => smoke::start_in_simulator(&udid, &app),
        Package::Desktop { program, data_folder } => smoke::start(&mut Command::new(program), &data_folder),
    }
}
