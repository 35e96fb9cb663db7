//! Lets a long test do its parts at the same time, so that the run does not end with it alone.

use std::thread;

/// Runs `check` on each part, in a thread of its own, and fails if any of them does.
pub fn side_by_side<T: Send>(parts: impl IntoIterator<Item = T>, check: impl Fn(T) + Sync) {
    let check = &check;
    thread::scope(|scope| {
        for part in parts {
            scope.spawn(move || check(part));
        }
    });
}
