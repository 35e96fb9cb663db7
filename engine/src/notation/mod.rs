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

mod answers;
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

pub use answers::{Answers, Dialect, Missing};
pub use drawing::{labelled_picture, picture};
pub use encoding::{decode, decoding};
pub use link::{fragment, has_link, parameter, puzzle_fragment};
pub use record::words::printable;
pub use record::{Fault, Record, RecordError};

use crate::rules::{BoardError, Game, Line, Square, Start};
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
    /// A link with `#puzzle=`.
    Puzzle,
    /// A link to trmph.com's board, whose lines are run together.
    Joined,
    Picture,
    /// A `.dbl`, in either [`Dialect`].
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
    /// A row of a picture or a `.dbl`, counted from 1.
    #[error("\"{text}\" (row {row}) does not fit the rows around it")]
    Row { row: usize, text: String },
    /// A piece of a contest's game, counted from 1.
    #[error("\"{text}\" (piece {place}) is not an undrawn line in the colour of the player to move")]
    Piece { place: usize, text: String },
    #[error("box {0} must have one owner, A or B, if it is closed, and none if it is open")]
    Owner(Square),
    #[error("the JSON breaks off before its end")]
    CutShort,
    /// Rows and columns count from 1.
    #[error("the JSON has a comma, a quote or a bracket too many or too few at row {row}, column {column}")]
    Json { row: usize, column: usize },
    #[error(transparent)]
    Missing(#[from] Missing),
}

impl NotationError {
    fn row(text: &str, index: usize) -> Self {
        let row = text.lines().nth(index).unwrap_or_default();
        Self::Row { row: index + 1, text: words::excerpt(row.trim()) }
    }
}

/// What one form makes of a text: `None` if the text is not in that form.
type Found = Result<Option<Record>, NotationError>;

type Reader = fn(&str, Answers) -> Found;

/// The stricter forms come first: a file's comment may hold a link, and a picture's title a size.
const READERS: [(Form, Reader); 7] = [
    (Form::Contest, |text, _| contest::read(text)),
    (Form::Dbl, dbl::read),
    (Form::Link, |text, _| link::read(text)),
    (Form::Puzzle, |text, _| link::read_puzzle(text)),
    (Form::Joined, |text, _| joined::read(text)),
    (Form::Picture, picture::read),
    (Form::Message, message::read),
];

/// The game in `text`, in whichever form. A seat alone, or `None`, answers who moves.
pub fn read(text: &str, answers: impl Into<Answers>) -> Result<Reading, NotationError> {
    if text.len() > MAX_BYTES {
        return Err(NotationError::TooLong);
    }
    let as_record = match text.parse::<Record>() {
        Ok(record) if has_content(&record.game) => return Ok(Reading { record, form: Form::Record }),
        other => other,
    };
    let (text, answers) = (link::unwrapped(&prose::plain(text)), answers.into());
    for (form, read) in READERS {
        if let Some(record) = read(&text, answers)? {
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
pub fn read_in_each_form(text: &str, answers: Answers) -> Vec<Result<Option<Record>, NotationError>> {
    let text = link::unwrapped(&prose::plain(text));
    READERS.iter().map(|(_, read)| read(&text, answers)).collect()
}

/// A size alone, or "5x5 Swedish", may be part of any sentence.
fn has_content(game: &Game) -> bool {
    let states_its_lines = game.stated_setup().is_some() || game.start() == Start::Quick;
    !game.moves().is_empty() || game.board().is_shape() || states_its_lines && !game.preset().is_empty()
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
    let is_a_stage = |record: &Record| record.game.leads_to(&latest.game);
    if records.iter().all(is_a_stage) { Ok(Some(latest.clone())) } else { Err(NotationError::Ambiguous) }
}
