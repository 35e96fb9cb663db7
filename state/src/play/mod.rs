//! The game in play, the help that it can have, and what its result says.

mod aid;
mod chatter;
mod link_game;
mod new_game;
mod result;
mod session;

pub use aid::{Aid, AidAnswer, Favour, HintStatus, Price};
pub use chatter::{Mood, Remark};
pub use link_game::{LinkGame, LinkStatus, Opening};
pub use new_game::NewGame;
pub use result::{Earned, NextStep};
pub use session::{Effect, Event, Session, Tally, Ticket};
