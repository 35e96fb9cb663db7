//! Pieces of screens and sheets that several features share.

mod buttons;
mod cards;
mod entry;
mod game_card;
mod marks;
mod shown;
mod status;

pub use buttons::{back_button, header, link, retry_button};
pub use cards::cards;
pub use entry::{Entry, picture};
pub use game_card::game_card;
pub use marks::{rating_figure, ring, stars, tick};
pub use shown::Shown;
pub use status::{status, with_terms};
