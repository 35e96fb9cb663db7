//! One game of a session, with what decides how it counts.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use serde::Serialize;

use super::preferences::UndoStep;
use super::settings::{Group, Opponent, Settings, Side};
use crate::game::Game;
use crate::record::Record;
use crate::seat::{Name, Names, Seat};

/// Tells a game from all others, and seeds the computer's choices in it.
///
/// It is written as 16 hexadecimal digits, since JavaScript would round a number this large.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameId(pub u64);

impl FromStr for GameId {
    type Err = ParseIntError;

    fn from_str(digits: &str) -> Result<Self, ParseIntError> {
        u64::from_str_radix(digits, 16).map(Self)
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

serde_as_text!(GameId);

named_enum! {
    /// What a game counts for.
    pub enum Standing {
        /// A win against the computer is kept.
        Fair = "fair",
        /// Undo or a hint was used: it counts in the tally, but adds no win.
        Helped = "helped",
        /// It was opened, or taken up from a review, and counts for nothing.
        Practice = "practice",
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Play {
    pub id: GameId,
    #[serde(rename = "record")]
    pub game: Game,
    pub settings: Settings,
    pub standing: Standing,
    /// How many of its first moves were there when it was taken up. Undo stops at them.
    pub given: usize,
    /// The names in an opened record, which stand in for the players' own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub names: Option<Names>,
}

impl Play {
    pub(super) fn new(settings: Settings, id: GameId) -> Self {
        let game = Game::set_up(settings.board, settings.players(), settings.start, id.0);
        Self { id, game, settings, standing: Standing::Fair, given: 0, names: None }
    }

    /// Takes up `record` where it stands. The player has the move, against the kind of opponent in `settings`.
    pub(super) fn practice(Record { game, names }: Record, settings: Settings, id: GameId) -> Self {
        let (mover, has_computer) = (game.to_move(), settings.has_computer());
        let settings = Settings {
            board: game.board(),
            start: game.start(),
            opponent: if has_computer { Opponent::Computer } else { Opponent::Human },
            side: if mover == Seat::A { Side::First } else { Side::Second },
            group: Group::new(game.players(), |seat| has_computer && seat != mover).ok(),
            level: settings.level,
        };
        let names = Some(names).filter(|names| *names != Names::default());
        Self { id, given: game.moves().len(), game, settings, standing: Standing::Practice, names }
    }

    /// The game with its players' names, given the `own` names of the preferences. A computer has none.
    pub fn record(&self, own: &Names) -> Record {
        let name = |seat: Seat| match (&self.names, self.settings.challenger()) {
            _ if seat.index() >= self.game.players().count() || self.settings.is_computer(seat) => {
                Name::default()
            }
            (Some(opened), _) => opened[seat.index()].clone(),
            // Against the computer the player's name follows them to either seat.
            (None, Some(_)) => own[0].clone(),
            (None, None) => own[seat.index()].clone(),
        };
        Record { game: self.game.clone(), names: Seat::ALL.map(name) }
    }

    pub fn is_computers_turn(&self) -> bool {
        !self.game.is_over() && self.settings.is_computer(self.game.to_move())
    }

    pub fn is_persons_turn(&self) -> bool {
        !self.game.is_over() && !self.is_computers_turn()
    }

    /// Whether the person's win would be kept.
    pub fn can_add_win(&self) -> bool {
        self.standing == Standing::Fair && self.settings.challenger().is_some()
    }

    /// Whether a person has drawn in it and it is not over: then there is a line to undo, and it would be missed.
    pub fn is_under_way(&self) -> bool {
        self.undo_point(UndoStep::Line).is_some()
    }

    /// How many moves stay after an undo: those before a person's last line, or before that whole turn.
    pub(super) fn undo_point(&self, step: UndoStep) -> Option<usize> {
        let own = self.game.moves().get(self.given..).filter(|_| !self.game.is_over())?;
        let last = own.iter().rposition(|drawn| !self.settings.is_computer(drawn.seat()))?;
        let turn = own[..last]
            .iter()
            .rposition(|drawn| drawn.seat() != own[last].seat())
            .map_or(0, |before| before + 1);
        Some(self.given + if step == UndoStep::Turn { turn } else { last })
    }

    pub(super) fn mark_helped(&mut self) {
        if !self.game.is_over() {
            self.standing = self.standing.max(Standing::Helped);
        }
    }
}
