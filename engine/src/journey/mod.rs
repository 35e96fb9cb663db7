//! Shaped boards, and the Journey through them.
//!
//! ```
//! use dots_engine::journey::{Stop, World};
//!
//! let first: Stop = World::Garden.stops().next().ok_or("no stop")?;
//! assert_eq!(first.game().board().to_string(), "3x3-b2-f2-b6-f6");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod shape;
mod stop;

pub use shape::{Shape, surprise};
pub use stop::{Goals, Stop, World};
