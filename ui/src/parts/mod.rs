//! Pieces of screens and sheets that several features share.

mod buttons;
mod cards;
mod columns;
mod entry;
mod game_card;
mod marks;
mod people;
mod shown;
mod status;

pub use buttons::{back_button, header, link, retry_button, tile};
pub use cards::{cards, cards_in_play};
pub use columns::Columns;
pub use entry::{Entry, picture};
pub use game_card::{game_card, game_list};
pub use marks::{lesson_tick, pips, rating_figure, ring, stars, tick};
pub use people::{avatar, own_name};
pub use shown::Shown;
pub use status::{status, with_terms};
