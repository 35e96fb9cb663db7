//! Games that come from elsewhere, or go there.

pub mod link_game;
pub mod link_games;
pub mod open;
pub mod share;
