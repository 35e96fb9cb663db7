//! A search's clock, and its progress on a terminal.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use dots_engine::chains::Offer;
use dots_engine::solver::{Bounds, Progress};

const REPORT_EVERY_MS: u64 = 500;

pub struct Watch {
    start: Instant,
    limit_ms: Option<u64>,
    next_report_ms: AtomicU64,
}

impl Watch {
    pub fn start(limit_ms: Option<u64>) -> Self {
        Self { start: Instant::now(), limit_ms, next_report_ms: AtomicU64::new(REPORT_EVERY_MS) }
    }

    /// As an answer states it.
    pub fn rounded_ms(&self) -> f64 {
        (self.elapsed_ms() * 100.0).round() / 100.0
    }

    fn elapsed_ms(&self) -> f64 {
        self.start.elapsed().as_secs_f64() * 1000.0
    }

    /// The share of the time that is spent.
    pub fn spent(&self) -> f64 {
        self.limit_ms.map_or(0.0, |limit| if limit == 0 { 1.0 } else { self.elapsed_ms() / limit as f64 })
    }

    /// Shows the progress now and then, and tells whether the time is up. `offer` is that of the
    /// position being solved, if the search's bounds are about that position.
    pub fn is_up(&self, Progress { nodes, bounds }: Progress, offer: Option<&Offer>) -> bool {
        let now = self.elapsed_ms();
        if now as u64 >= self.next_report_ms.load(Relaxed) {
            self.next_report_ms.store(now as u64 + REPORT_EVERY_MS, Relaxed);
            let value = offer.map(|offer| range(offer, bounds)).unwrap_or_default();
            let advice = if self.limit_ms.is_none() { " (--time-ms sets a limit)" } else { "" };
            show(&format!(
                "{value}{:.2} M nodes/s, {:.1} s{advice}",
                nodes as f64 / now / 1000.0,
                now / 1000.0
            ));
        }
        self.spent() >= 1.0
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        if *self.next_report_ms.get_mut() > REPORT_EVERY_MS {
            show("");
        }
    }
}

fn range(offer: &Offer, Bounds { low, high }: Bounds) -> String {
    let values = || (low..=high).step_by(2).map(|rest| offer.value(rest));
    format!("value {:+} to {:+}, ", values().min().unwrap_or(low), values().max().unwrap_or(high))
}

/// Replaces the progress line, if a person is there to see it.
pub fn show(text: &str) {
    if io::stderr().is_terminal() {
        // Progress that cannot be shown is no reason to stop.
        let _ = write!(io::stderr(), "\r\x1b[K{text}");
    }
}
