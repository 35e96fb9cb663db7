//! The game in play, the help that it can have, and what its result says.

mod aid;
mod chatter;
mod link;
mod new_game;
mod result;
mod session;

pub use aid::{Aid, AidAnswer, Favour, HintStatus, Price};
pub use chatter::{Mood, Remark};
pub use link::{Arrival, LinkError, LinkGame, LinkStatus, Message, Opening, Refusal};
pub use new_game::NewGame;
pub use result::{Earned, NextStep};
pub use session::{Effect, Event, Session, Tally, Ticket};
