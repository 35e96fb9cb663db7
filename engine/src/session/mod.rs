//! An evening of games and its save, as the first release had them.
//!
//! These types are outgrown, and stay so that programs written against them keep working. They hold no rule: each
//! is a view of the state that the app now runs on, and a [`Saved`] is save format 1.
//!
//! ```
//! # #![allow(deprecated)]
//! use dots_engine::session::{Effect, Event, Saved, Session};
//!
//! let mut session = Session::new(Saved::default(), 7);
//! let effects = session.apply(Event::Draw("b1".parse()?), 0);
//! assert!(effects.iter().any(|effect| matches!(effect, Effect::Think(..))));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![allow(deprecated)]

mod machine;
mod migration;
mod play;
mod preferences;
mod progress;
mod recovery;
mod saved;

pub use machine::{Effect, Event, Session};
pub(crate) use migration::migrated;
pub use play::{Play, Standing};
pub use preferences::Preferences;
pub use progress::{PastGame, Progress};
pub use recovery::Recovery;
pub use saved::{LoadError, Saved};

#[doc(inline)]
pub use crate::{
    game_id::GameId,
    matchup::{Arena, ArenaError, Group, GroupError, Opponent, Settings, Side},
    profile::{Condition, Theme, Trouble},
    room::{Tally, Ticket},
    round::UndoStep,
};
