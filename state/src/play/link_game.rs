//! A game that came in a link. The player takes one turn in it and sends it on, and their own games are not touched.

use dots_engine::coach::applies_to;
use dots_engine::notation::{self, NotationError};
use dots_engine::{Game, Line, Move, Record, Seat};
use serde::{Deserialize, Serialize};

use super::Event;
use crate::library::{Pref, Prefs};

/// The last turns that were taken by link, the latest first.
pub const LINK_GAMES: Pref<Vec<LinkGame>> = Pref::new("letters", Vec::new);
const KEPT: usize = 10;
/// In a link, the key for how many lines of its game are shown.
const STEP: &str = "at";

/// A game as it came, and with the player's turn in it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct LinkGame {
    pub received: Record,
    pub answered: Game,
}

/// What a link, or a record that stands for one, leads to.
#[derive(Debug, Clone, PartialEq)]
pub enum Opening {
    /// A finished game, or one that was shared after this many of its lines.
    Review(Box<Record>, usize),
    Turn(Box<LinkGame>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LinkStatus {
    YourMove,
    /// It is the link that the player sent, so the move is somebody else's.
    OwnLink,
    MidTurn,
    ReadyToSend,
    Over,
}

impl Opening {
    pub fn of(text: &str, prefs: &Prefs) -> Result<Self, NotationError> {
        let received = notation::read(text, None)?.record;
        let step = step_in(text);
        if applies_to(&received.game) && (received.game.is_over() || step.is_some()) {
            return Ok(Self::Review(Box::new(received), step.unwrap_or(usize::MAX)));
        }
        let known = prefs.get(&LINK_GAMES).into_iter().find(|known| known.received == received);
        let game = known.unwrap_or(LinkGame { answered: received.game.clone(), received });
        Ok(Self::Turn(Box::new(game)))
    }

    /// What follows the `#` of a link that opens `record` after `step` lines.
    pub fn fragment(record: &Record, step: usize) -> String {
        let step = if step < record.game.moves().len() { format!("&{STEP}={step}") } else { String::new() };
        notation::fragment(record) + &step
    }
}

/// A link may stand in a message, with other words after it.
fn step_in(text: &str) -> Option<usize> {
    let (_, value) = form_urlencoded::parse(text.as_bytes()).find(|(key, _)| key == STEP)?;
    value.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

impl LinkGame {
    pub fn seat(&self) -> Seat {
        self.received.game.to_move()
    }

    pub fn record(&self) -> Record {
        Record { game: self.answered.clone(), names: self.received.names.clone() }
    }

    pub fn has_turn(&self) -> bool {
        !self.answered.is_over() && self.answered.to_move() == self.seat()
    }

    pub fn has_drawn(&self) -> bool {
        self.answered != self.received.game
    }

    pub fn can_send(&self) -> bool {
        self.has_drawn() && !self.has_turn()
    }

    pub fn status(&self, prefs: &Prefs) -> LinkStatus {
        let is_own = || prefs.get(&LINK_GAMES).iter().any(|known| known.answered == self.received.game);
        match (self.has_turn(), self.has_drawn()) {
            (true, true) => LinkStatus::MidTurn,
            (true, false) if is_own() => LinkStatus::OwnLink,
            (true, false) => LinkStatus::YourMove,
            _ if self.answered.is_over() => LinkStatus::Over,
            _ => LinkStatus::ReadyToSend,
        }
    }

    pub fn draw(&mut self, line: Line) -> Option<Move> {
        self.has_turn().then(|| self.answered.draw(line).ok())?
    }

    /// Takes back the whole turn.
    pub fn undo(&mut self) {
        self.answered = self.received.game.clone();
    }

    /// Has it kept, in place of the same game's earlier turns.
    pub fn keep(&self, prefs: &Prefs) -> Event {
        let is_earlier = |other: &Self| {
            other.received == self.received
                || self.answered.after(other.answered.moves().len()) == other.answered
        };
        let others = prefs.get(&LINK_GAMES).into_iter().filter(|other| !is_earlier(other));
        let own = self.has_drawn().then(|| self.clone());
        Event::Prefer(LINK_GAMES.to(own.into_iter().chain(others).take(KEPT).collect()))
    }
}
