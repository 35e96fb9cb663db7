//! A game as one line of text, read as people type and send it.
//!
//! The size, then anything that is not the default, then the lines in the order drawn:
//!
//! ```text
//! 3x3 b1 a2 d5
//! 4x5 3p swedish A="Zoë" c2 d3
//! 3x3 -d4 b1 a2
//! 4x4 bonus=B3 b1
//! 3x3 quick +d1 +c4 b1
//! 3x3 setup b2=A +f1 +c4 turn=B d5
//! ```

mod header;
pub(crate) mod words;

use std::fmt;
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::rules::{BoardError, DrawError, Game, HeadStartError, LineError, Name, NameError, Names};
use header::Header;

/// A game and its players' names.
#[derive(Debug, Clone, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct Record {
    pub game: Game,
    pub names: Names,
}

/// Why a text is not a record.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum RecordError {
    #[error("the record is empty: a game starts with its size, such as 3x3")]
    Empty,
    #[error("the record is longer than 64 KB")]
    TooLong,
    #[error("\"{word}\" (word {place}) {fault}")]
    Word {
        word: String,
        /// Counted from 1, which is the size. Move numbers do not count.
        place: usize,
        fault: Fault,
    },
}

/// What is wrong with one word of a record.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error(transparent)]
    Line(#[from] LineError),
    #[error(transparent)]
    Draw(#[from] DrawError),
    #[error(transparent)]
    Name(#[from] NameError),
    #[error(transparent)]
    HeadStart(#[from] HeadStartError),
    #[error("is not a number of players from 2p to 4p")]
    Players,
    #[error(
        "cannot be set up: after quick a + line must be safe, and a setup has two players and one owner for each \
         closed box, such as b2=A"
    )]
    Preset,
}

impl Record {
    /// A longer text is refused unread.
    pub const MAX_BYTES: usize = 64 * 1024;

    /// The record as far as its lines are legal, with the error that cut it short, if one did.
    pub fn salvage(text: &str) -> Result<(Self, Option<RecordError>), RecordError> {
        if text.len() > Self::MAX_BYTES {
            return Err(RecordError::TooLong);
        }
        let mut words = words::split(text).into_iter().zip(1..).peekable();
        let (size, place) = words.next().ok_or(RecordError::Empty)?;
        let mut header =
            Header::new(size.parse().map_err(|fault: BoardError| blame(size, place, fault.into()))?);
        while let Some(&(word, place)) = words.peek()
            && header.accept(word).map_err(|fault| blame(word, place, fault))?
        {
            words.next();
        }
        // What is wrong with a setup as a whole is laid at the header's first word.
        let mut record = header.into_record().map_err(|(word, fault)| blame(&word, 2, fault))?;
        let mut draw = |word: &str| -> Result<_, Fault> { Ok(record.game.draw(word.parse()?)?) };
        let error = words.find_map(|(word, place)| draw(word).err().map(|fault| blame(word, place, fault)));
        Ok((record, error))
    }
}

pub(crate) fn blame(word: &str, place: usize, fault: Fault) -> RecordError {
    RecordError::Word { word: words::excerpt(word), place, fault }
}

/// Its players have no names.
impl From<Game> for Record {
    fn from(game: Game) -> Self {
        Self { game, names: Names::default() }
    }
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        let whole =
            |text: &str| Self::salvage(text).and_then(|(record, error)| error.map_or(Ok(record), Err));
        match whole(text) {
            // Only now, since a title may open with a quote and a name end with one.
            Err(RecordError::Word { .. }) => whole(&words::without_punctuation(text)),
            result => result,
        }
    }
}

impl FromStr for Game {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        text.parse().map(|record: Record| record.game)
    }
}

fn write_record(f: &mut fmt::Formatter, game: &Game, names: &[Name]) -> fmt::Result {
    header::write(f, game, names)?;
    game.moves().iter().try_for_each(|drawn| write!(f, " {}", drawn.line()))
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_record(f, &self.game, &self.names)
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_record(f, self, &[])
    }
}
