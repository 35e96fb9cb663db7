//! Games that go back and forth by link, with no server: each link holds the whole game.

mod game;
mod message;
mod opening;
mod receipt;

pub use game::{LinkGame, LinkStatus};
pub use message::{LinkError, Message};
pub use opening::Opening;
pub use receipt::{Arrival, Refusal};
