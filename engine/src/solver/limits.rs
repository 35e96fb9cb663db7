//! What a search may use, and how it is told to stop.

use crate::solver::bounds::Bounds;

/// The machine's share for one solver.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Resources {
    /// The most that the table may grow to, in bytes.
    pub memory: usize,
    /// In wasm there is always one.
    pub threads: usize,
}

impl Default for Resources {
    /// One thread and 64 MB, or 16 MB on a phone or in wasm.
    fn default() -> Self {
        let is_small = cfg!(any(target_family = "wasm", target_os = "android", target_os = "ios"));
        Self { memory: if is_small { 16 << 20 } else { 64 << 20 }, threads: 1 }
    }
}

/// How far a search has come.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Progress {
    /// Positions searched since the solver was made.
    pub nodes: u64,
    /// The value of the position being searched, with any boxes on offer set aside.
    pub bounds: Bounds,
}

/// Asked several times a millisecond whether the search should stop. It holds the deadline, the
/// stop flag or the limit on work, since the engine has no clock of its own.
pub type Stop<'a> = &'a (dyn Fn(Progress) -> bool + Sync);

/// Lets a search run to its end.
pub const NEVER: Stop<'static> = &|_| false;

/// Why there is no exact answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Unsolved {
    #[error("the search was stopped")]
    Stopped,
    #[error("more than 32 boxes lack three or four sides, which is past the solver's limit")]
    TooLarge,
}
