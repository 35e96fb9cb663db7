//! Gets what a machine with only Rust lacks.

mod packages;
mod rust;
mod tools;

pub use packages::{Need, TO_BUILD, TO_LINT, TO_TEST, chrome, firefox, system};
pub use rust::{Toolchain, WASM, rust_linters, rust_targets};
pub use tools::{actionlint, geckodriver, ktlint, node_tools};
