//! Runs one search at a time, and stops it when a newer one or a cancellation comes.

use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use dots_engine::players::Computer;
use dots_engine::questions::AnyQuestion;
use dots_engine::solver::Resources;
use serde_json::Value;

/// More would heat a phone for little gain.
const MAX_THREADS: usize = 4;

pub struct Searches {
    computer: Mutex<Computer>,
    /// The page numbers its searches upward. Those below this number are no longer wanted.
    oldest_wanted: AtomicU32,
}

impl Default for Searches {
    fn default() -> Self {
        Self { computer: Mutex::new(new_computer()), oldest_wanted: AtomicU32::new(0) }
    }
}

fn new_computer() -> Computer {
    let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
    Computer::new(Resources { threads: cores.min(MAX_THREADS), ..Resources::default() })
}

impl Searches {
    /// Blocks until the answer is there.
    pub fn run(&self, number: u32, question: &AnyQuestion) -> Value {
        self.oldest_wanted.fetch_max(number, Relaxed);
        // After a panic, nothing that the search left behind is trusted.
        let mut computer = self.computer.lock().unwrap_or_else(|poisoned| {
            self.computer.clear_poison();
            let mut computer = poisoned.into_inner();
            *computer = new_computer();
            computer
        });
        let (start, time) = (Instant::now(), f64::from(question.time_ms()) / 1000.0);
        let is_cancelled = || self.oldest_wanted.load(Relaxed) > number;
        question.answer(&mut computer, &|| {
            if is_cancelled() { 1.0 } else { start.elapsed().as_secs_f64() / time }
        })
    }

    pub fn cancel(&self, number: u32) {
        self.oldest_wanted.fetch_max(number.saturating_add(1), Relaxed);
    }

    /// A page that has just loaded numbers its searches from the start.
    pub fn restart(&self) {
        self.oldest_wanted.store(0, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use dots_engine::questions::Judge;

    use super::*;

    fn judge() -> AnyQuestion {
        Judge("3x3 b1 a2 d5 e2 c6 f3 g6 b7".parse().unwrap()).into()
    }

    #[test]
    fn a_cancelled_search_gives_up_and_the_next_one_runs() {
        let searches = Searches::default();
        searches.cancel(1);
        assert_eq!(searches.run(1, &judge()), Value::Null);
        assert!(searches.run(2, &judge())["after"].is_number());
    }

    #[test]
    fn a_search_that_panicked_does_not_take_the_next_one_with_it() {
        let searches = Searches::default();
        let crash = std::panic::catch_unwind(|| {
            let _held = searches.computer.lock();
            panic!("a bug in the search");
        });
        assert!(crash.is_err() && searches.computer.is_poisoned());
        assert!(searches.run(1, &judge())["after"].is_number());
    }
}
