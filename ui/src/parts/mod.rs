//! Pieces of screens and sheets that several features share.

mod buttons;
mod cards;
mod choices;
mod columns;
mod entry;
mod game_card;
mod marks;
mod people;
mod shown;
mod status;

pub use buttons::{back_button, header, link, open_in_app, retry_button, tile};
pub use cards::{captioned_cards, cards, cards_in_play};
pub use choices::{board_choice, start_choice};
pub use columns::Columns;
pub use entry::{Entry, picture};
pub use game_card::{game_card, game_list};
pub use marks::{earned_stars, lesson_tick, lit_stars, pips, rating_figure, ring, stars, tick};
pub use people::{avatar, own_name};
pub use shown::Shown;
pub use status::{status, with_terms};
