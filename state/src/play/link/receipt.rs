//! Takes a link into the game that it belongs to.

use dots_engine::{Game, Line, Record, Seat};
use serde::{Deserialize, Serialize};

use super::game::decided_at;
use super::{LinkGame, LinkStatus, Message};
use crate::library::{Correspondence, GameId};
use crate::matchup::PersonId;

/// What a link turned out to be.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Arrival {
    /// The player has seen only so many of the game's lines.
    News(usize),
    Old,
    Own,
    Refused(Refusal),
}

/// Lines count from 1. The game stays as it was.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    /// It has another board, or other starting lines.
    OtherStart,
    Rewritten {
        number: usize,
        ours: Line,
        theirs: Line,
    },
    /// It has a line of the player's that they did not draw here.
    NotYours {
        number: usize,
        line: Line,
    },
}

impl LinkGame {
    /// Whether `message` is of this game.
    pub(crate) fn is_meant_by(&self, message: &Message) -> bool {
        let is_same_story =
            || message.is_adopted && message.sender != self.seat() && self.goes_with(&message.record.game);
        self.link.id == Some(message.id) || self.id() == message.id || is_same_story()
    }

    /// A plain link, as the first releases send them, is taken for a message if this game has no id yet and fits it.
    pub(crate) fn message_in(&self, record: &Record) -> Option<Message> {
        let friend = self.friend_seat().index();
        let fits = self.goes_with(&record.game) && record.names[friend] == self.names()[friend];
        let sender = record.game.moves()[..decided_at(&record.game)]
            .last()
            .map_or(self.friend_seat(), |last| last.seat());
        let is_whole_turn = record.game.is_over() || record.game.to_move() != sender;
        (fits && is_whole_turn).then(|| Message {
            record: record.clone(),
            sender,
            resigner: None,
            ..self.message()
        })
    }

    pub(crate) fn receive(&mut self, message: &Message) -> Arrival {
        let (theirs, is_own) = (&message.record.game, message.sender == self.seat());
        if let Err(refusal) = self.check(theirs, is_own) {
            return Arrival::Refused(refusal);
        }
        let (seen, lines) = (self.agreed_with(theirs), theirs.moves().len());
        let resigner = message.resigner.filter(|&seat| is_own || seat != self.seat());
        // A link of the player's own may hold a turn that they have since taken back.
        let is_draft = is_own
            && self.link.undone.iter().any(|turn| self.round.given + turn.len() == lines)
            && seen < lines;
        let is_news = !self.round.is_over() && !is_draft && (lines > self.settled() || resigner.is_some());
        if is_news || self.friend().is_none() {
            self.meet(message);
        }
        if is_news {
            (self.round.game, self.link.is_unsent) = (theirs.clone(), false);
            if theirs.to_move() == self.seat() || resigner.is_some() {
                self.round.given = lines;
                self.link.undone.clear();
            }
            resigner.into_iter().for_each(|seat| self.forfeit(seat));
            self.take_the_rest();
        }
        let is_unanswered = lines == self.round.given && self.status() == LinkStatus::YourTurn;
        match (is_own && !message.is_handover, is_news) {
            (true, _) => Arrival::Own,
            (false, true) => Arrival::News(seen.max(self.friends_turn())),
            (false, false) if message.is_handover || is_unanswered => {
                Arrival::News(self.game().moves().len())
            }
            (false, false) => Arrival::Old,
        }
    }

    /// The game of a `message` that is new to this device. The player's `tag` tells a link of their own.
    pub(crate) fn begun_by(message: &Message, person: PersonId, tag: Option<GameId>) -> (Self, Arrival) {
        let Message { id, record, sender, players, .. } = message.clone();
        let is_own = players[sender.index()].is_some_and(|player| Some(player.tag) == tag);
        let seat = if is_own || message.is_handover { sender } else { record.game.players().after(sender) };
        let mut game =
            Self::new(record, Correspondence { players, ..Correspondence::new(Some(id), seat) }, id, person);
        message.resigner.into_iter().for_each(|seat| game.forfeit(seat));
        game.take_the_rest();
        let arrival = if is_own { Arrival::Own } else { Arrival::News(game.friends_turn()) };
        (game, arrival)
    }

    /// Nobody says who the player at this device is but they.
    fn meet(&mut self, message: &Message) {
        for seat in Seat::ALL.into_iter().filter(|&seat| seat != self.link.seat).map(Seat::index) {
            if let Some(player) = message.players[seat] {
                self.link.players[seat] = Some(player);
                self.round.names.get_or_insert_default()[seat] = message.record.names[seat].clone();
                self.link.id = Some(message.id);
            }
        }
    }

    fn check(&self, theirs: &Game, is_own: bool) -> Result<(), Refusal> {
        if theirs.after(0) != self.game().after(0) {
            return Err(Refusal::OtherStart);
        }
        let (given, agreed) = (self.round.given, self.agreed_with(theirs));
        let news: Vec<Line> = theirs.moves().iter().skip(given).map(|drawn| drawn.line()).collect();
        let undone = self.link.undone.iter().find(|turn| agreed >= given && news.starts_with(turn));
        let known = undone.map_or(agreed, |turn| given + turn.len());
        if let (None, Some(ours), Some(other)) =
            (undone, self.game().moves()[..self.settled()].get(agreed), theirs.moves().get(agreed))
        {
            return Err(Refusal::Rewritten { number: agreed + 1, ours: ours.line(), theirs: other.line() });
        }
        let mut unknown = theirs.moves()[..decided_at(theirs)].iter().zip(1..).skip(known);
        match unknown.find(|(drawn, _)| !is_own && drawn.seat() == self.seat()) {
            Some((drawn, number)) => Err(Refusal::NotYours { number, line: drawn.line() }),
            None => Ok(()),
        }
    }

    /// How many of the lines can no longer be taken back.
    fn settled(&self) -> usize {
        if self.can_undo() { self.round.given } else { self.game().moves().len() }
    }

    fn agreed_with(&self, other: &Game) -> usize {
        self.game().moves().iter().zip(other.moves()).take_while(|(ours, theirs)| ours == theirs).count()
    }

    /// How many lines came before the friend's last turn.
    fn friends_turn(&self) -> usize {
        let moves = &self.game().moves()[..decided_at(self.game())];
        moves.iter().rposition(|drawn| drawn.seat() == self.seat()).map_or(0, |own| own + 1)
    }

    /// Whether this game has no id yet, and `other` is its latest message or an answer to that.
    fn goes_with(&self, other: &Game) -> bool {
        let is_stage = self.game().leads_to(other) || *other == self.game().after(self.round.given);
        self.link.id.is_none()
            && !self.round.is_over()
            && !self.game().moves().is_empty()
            && !other.moves().is_empty()
            && is_stage
    }
}
