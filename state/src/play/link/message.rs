//! What one player sends the other: `game=3x3+b1&by=A&a=00a1-cat-blue&id=00ff`.
//!
//! The id comes last, so that a link which is cut short is known by lacking it.

use std::str::FromStr;

use dots_engine::notation::{self, NotationError};
use dots_engine::{Players, Record, Seat};

use crate::library::{Correspondent, GameId};

/// An id has so many digits.
const ID_LENGTH: usize = 16;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Message {
    pub id: GameId,
    /// The game began in a plain link, so the friend may have it under another id.
    pub(super) is_adopted: bool,
    pub(super) record: Record,
    pub(super) sender: Seat,
    /// It is not for the friend, but for the sender's own app.
    pub(super) is_handover: bool,
    pub(super) players: [Option<Correspondent>; 4],
    pub(super) resigner: Option<Seat>,
}

/// Why a link opens nothing.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error(transparent)]
    Notation(#[from] NotationError),
    #[error("the end of the link is missing")]
    CutShort,
    #[error("a puzzle is an unfinished game of two")]
    NoPuzzle,
}

impl Message {
    /// The message in the link that holds `record`, unless that is a plain one.
    pub(super) fn read(text: &str, record: &Record) -> Result<Option<Self>, LinkError> {
        let value = |name: &str| notation::parameter(text, record, name);
        let seat = |name: &str| {
            Seat::from_letter(&value(name)?).filter(|seat| seat.index() < record.game.players().count())
        };
        if value("by").is_none() {
            return Ok(None);
        }
        let id = value("id").filter(|id| id.len() == ID_LENGTH).and_then(|id| id.parse().ok());
        let can_resign = record.game.players() == Players::Two && !record.game.is_over();
        Ok(Some(Self {
            id: id.ok_or(LinkError::CutShort)?,
            is_adopted: value("adopted").is_some(),
            record: record.clone(),
            sender: seat("by").ok_or(LinkError::CutShort)?,
            is_handover: value("own").is_some(),
            players: Seat::ALL.map(|seat| correspondent(&value(&key(seat))?)),
            resigner: seat("resigned").filter(|_| can_resign),
        }))
    }

    /// What follows the `#`.
    pub fn fragment(&self) -> String {
        let player = |(seat, player): (Seat, Option<Correspondent>)| {
            let Correspondent { tag, face, colour } = player?;
            let colour = colour.map(|colour| format!("-{colour}")).unwrap_or_default();
            Some(format!("{}={tag}-{face}{colour}", key(seat)))
        };
        let marks = [
            self.resigner.map(|seat| format!("resigned={seat}")),
            self.is_adopted.then(|| "adopted=1".into()),
            self.is_handover.then(|| "own=1".into()),
            Some(format!("id={}", self.id)),
        ];
        let parts = Seat::ALL.into_iter().zip(self.players).map(player).chain(marks).flatten();
        format!(
            "{}&by={}&{}",
            notation::fragment(&self.record),
            self.sender,
            parts.collect::<Vec<_>>().join("&")
        )
    }
}

fn key(seat: Seat) -> String {
    seat.letter().to_lowercase()
}

/// A face or a colour that only a later release has is the default.
fn correspondent(text: &str) -> Option<Correspondent> {
    fn next<'a, T: FromStr>(words: &mut impl Iterator<Item = &'a str>) -> Option<T> {
        words.next()?.parse().ok()
    }
    let words = &mut text.split('-');
    Some(Correspondent { tag: next(words)?, face: next(words).unwrap_or_default(), colour: next(words) })
}
