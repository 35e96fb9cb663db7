//! Drives the real window and a real browser through WebDriver, for tests, benchmarks and screenshots.
//!
//! Everything here panics on failure, with a message that says what was awaited.

mod browser;
mod desktop;
mod firefox;
mod page;
mod playing;
mod process;
pub mod saves;
pub mod smoke;
mod threads;
mod ways;

pub use browser::{Browser, DESKTOP, Device, PHONE};
pub use desktop::Desktop;
pub use firefox::Firefox;
pub use page::{Page, Point, action, key};
pub use playing::{best_line, worst_line, worst_safe_line};
pub use process::until;
pub use threads::side_by_side;
