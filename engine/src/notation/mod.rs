//! Games as people bring them: links, pictures, other programs' files and messages.
//!
//! ```
//! use dots_engine::notation::{self, Form};
//!
//! let reading = notation::read("[10:32] Mo: “3x3 b1?! a2 d5” What now? 😭", None)?;
//! assert_eq!(reading.form, Form::Message);
//! assert_eq!(notation::fragment(&reading.record), "game=3x3+b1+a2+d5");
//! # Ok::<(), notation::NotationError>(())
//! ```

mod contest;
mod dbl;
mod drawing;
mod encoding;
mod joined;
mod link;
mod message;
mod picture;
mod prose;
mod record;
mod turn;

pub use drawing::{labelled_picture, picture};
pub use encoding::{decode, decoding};
pub use link::fragment;
pub use record::{Fault, Record, RecordError};

use crate::rules::{BoardError, Game, Line, Seat, Square, Start};
use record::words;

/// A longer file or text is refused unread.
pub const MAX_BYTES: usize = 256 * 1024;

/// A game that was found in a text.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Reading {
    pub record: Record,
    pub form: Form,
}

/// How a game was written.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// Our own record, as it stands.
    Record,
    /// A record among other words, or with its lines run together.
    Message,
    /// A link with `#game=`.
    Link,
    /// A link to trmph.com's board, whose lines are run together.
    Joined,
    Picture,
    /// KSquares' `.dbl`.
    Dbl,
    /// The JSON of China's university computer games contest.
    Contest,
}

/// Why no game was read.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum NotationError {
    #[error("the text is longer than 256 KB")]
    TooLong,
    #[error(
        "the text is in an encoding that does not decode: save it as UTF-8, or UTF-16 with a byte-order mark"
    )]
    Encoding,
    #[error("no game was found: a record starts with its size, such as 3x3 b1 a2")]
    NoGame,
    #[error("there is more than one game, or a link is broken in two: give one game alone")]
    Ambiguous,
    #[error(transparent)]
    Record(#[from] RecordError),
    /// A row of a picture, a `.dbl` or JSON, counted from 1.
    #[error("\"{text}\" (row {row}) does not fit the rows around it")]
    Row { row: usize, text: String },
    /// A piece of a contest's game, counted from 1.
    #[error("\"{text}\" (piece {place}) is not an undrawn line in the colour of the player to move")]
    Piece { place: usize, text: String },
    #[error("box {0} must have one owner, A or B, if it is closed, and none if it is open")]
    Owner(Square),
    /// The caller asks, and reads again with the answer.
    #[error("the picture does not say who moves")]
    WhoMoves,
}

impl NotationError {
    fn row(text: &str, index: usize) -> Self {
        let row = text.lines().nth(index).unwrap_or_default();
        Self::Row { row: index + 1, text: words::excerpt(row.trim()) }
    }
}

/// What one form makes of a text: `None` if the text is not in that form.
type Found = Result<Option<Record>, NotationError>;

type Reader = fn(&str, Option<Seat>) -> Found;

/// The stricter forms come first: a file's comment may hold a link, and a picture's title a size.
const READERS: [(Form, Reader); 6] = [
    (Form::Contest, |text, _| contest::read(text)),
    (Form::Dbl, |text, _| dbl::read(text)),
    (Form::Link, |text, _| link::read(text)),
    (Form::Joined, |text, _| joined::read(text)),
    (Form::Picture, picture::read),
    (Form::Message, |text, _| message::read(text)),
];

/// The game in `text`, in whichever form. `to_move` counts only in a picture that does not say who moves.
pub fn read(text: &str, to_move: Option<Seat>) -> Result<Reading, NotationError> {
    if text.len() > MAX_BYTES {
        return Err(NotationError::TooLong);
    }
    let as_record = match text.parse::<Record>() {
        Ok(record) if has_content(&record.game) => return Ok(Reading { record, form: Form::Record }),
        other => other,
    };
    let text = prose::plain(text);
    for (form, read) in READERS {
        if let Some(record) = read(&text, to_move)? {
            return Ok(Reading { record, form });
        }
    }
    match as_record {
        Ok(record) => Ok(Reading { record, form: Form::Record }),
        Err(error) if is_a_try_at_a_record(&error) => Err(error.into()),
        Err(_) => Err(NotationError::NoGame),
    }
}

/// What each form makes of `text`, where [`read`] stops at the first that fits.
pub fn read_in_each_form(text: &str, to_move: Option<Seat>) -> Vec<Result<Option<Record>, NotationError>> {
    let text = prose::plain(text);
    READERS.iter().map(|(_, read)| read(&text, to_move)).collect()
}

/// A size alone, or "5x5 Swedish", may be part of any sentence.
fn has_content(game: &Game) -> bool {
    let states_its_lines = game.stated_setup().is_some() || game.start() == Start::Quick;
    !game.moves().is_empty() || states_its_lines && !game.preset().is_empty()
}

fn is_a_try_at_a_record(error: &RecordError) -> bool {
    match error {
        RecordError::Word { word, fault: Fault::Board(BoardError::NotASize), .. } => {
            word.parse::<Line>().is_ok()
        }
        RecordError::Word { .. } => true,
        RecordError::Empty | RecordError::TooLong => false,
    }
}

/// The one game among `records`. A reply may quote an earlier stage of it.
fn one_game(records: &[Record]) -> Found {
    let Some(latest) = records.iter().max_by_key(|record| record.game.moves().len()) else { return Ok(None) };
    let is_a_stage = |record: &Record| latest.game.after(record.game.moves().len()) == record.game;
    if records.iter().all(is_a_stage) { Ok(Some(latest.clone())) } else { Err(NotationError::Ambiguous) }
}
