//! Hints, verdicts, lessons and puzzles, for games of two. It returns facts; the UI has the words.
//!
//! A **margin** is how many boxes a player ends ahead under best play, counting those already owned.
//!
//! ```
//! use dots_engine::solver::{NEVER, Solver};
//! use dots_engine::{Game, coach};
//!
//! let game: Game = "2x2 b1 a2 c2".parse()?;
//! let verdict = coach::judge(&game, &mut Solver::default(), NEVER).ok_or("not solved")?;
//! assert!(verdict.after <= verdict.before);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod course;
mod fingerprint;
mod goal;
mod moments;
mod puzzles;

pub use advice::{
    Cause, Hint, Idea, LongChain, Nudge, Refutation, Verdict, applies_to, count_favours_mover, is_deciding,
    judge, long_chains, margins, refute,
};
pub use course::{Chapter, Guidance, Lesson, Step, StepKind, Term};
pub use fingerprint::fingerprint;
pub use goal::Goal;
pub use moments::{Merit, Moment, Moments, Praise, Pupil};
pub use puzzles::{Puzzle, Topic};
