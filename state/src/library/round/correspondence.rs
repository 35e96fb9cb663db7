//! What a game by link has that no other game has.

use dots_engine::{Game, Line, Seat};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::library::{Colour, Face, GameId};

/// One of the players, as the others see them. The record has their name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Correspondent {
    /// Random, and the same in all their games, so that a head-to-head follows a change of name.
    pub tag: GameId,
    pub face: Face,
    pub colour: Option<Colour>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Correspondence {
    /// What its links carry. A game that began in a plain link has none until one of the friend's names it.
    pub id: Option<GameId>,
    /// Of the player at this device.
    pub seat: Seat,
    /// By seat, as far as they have been heard from.
    pub players: [Option<Correspondent>; 4],
    /// Something has happened here that the friend has not been sent.
    pub is_unsent: bool,
    pub resigner: Option<Seat>,
    /// Whole turns that were taken back. The friend may have scanned one from the screen.
    pub undone: Vec<Vec<Line>>,
    /// Fields of a later release.
    #[serde(flatten)]
    pub unknown: Map<String, Value>,
}

impl Correspondence {
    pub fn new(id: Option<GameId>, seat: Seat) -> Self {
        Self {
            id,
            seat,
            players: [None; 4],
            is_unsent: false,
            resigner: None,
            undone: Vec::new(),
            unknown: Map::new(),
        }
    }

    /// Format 2 noted only how many lines had come, after which the player moved.
    pub fn unrecorded(game: &Game, given: usize) -> Self {
        Self::new(None, game.after(given).to_move())
    }

    /// Whether anything has happened in it but the lines on its board.
    pub fn has_history(&self) -> bool {
        self.is_unsent || !self.undone.is_empty() || self.players.iter().flatten().count() > 1
    }
}
