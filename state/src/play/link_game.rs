//! A game that came in a link. The player takes one turn in it and sends it on.

use dots_engine::notation::{self, NotationError};
use dots_engine::{Game, Line, Move, Record, Seat};

use crate::library::{Draft, GameId, Games, Kind, Round};

/// In a link, the key for how many lines of its game are shown.
const STEP: &str = "at";
/// The key for the game of the library that is meant. No link that is sent has it.
const ID: &str = "id";

#[derive(Debug, Clone, PartialEq)]
pub struct LinkGame {
    received: Record,
    /// With the player's turn in it.
    answered: Game,
    draft: Draft,
    /// It is a link that the player sent, so the move is somebody else's.
    is_own: bool,
}

/// What a link, or a record that stands for one, leads to.
#[derive(Debug, Clone, PartialEq)]
pub enum Opening {
    /// A finished game, or one that was shared after this many of its lines.
    Review(Box<Round>, usize),
    Turn(Box<LinkGame>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LinkStatus {
    YourMove,
    OwnLink,
    MidTurn,
    ReadyToSend,
    Over,
}

impl Opening {
    /// With the round to keep, if the link brings news. It takes the place of the same game's earlier turns.
    pub fn of(text: &str, games: &Games, sitting: GameId) -> Result<(Self, Option<Round>), NotationError> {
        let received = notation::read(text, None)?.record;
        if let Some(step) = value_in(text, STEP).and_then(|step| step.parse().ok()) {
            let mut draft = Draft::new(Round::to_study(received, None), games, sitting);
            let news = draft.opened();
            return Ok((Self::Review(Box::new(draft.round().clone()), step), news));
        }
        let is_of_them =
            |round: &&Round| round.kind == Kind::Link && round.names.as_ref() == Some(&received.names);
        let id: Option<GameId> = value_in(text, ID).and_then(|id| id.parse().ok());
        let known = || {
            games
                .listed()
                .filter(is_of_them)
                .filter(|round| id.is_none_or(|id| round.lineage.step_of(id).is_some()))
        };
        let same = known().find(|round| round.game.after(round.given) == received.game);
        let earlier =
            known().find(|round| !round.game.moves().is_empty() && leads_to(&round.game, &received.game));
        let is_news =
            !received.game.moves().is_empty() && !known().any(|round| leads_to(&received.game, &round.game));
        let round = same
            .or(earlier)
            .cloned()
            .unwrap_or_else(|| Round::by_link(received.clone(), id.unwrap_or(GameId(!sitting.0))));
        let mut draft = Draft::new(round, games, sitting);
        let news = is_news.then(|| draft.replace_game(received.game.clone(), received.game.moves().len()));
        if received.game.is_over() {
            return Ok((Self::Review(Box::new(draft.round().clone()), usize::MAX), news));
        }
        let is_own = same.is_none() && earlier.is_some_and(|round| round.game == received.game);
        let answered = same.map_or(&received.game, |round| &round.game).clone();
        Ok((Self::Turn(Box::new(LinkGame { received, answered, draft, is_own })), news))
    }

    /// The text that opens a link game of the library again.
    pub fn text_of(round: &Round) -> String {
        Self::text(&Record { game: round.game.after(round.given), ..round.record() }, round.id())
    }

    /// The text that opens `record` as the link game of this id, and as no other that began the same.
    pub fn text(record: &Record, id: GameId) -> String {
        format!("#{}&{ID}={id}", notation::fragment(record))
    }

    /// What follows the `#` of a link that opens `record` after `step` lines.
    pub fn fragment(record: &Record, step: usize) -> String {
        let step = if step < record.game.moves().len() { format!("&{STEP}={step}") } else { String::new() };
        notation::fragment(record) + &step
    }
}

fn leads_to(earlier: &Game, later: &Game) -> bool {
    later.after(earlier.moves().len()) == *earlier
}

/// A link may stand in a message, with other words after it.
fn value_in(text: &str, name: &str) -> Option<String> {
    let (_, value) = form_urlencoded::parse(text.as_bytes()).find(|(key, _)| key == name)?;
    Some(value.chars().take_while(char::is_ascii_alphanumeric).collect())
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

    pub fn status(&self) -> LinkStatus {
        match (self.has_turn(), self.has_drawn()) {
            (true, true) => LinkStatus::MidTurn,
            (true, false) if self.is_own => LinkStatus::OwnLink,
            (true, false) => LinkStatus::YourMove,
            _ if self.answered.is_over() => LinkStatus::Over,
            _ => LinkStatus::ReadyToSend,
        }
    }

    pub fn game(&self) -> &Game {
        &self.answered
    }

    /// Its round in the library, if that has the game as it stands.
    pub fn round(&self) -> Option<&Round> {
        Some(self.draft.round()).filter(|round| round.game == self.answered)
    }

    pub fn draw(&mut self, line: Line) -> Option<Move> {
        self.has_turn().then(|| self.answered.draw(line).ok())?
    }

    /// Takes back the whole turn.
    pub fn undo(&mut self) {
        self.answered = self.received.game.clone();
    }

    /// The round to keep, after a line or an undo.
    pub fn keep(&mut self) -> Round {
        self.draft.replace_game(self.answered.clone(), self.received.game.moves().len())
    }
}
