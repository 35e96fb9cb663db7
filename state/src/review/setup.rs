//! Sets up a position, with Undo. It is a game of the library once it has a line or a shape.

use dots_engine::{Game, Setup};
use serde::{Deserialize, Serialize};

use crate::library::{Draft, GameId, Games, Kind, Round};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SetupEditor {
    now: Game,
    /// Each with the game that held it.
    earlier: Vec<(Game, Option<GameId>)>,
    /// The game of the library that holds it.
    kept_as: Option<GameId>,
    /// A press takes a box out of the board or puts it back, and draws no line.
    #[serde(default)]
    pub is_shaping: bool,
}

impl SetupEditor {
    pub fn new(start: &Game) -> Self {
        Self { now: start.to_setup().into(), earlier: Vec::new(), kept_as: None, is_shaping: false }
    }

    pub fn game(&self) -> &Game {
        &self.now
    }

    /// To send or to play. A shape with no line on it is a new game.
    pub fn to_share(&self) -> Game {
        if self.now.preset().is_empty() { Game::new(self.now.board()) } else { self.now.clone() }
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Returns the round to keep. A position that loses its shape or several lines at once stays in the library as it was.
    pub fn edit(&mut self, setup: Setup, games: &Games, sitting: GameId) -> Option<Round> {
        let before = std::mem::replace(&mut self.now, setup.into());
        let lost = before.to_setup().lines().iter().filter(|&line| !setup.lines().contains(line)).count();
        let is_cleared = before.board().is_shape() && before.board().grid() != setup.board().grid()
            || before.board().holes().count() > setup.board().holes().count() + 1;
        if before == self.now {
            return None;
        }
        self.earlier.push((before, self.kept_as));
        self.kept_as.take_if(|_| lost > 1 || is_cleared);
        self.keep(games, sitting)
    }

    pub fn undo(&mut self, games: &Games, sitting: GameId) -> Option<Round> {
        let (earlier, kept_as) = self.earlier.pop()?;
        (self.now, self.kept_as) = (earlier, kept_as.or(self.kept_as));
        self.keep(games, sitting)
    }

    /// Its round in the library, if that has the position as it stands.
    pub fn round<'a>(&self, games: &'a Games) -> Option<&'a Round> {
        games.find(self.kept_as?).filter(|round| round.game == self.now)
    }

    /// A position that has been studied since stays as it is, and the new one is another game.
    fn keep(&mut self, games: &Games, sitting: GameId) -> Option<Round> {
        if self.now.to_setup().lines().is_empty() && !self.now.board().is_shape()
            || self.round(games).is_some()
        {
            return None;
        }
        let known = self
            .kept_as
            .and_then(|id| games.find(id))
            .filter(|round| round.kind == Kind::Study && round.study.is_empty());
        let round = known.cloned().unwrap_or_else(|| Round::to_study(self.now.clone().into(), Some(sitting)));
        // All its edits are one sitting, since only this editor has that id.
        let sitting = known.map_or(sitting, Round::id);
        self.kept_as = Some(sitting);
        Some(Draft::new(round, games, sitting).replace_game(self.now.clone()))
    }
}
