//! One player's side of a game by link.

use dots_engine::chains::{Offer, taking_line};
use dots_engine::{Board, Game, Line, Move, Name, Names, Outcome, Players, Record, Seat, Start};

use super::Message;
use crate::library::{Correspondence, Correspondent, Forfeit, Friend, GameId, Key, Round};
use crate::matchup::{Lineup, PersonId};

/// A round that was taken out of the library to be changed. Its `given` lines are those that both players have.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LinkGame {
    pub(super) round: Round,
    pub(super) link: Correspondence,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum LinkStatus {
    YourTurn,
    /// A turn, a rematch or a resignation.
    ToSend,
    Waiting,
    Over,
}

impl LinkGame {
    /// It takes about twelve messages.
    pub const SUGGESTED_START: Start = Start::Quick;

    pub fn suggested_board() -> Board {
        Board::square(4)
    }

    pub fn of(round: &Round) -> Option<Self> {
        Some(Self { link: *round.link.clone()?, round: round.clone() })
    }

    /// In which `person` has the link's own seat.
    pub(crate) fn new(record: Record, link: Correspondence, id: GameId, person: PersonId) -> Self {
        let round = Round::by_link(record, link.clone(), id);
        let people = Lineup::new(round.seating, |seat| (seat == link.seat).then_some(person));
        Self { round: Round { people, ..round }, link }
    }

    pub fn round(&self) -> Round {
        Round { link: Some(Box::new(self.link.clone())), ..self.round.clone() }
    }

    /// It stays the same on this device, for as long as the game is kept.
    pub fn id(&self) -> GameId {
        self.round.seed
    }

    pub fn game(&self) -> &Game {
        &self.round.game
    }

    pub fn seat(&self) -> Seat {
        self.link.seat
    }

    /// The seat to which links go.
    pub fn friend_seat(&self) -> Seat {
        self.game().players().after(self.seat())
    }

    /// In a game of two, once they have been heard from.
    pub fn friend(&self) -> Option<Friend> {
        let seat = Some(self.friend_seat()).filter(|_| self.is_for_two())?.index();
        Some(Friend { looks: self.link.players[seat]?, name: self.names()[seat].clone() })
    }

    pub fn own_name(&self) -> Name {
        self.names()[self.seat().index()].clone()
    }

    pub fn status(&self) -> LinkStatus {
        match (self.round.is_over(), self.link.is_unsent) {
            (false, _) if self.game().to_move() == self.seat() => LinkStatus::YourTurn,
            (_, true) => LinkStatus::ToSend,
            (false, false) => LinkStatus::Waiting,
            (true, false) => LinkStatus::Over,
        }
    }

    /// Whether nothing of the player's has gone out yet, so that they can still say under which name it does.
    pub fn is_first_message(&self) -> bool {
        let has_sent =
            self.game().moves()[..self.round.given].iter().any(|drawn| drawn.seat() == self.seat());
        self.status() == LinkStatus::ToSend && !has_sent && !self.round.is_over()
    }

    /// Whether the last word was the player's, which they may have to send again.
    pub fn has_last_word(&self) -> bool {
        let last = self.game().moves()[..decided_at(self.game())].last().map(|drawn| drawn.seat());
        self.status() != LinkStatus::YourTurn
            && self.link.resigner.or(last).is_none_or(|seat| seat == self.seat())
    }

    /// Whether the player has yet to draw their first line.
    pub fn is_new_to_player(&self) -> bool {
        self.game().moves().iter().all(|drawn| drawn.seat() != self.seat())
    }

    pub fn can_undo(&self) -> bool {
        self.link.is_unsent && !self.round.is_over() && self.game().moves().len() > self.round.given
    }

    pub fn can_resign(&self) -> bool {
        self.is_for_two() && !self.round.is_over() && !self.game().moves().is_empty()
    }

    pub fn draw(&mut self, line: Line) -> Option<Move> {
        let drawn = (self.status() == LinkStatus::YourTurn).then(|| self.round.game.draw(line).ok())??;
        self.link.is_unsent = true;
        Some(drawn)
    }

    /// Takes back the whole turn.
    pub fn undo(&mut self) {
        if self.can_undo() {
            let turn: Vec<Line> =
                self.game().moves()[self.round.given..].iter().map(|drawn| drawn.line()).collect();
            if self.status() == LinkStatus::ToSend && !self.link.undone.contains(&turn) {
                self.link.undone.push(turn);
            }
            self.round.game = self.game().after(self.round.given);
            self.link.is_unsent = false;
        }
    }

    pub fn rename(&mut self, name: Name) {
        self.round.names.get_or_insert_default()[self.link.seat.index()] = name;
    }

    /// A turn that was not sent is dropped.
    pub fn resign(&mut self) {
        if self.can_resign() {
            self.undo();
            self.forfeit(self.seat());
            self.link.is_unsent = true;
        }
    }

    /// Notes that `message` has gone out, unless the game has changed since it was made.
    pub fn mark_sent(&mut self, message: &Message) {
        if self.status() == LinkStatus::ToSend
            && message.record.game == self.message().record.game
            && message.resigner == self.link.resigner
        {
            self.link.is_unsent = false;
            self.take_the_rest();
        }
    }

    /// For the friend. It leaves out the captures that end a game, which each side adds for itself.
    pub fn message(&self) -> Message {
        let lines =
            if self.status() == LinkStatus::YourTurn { self.round.given } else { decided_at(self.game()) };
        Message {
            id: self.link.id.unwrap_or(self.id()),
            is_adopted: self.link.id.is_none(),
            record: Record { game: self.game().after(lines), names: self.names() },
            sender: self.seat(),
            is_handover: false,
            players: self.link.players,
            resigner: self.link.resigner,
        }
    }

    /// For the player's own app, which has a library of its own. A turn that was not sent stays behind.
    pub fn handover(&self) -> Message {
        let mut settled = self.clone();
        settled.undo();
        Message { is_handover: true, ..settled.message() }
    }

    /// The next game, with the other to start. Both players make the same one, so it does not matter who asks first.
    pub fn rematch(&self) -> Option<Self> {
        let friend =
            Some(self.friend_seat()).filter(|_| self.is_for_two() && self.status() == LinkStatus::Over)?;
        let (old, id) = (self.game(), self.link.id.unwrap_or(self.id()).mixed_with("rematch"));
        let game = match old.stated_setup() {
            Some(setup) => setup.into(),
            None => Game::set_up(old.board(), Players::Two, old.start(), id.0)
                .with_head_start(old.head_start().map(|start| start.swapped())),
        };
        let (mut names, mut link) = (self.names(), Correspondence::new(Some(id), friend));
        (link.players, link.is_unsent) = (self.link.players, game.to_move() != friend);
        names.swap(0, 1);
        link.players.swap(0, 1);
        Some(Self::new(Record { game, names }, link, id, self.person().unwrap_or(PersonId::FIRST)))
    }

    pub(crate) fn person(&self) -> Option<PersonId> {
        self.round.matchup().player_at(self.seat()).person()
    }

    pub(crate) fn own_looks(&self) -> Option<Correspondent> {
        self.link.players[self.seat().index()]
    }

    /// Puts the player in their seat, under the name that it has unless they have one.
    pub(crate) fn join(&mut self, looks: Correspondent, name: Name) {
        self.link.players[self.link.seat.index()] = Some(looks);
        if name.get().is_some() {
            self.rename(name);
        }
    }

    /// For the player's log, once it is over.
    pub(crate) fn result(&self) -> Option<Key> {
        let outcome: Outcome = self.round().outcome()?;
        Some(Key::Link(self.game().board(), outcome, self.friend()))
    }

    pub(super) fn names(&self) -> Names {
        self.round.names.clone().unwrap_or_default()
    }

    pub(super) fn forfeit(&mut self, seat: Seat) {
        (self.round.forfeit, self.link.resigner) = (Some(Forfeit::Resigned), Some(seat));
    }

    pub(super) fn take_the_rest(&mut self) {
        while self.round.forfeit.is_none()
            && is_all_captures(self.game())
            && let Some(line) = taking_line(self.game().position(), false)
            && self.round.game.draw(line).is_ok()
        {}
    }

    fn is_for_two(&self) -> bool {
        self.game().players() == Players::Two
    }
}

/// How many lines `game` had when only captures were left, or else all.
pub(super) fn decided_at(game: &Game) -> usize {
    let turn = game.last_turn();
    let before = game.moves().len() - turn.len();
    if turn.iter().all(|drawn| drawn.boxes() > 0) && is_all_captures(&game.after(before)) {
        before
    } else {
        game.moves().len()
    }
}

fn is_all_captures(game: &Game) -> bool {
    Offer::of(game.position()).rest.undrawn().is_empty()
}
