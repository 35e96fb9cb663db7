//! The games other than the one in play: listing, keeping, deleting and importing them.

use dots_engine::Board;
use dots_engine::journey::Shape;

use super::{Aftermath, Session};
use crate::library::{GameId, Kind, Library, Prefs, Round};
use crate::storage::RECENT_GAMES;

impl Session {
    /// What is looked for among the latest games is looked for among so many.
    pub(crate) const SEARCHED_GAMES: usize = 500;

    /// The library's games, the last touched first, as far as the archive has been read. An older one may have a
    /// later copy, or a deletion, in a page that is still unread.
    pub fn games(&self) -> impl Iterator<Item = &Round> {
        self.library.games.listed().take_while(|round| Some(round.touched) >= self.unread.games)
    }

    /// The person's own, without the one in play.
    pub fn other_games(&self) -> impl Iterator<Item = &Round> {
        self.own_games().filter(|round| !self.round.includes(round))
    }

    /// The game that the one in play took the place of, until a person draws in this one.
    pub fn replaced(&self) -> Option<&Round> {
        self.library
            .games
            .find(self.round.replaced?)
            .filter(|round| round.kind == Kind::Played && !round.is_over() && round.is_of(self.person))
    }

    /// The person's latest games that are still to be played or sent.
    pub fn pending_games(&self) -> impl Iterator<Item = &Round> {
        self.own_games().take(Self::SEARCHED_GAMES).filter(|round| round.is_pending())
    }

    /// The shapes in the person's latest games that are none of ours: drawn, sent to them, or a surprise.
    pub fn own_shapes(&self) -> Vec<Board> {
        let mut shapes = Vec::new();
        for board in self.own_games().take(Self::SEARCHED_GAMES).map(|round| round.game.board()) {
            if board.is_shape() && Shape::of(board).is_none() && !shapes.contains(&board) {
                shapes.push(board);
            }
        }
        shapes
    }

    /// How many deletions can be undone.
    pub fn deletions(&self) -> usize {
        self.deleted.len()
    }

    /// What this window has, to be exported with what is stored.
    pub fn export(&self) -> Library {
        let mut file = self.library.clone();
        file.games.merge([self.round.clone()]);
        file.prefs.merge(file.prefs.after([Prefs::GAME.to(Some(self.round.id()))], 0));
        file
    }

    pub(super) fn keep(&mut self, mut round: Round, after: &mut Aftermath) {
        round.touched = self.next_tick(&round, after.now);
        if round.kind == Kind::Played && self.round.is_over() && round.includes(&self.round) {
            (self.round, self.sitting) = (round.clone(), self.new_id());
        }
        after.change.games.merge([round]);
    }

    pub(super) fn delete(&mut self, id: GameId, after: &mut Aftermath) {
        let Some(round) = self.library.games.find(id).filter(|round| round.kind != Kind::Deleted).cloned()
        else {
            return;
        };
        let twins: Vec<Round> = self.library.games.twins_of(&round).cloned().collect();
        for twin in twins {
            let mut remains = twin.remains();
            remains.lineage.advance(self.new_id());
            if twin.id() == round.id() {
                let result = (round.kind == Kind::Played && round.is_over()).then(|| round.result_id());
                self.deleted.push(Round { lineage: remains.lineage.clone(), result, ..round.clone() });
            }
            self.keep(remains, after);
        }
    }

    pub(super) fn restore(&mut self, after: &mut Aftermath) {
        if let Some(mut round) = self.deleted.pop() {
            round.lineage.advance(self.new_id());
            self.keep(round, after);
        }
    }

    /// Wherever the game in play was deleted, an empty board takes its place.
    pub(super) fn leave_if_deleted(&mut self) {
        if is_deleted(&self.library, &self.round) {
            self.sitting = self.new_id();
            self.round = Round::new(self.matchup(), self.sitting);
        }
        self.finished.take_if(|round| is_deleted(&self.library, round));
    }

    /// The game in play goes on from where the other device left it. With none under way, the file's is taken up.
    pub(super) fn import(&mut self, news: Library, after: &mut Aftermath) {
        let offered = news
            .game_in_play()
            .filter(|round| !round.is_over() && !self.round.is_under_way() && round.is_of(self.person));
        let next =
            news.games.successor(&self.round).filter(|round| round.kind == Kind::Played).or(offered).cloned();
        // The archive has all of it. The next start needs these before it reads the archive.
        after.change = news.settings();
        let later_copies =
            self.library.games.all().take(RECENT_GAMES).filter_map(|round| news.games.successor(round));
        after.change.games.merge(later_copies.cloned().chain(next.clone()));
        self.library.people.merge(news.people);
        self.resume(next, after);
    }

    /// When `round` is touched: after every other game, and after its own last change.
    pub(super) fn next_tick(&self, round: &Round, now: u64) -> u64 {
        self.library.games.next_tick(now).max(round.touched.saturating_add(1))
    }
}

pub(super) fn is_deleted(library: &Library, round: &Round) -> bool {
    let mut later = library.games.copies_of(round).iter().filter(|known| known.includes(round)).peekable();
    later.peek().is_some() && later.all(|known| known.kind == Kind::Deleted)
}
