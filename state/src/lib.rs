//! What people have and do. It is pure: it has no I/O, no clock and no words.
//!
//! The [`library`] holds all that is kept, [`storage`] keeps it, and [`progress`] is worked out from it.
//! [`play`], [`review`] and [`practice`] are state machines: events go in, and effects come out.

pub mod library;
pub mod matchup;
pub mod play;
pub mod practice;
pub mod progress;
pub mod review;
pub mod storage;
