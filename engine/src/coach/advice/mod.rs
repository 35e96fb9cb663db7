//! The best line and why, and how good a line was and why.

mod cause;
mod deciding;
mod forecast;
mod hint;
mod idea;
mod nudge;
mod refutation;
mod verdict;

pub use cause::Cause;
pub use deciding::is_deciding;
pub use forecast::{LongChain, count_favours_mover, hinted_line, long_chains};
pub use hint::Hint;
pub use idea::Idea;
pub use nudge::Nudge;
pub use refutation::{Refutation, refute};
pub use verdict::{Verdict, applies_to, judge, margins};
