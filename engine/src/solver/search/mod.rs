//! The search. From the outside in:
//!
//! - `prover.rs` finds a value by asking yes-or-no questions, each about a goal (MTD(f)).
//! - `abdada.rs` puts several threads on one question.
//! - `null_window.rs` answers it, by alpha-beta with a window of no width.
//! - `children.rs` asks the table about all of a node's cuts before any is searched (enhanced transposition cutoffs).
//! - `ranking.rs` orders the cuts that remain.

mod abdada;
mod children;
mod claims;
mod null_window;
mod prover;
mod ranking;
mod stage;

pub use prover::Prover;
