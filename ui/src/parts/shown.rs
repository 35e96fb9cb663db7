//! What the board, the cards and the status of one screen share.

use dots_engine::Game;
use dots_state::library::Prefs;
use sycamore::prelude::*;

use crate::app::App;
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
    pub fn on_board(self, app: App, given: usize) -> BoardProps {
        self.on_board_after(app, *create_signal(given))
    }

    /// Likewise, where one position follows another.
    pub fn on_board_after(self, app: App, given: ReadSignal<usize>) -> BoardProps {
        let scene = create_selector(move || {
            let given = given.get();
            self.game.with(|game| staging::scene(game, given))
        });
        BoardProps {
            scene,
            participants: self.participants,
            notes: self.notes,
            game: self.game,
            tells_effects: app.follow_pref(Prefs::LINE_HELP),
        }
    }
}
