//! Finds, begins and keeps the games that are played by link.

use dots_engine::Record;

use super::{Aftermath, Session};
use crate::library::{Correspondence, Correspondent, Entry, GameId, Profile};
use crate::play::{Arrival, LinkGame, Message};

impl Session {
    pub fn link_game(&self, id: GameId) -> Option<LinkGame> {
        LinkGame::of(self.library.games.furthest_by_link(id)?)
    }

    /// A new game in which the person moves next. `id` is new.
    pub fn invite(&self, record: Record, id: GameId) -> LinkGame {
        // A position that is taken up may have come from a release whose links have no id.
        let link = Correspondence::new(record.game.moves().is_empty().then_some(id), record.game.to_move());
        self.joined(LinkGame::new(record, link, id, self.person), id)
    }

    /// The game as `message` leaves it, to be kept with [`Event::Link`](super::Event::Link). `None` while it may be in
    /// a part of the archive that is still unread. `random` is any number.
    pub fn receive(&self, message: &Message, random: GameId) -> Option<(LinkGame, Arrival)> {
        let known =
            self.link_game(message.id).or_else(|| self.link_games().find(|game| game.is_meant_by(message)));
        if let Some(mut game) = known {
            let arrival = game.receive(message);
            return Some((self.joined(game, random), arrival));
        }
        self.unread.games.is_none().then(|| {
            let (game, arrival) =
                LinkGame::begun_by(message, self.person, self.library.detail(self.person, &Profile::TAG));
            (self.joined(game, random), arrival)
        })
    }

    /// What a plain link says, if it goes on with a game that has no id.
    pub fn message_in(&self, record: &Record) -> Option<Message> {
        self.link_games().find_map(|game| game.message_in(record))
    }

    /// One that somebody has asked for before stays as it is.
    pub fn rematch(&self, game: &LinkGame) -> Option<LinkGame> {
        game.rematch().map(|next| self.link_game(next.id()).unwrap_or(next))
    }

    pub(super) fn keep_link(&mut self, game: &LinkGame, after: &mut Aftermath) {
        let (mut round, person) = (game.round(), game.person().unwrap_or(self.person));
        if self.library.games.furthest_by_link(game.id()) == Some(&round) {
            return;
        }
        let (log, id) = (self.library.log(person), game.id());
        let timestamp = log.next_timestamp(after.now);
        if let Some(looks) = game.own_looks().filter(|_| self.library.detail(person, &Profile::TAG).is_none())
        {
            self.describe(person, [Profile::TAG.to(Some(looks.tag))], after);
        }
        if let Some(key) = game.result().filter(|_| !log.has_ending_of(id)) {
            let (result, entry) =
                (self.sitting.mixed_with(&id.to_string()), Entry { timestamp, game: Some(id), change: None });
            after.change.people.edit(person, |person| person.log.add(&key, result, entry));
        }
        round.ended = round.ended.or(round.is_over().then_some(timestamp));
        // A game that was deleted comes back with its link.
        let deleted = self
            .library
            .games
            .copies_of(&round)
            .iter()
            .find(|known| known.link.is_none() && known.includes(&round));
        round.lineage = deleted.map_or(round.lineage, |known| known.lineage.clone());
        let sitting = self.link_sitting.filter(|&last| last == round.id()).unwrap_or_else(|| self.new_id());
        self.link_sitting = Some(sitting);
        round.lineage.advance(sitting);
        self.keep(round, after);
    }

    fn link_games(&self) -> impl Iterator<Item = LinkGame> {
        self.library.games.listed().filter_map(LinkGame::of)
    }

    /// With the player's face in it, if it lacks that. They get `tag` unless they have one.
    fn joined(&self, mut game: LinkGame, tag: GameId) -> LinkGame {
        if game.own_looks().is_none() {
            let person = game.person().unwrap_or(self.person);
            let Profile { name, face, colour, .. } = self.library.profile(person);
            let tag = self.library.detail(person, &Profile::TAG).unwrap_or(tag.mixed_with("tag"));
            game.join(Correspondent { tag, face, colour }, name);
        }
        game
    }
}
