//! A game that is being changed anywhere but in play: on the analysis board, or in Set up.

use dots_engine::Game;

use super::{GameId, Games, Kind, Round, Study, Timestamp};

/// Its changes are a sitting of their own, so what another tab does to the same game is never written over.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Draft {
    round: Round,
    sitting: GameId,
    is_kept: bool,
}

impl Draft {
    /// Takes up what has become of `round` among `games`. `sitting` is new.
    pub fn new(round: Round, games: &Games, sitting: GameId) -> Self {
        match games.successor(&round) {
            Some(deleted) if deleted.kind == Kind::Deleted => Self {
                round: Round { lineage: deleted.lineage.clone(), touched: deleted.touched, ..round },
                sitting,
                is_kept: false,
            },
            Some(latest) => Self { round: latest.clone(), sitting, is_kept: true },
            None => Self { round, sitting, is_kept: false },
        }
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    /// The round to keep, if it is one that was opened and is not kept yet. An empty rectangle is not worth keeping.
    pub fn opened(&mut self) -> Option<Round> {
        let is_empty = self.round.game == Game::new(self.round.game.board().grid());
        (!self.is_kept && !is_empty && self.round.kind != Kind::Played).then(|| self.revised())
    }

    /// Returns the round to keep, if the study has changed.
    pub fn annotate(&mut self, change: impl FnOnce(&mut Study)) -> Option<Round> {
        let before = self.round.study.clone();
        change(&mut self.round.study);
        (self.round.study != before).then(|| self.revised())
    }

    /// Returns the round to keep, with this game in it.
    pub(crate) fn replace_game(&mut self, game: Game) -> Round {
        self.round.ended = game.is_over().then(Timestamp::default);
        self.round.game = game;
        self.revised()
    }

    fn revised(&mut self) -> Round {
        self.is_kept = true;
        if self.round.kind == Kind::Played && self.round.is_over() {
            self.round.result = Some(self.round.result_id());
        }
        self.round.lineage.advance(self.sitting);
        self.round.clone()
    }
}
