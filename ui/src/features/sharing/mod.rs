//! Games that come from elsewhere, or go there.

pub mod arrival;
pub mod invite;
pub mod link_game;
pub mod link_sheets;
mod look;
pub mod open;
pub mod share;
