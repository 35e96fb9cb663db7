//! Measures what each of the solver's optimisations gains, by building the solver without it.
//!
//! The switches are edits to a copy of the source, so that the solver itself has none to read past.

mod switches;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use crate::shell::{command, program, root, target};
use switches::{Edit, TRICKS, Trick};

/// A time is the least of up to this many runs, since the machine's other work can only add to it.
const RUNS: usize = 3;
/// A difference of this factor needs no second run.
const PLAIN_TO_SEE: f64 = 2.0;

/// Seeded positions of careful play.
#[derive(Clone, Copy)]
struct Positions {
    side: u8,
    lines_left: u8,
    threads: u8,
    megabytes: u8,
    count: u8,
}

#[derive(Clone, Copy)]
struct Solve {
    value: i32,
    nodes: f64,
    seconds: f64,
}

/// Measures the tricks whose names contain `wanted`.
pub fn measure(wanted: &str) -> Result<()> {
    let whole = build("whole", &[])?;
    for Trick { name, positions, edits } in TRICKS.iter().filter(|trick| trick.name.contains(wanted)) {
        let [time, nodes] = ratios(&whole, &build("without", edits)?, *positions).context(*name)?;
        let Positions { side, lines_left, threads, .. } = positions;
        println!(
            "{name}: {time:.2} in time, {nodes:.2} in nodes; {side}x{side}, {lines_left} left, {threads} threads"
        );
    }
    Ok(())
}

/// The geometric means of the time and the nodes `without` a trick, over those of the `whole` solver.
fn ratios(whole: &Path, without: &Path, positions: Positions) -> Result<[f64; 2]> {
    let mut logarithms = [0.0; 2];
    for seed in 0..positions.count {
        let [mut with, mut other] = [solve(whole, positions, seed)?, solve(without, positions, seed)?];
        ensure!(with.value == other.value, "the value of position {seed} has changed");
        for _ in 1..if other.seconds < PLAIN_TO_SEE * with.seconds { RUNS } else { 1 } {
            other.seconds = other.seconds.min(solve(without, positions, seed)?.seconds);
            with.seconds = with.seconds.min(solve(whole, positions, seed)?.seconds);
        }
        logarithms[0] += (other.seconds / with.seconds).ln();
        logarithms[1] += (other.nodes.max(1.0) / with.nodes.max(1.0)).ln();
    }
    Ok(logarithms.map(|sum| (sum / f64::from(positions.count)).exp()))
}

fn solve(solver: &Path, positions: Positions, seed: u8) -> Result<Solve> {
    let Positions { side, lines_left, threads, megabytes, .. } = positions;
    let answer = program(solver)
        .args([side, lines_left, threads, megabytes, seed].map(|number| number.to_string()))
        .read()?;
    let [value, nodes, seconds] = answer.split(' ').collect::<Vec<_>>()[..] else {
        bail!("no answer: {answer}")
    };
    Ok(Solve { value: value.parse()?, nodes: nodes.parse()?, seconds: seconds.parse()? })
}

/// Builds the example `timed_solve` from an edited copy of the engine, for this CPU alone, which is much quicker.
fn build(name: &str, edits: &[Edit]) -> Result<PathBuf> {
    let copy = target().join("tricks");
    copy_folder(&root().join("engine"), &copy.join("engine"))?;
    fs::copy(root().join("Cargo.lock"), copy.join("Cargo.lock"))?;
    let manifest = fs::read_to_string(root().join("Cargo.toml"))?;
    let engine_alone: Vec<_> = manifest.lines().filter(|line| !line.starts_with("members")).collect();
    fs::write(copy.join("Cargo.toml"), engine_alone.join("\n").replace("default-members", "members"))?;
    for edit in edits {
        fs::write(edit.path(&copy), edit.applied(&copy)?)?;
    }
    command("cargo build --quiet --release --no-default-features --example timed_solve --manifest-path")
        .arg(copy.join("Cargo.toml"))
        .env("CARGO_TARGET_DIR", copy.join("built"))
        .env("RUSTFLAGS", "-C target-cpu=native -A warnings")
        .run()?;
    let [built, kept] = ["built/release/examples/timed_solve", name]
        .map(|path| copy.join(path).with_extension(std::env::consts::EXE_EXTENSION));
    fs::copy(built, &kept)?;
    Ok(kept)
}

fn copy_folder(from: &Path, to: &Path) -> Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let copy = to.join(entry.file_name());
        if entry.file_type()?.is_dir() {
            copy_folder(&entry.path(), &copy)?;
        } else {
            // Not `fs::copy`, which may keep the old date, so that cargo would miss that an edit is gone.
            fs::write(copy, fs::read(entry.path())?)?;
        }
    }
    Ok(())
}

impl Edit {
    fn path(&self, workspace: &Path) -> PathBuf {
        workspace.join("engine/src/solver").join(self.file)
    }

    fn applied(&self, workspace: &Path) -> Result<String> {
        let source = fs::read_to_string(self.path(workspace))?;
        ensure!(
            source.matches(self.old).count() == 1,
            "{} does not have `{}` just once",
            self.file,
            self.old
        );
        Ok(source.replace(self.old, self.new))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_switch_still_fits_the_solver() {
        for edit in TRICKS.iter().flat_map(|trick| trick.edits) {
            assert!(edit.applied(root()).unwrap().contains(edit.new));
        }
    }
}
