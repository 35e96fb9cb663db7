//! How long a search may take. The engine has no clock, so its caller says how much is spent.

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

/// How long an opponent may think about a line, unless told otherwise.
pub const TIME_MS: u32 = 1000;

/// Tells what share of the time for this line is spent: 1 or more once it is up, or cancelled.
pub type Budget<'a> = &'a (dyn Fn() -> f64 + Sync);

/// A budget that is never spent.
pub const UNTIMED: Budget<'static> = &|| 0.0;

/// A budget that is spent after so many looks at it, which makes a search the same on every device. A search looks
/// every few hundred positions, and a playout once.
pub fn counting_budget(looks: u32) -> impl Fn() -> f64 + Sync {
    let taken = AtomicU32::new(0);
    move || f64::from(taken.fetch_add(1, Relaxed)) / f64::from(looks)
}
