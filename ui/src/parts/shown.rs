//! What the board, the cards and the status of one screen share.

use dots_engine::Game;
use sycamore::prelude::*;

use crate::board::{BoardProps, Notes, staging};
use crate::i18n::Participants;

/// A game on show.
#[derive(Clone, Copy)]
pub struct Shown {
    pub game: ReadSignal<Game>,
    pub participants: ReadSignal<Participants>,
    pub notes: ReadSignal<Notes>,
}

impl Shown {
    /// With its first `given` moves in neutral ink.
    pub fn on_board(self, given: usize) -> BoardProps {
        let scene = create_selector(move || self.game.with(|game| staging::scene(game, given)));
        BoardProps { scene, participants: self.participants, notes: self.notes }
    }
}
