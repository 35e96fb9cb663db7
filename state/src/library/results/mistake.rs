//! A line that went wrong in one of the player's own games.

use dots_engine::coach::{Goal, Lesson, fingerprint};
use dots_engine::{Game, Line, Players};

/// A position in which the player to move drew a line that lost a win, a tie or some boxes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Mistake {
    pub id: String,
    pub goal: Goal,
    /// `None` for one that only another release has.
    pub lesson: Option<Lesson>,
    /// The wrong line.
    pub drawn: Line,
    /// As it stood before the wrong line.
    pub game: Game,
}

impl Mistake {
    /// The move at `index` of a game of two, and what it should have got.
    pub fn new(game: &Game, index: usize, goal: Goal, lesson: Lesson) -> Option<Self> {
        let drawn = game.moves().get(index)?.line();
        let game = game.after(index);
        // However it came about, one position is one mistake.
        let id = fingerprint("mistake", &game.to_setup().into());
        Some(Self { id, goal, lesson: Some(lesson), drawn, game }).filter(Self::is_playable)
    }

    pub(super) fn is_playable(&self) -> bool {
        self.game.players() == Players::Two && self.game.position().undrawn().contains(self.drawn)
    }
}
