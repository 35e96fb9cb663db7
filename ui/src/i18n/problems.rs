//! Words for what went wrong.

use dots_engine::notation::{self, Form, Missing, NotationError};
use dots_engine::{BoardError, DrawError, Fault, LineError, Record, RecordError};
use dots_state::library::Contents;
use dots_state::play::{LinkError, Refusal};
use dots_state::storage::{FileError, ImportError, Trouble};

pub fn trouble(trouble: Trouble) -> String {
    match trouble {
        Trouble::PartsLost => t!("trouble-parts-lost"),
        Trouble::Restored => t!("trouble-restored"),
        Trouble::StartedAfresh => t!("trouble-started-afresh"),
        Trouble::Newer => t!("trouble-newer"),
        Trouble::Unreadable => t!("trouble-unreadable"),
        Trouble::Blocked => t!("trouble-blocked"),
    }
}

pub fn imported(added: Contents) -> String {
    let Contents { games, deletions, results, settings } = added;
    let parts = [
        (games > 0).then(|| t!("game-count", count = games)),
        (results > 0).then(|| t!("result-count", count = results)),
        (settings > 0).then(|| t!("setting-count", count = settings)),
        (deletions > 0).then(|| t!("deletion-count", count = deletions)),
    ];
    let list = parts.into_iter().flatten().collect::<Vec<_>>().join(&t!("list-separator"));
    if list.is_empty() { t!("imported-nothing") } else { t!("imported", list = list) }
}

pub fn import_error(error: ImportError) -> String {
    match error {
        ImportError::File(FileError::TooLarge) => t!("import-too-large"),
        ImportError::File(FileError::Damaged) => t!("import-damaged"),
        ImportError::File(FileError::Foreign) => t!("import-foreign"),
        ImportError::File(FileError::Newer) => t!("import-newer"),
        ImportError::NotKept(_) => t!("import-not-kept"),
    }
}

/// How a game that was opened had been written.
pub fn form(form: Form) -> String {
    let form = match form {
        Form::Message => "message",
        Form::Link | Form::Puzzle => "link",
        Form::Joined => "joined",
        Form::Picture => "picture",
        Form::Dbl => "dbl",
        Form::Contest => "contest",
        Form::Record => "record",
    };
    t!("read-as", form = form)
}

pub fn notation_error(error: &NotationError) -> String {
    match error.clone() {
        NotationError::TooLong => too_long(notation::MAX_BYTES),
        NotationError::Encoding => t!("bad-encoding"),
        NotationError::Ambiguous => t!("several-games"),
        NotationError::Record(error) => record_error(&error),
        NotationError::Row { row, text } => t!("bad-row", row = row, text = text),
        NotationError::Piece { place, text } => t!("bad-piece", place = place, text = text),
        NotationError::Owner(square) => t!("bad-owner", square = square.to_string()),
        NotationError::CutShort => t!("file-cut-short"),
        NotationError::Json { row, column } => t!("bad-json", row = row, column = column),
        NotationError::Missing(question) => missing(question),
        NotationError::NoGame => t!("no-game-found"),
    }
}

/// The question to put to the player.
pub fn missing(missing: Missing) -> String {
    match missing {
        Missing::Turn => t!("picture-who-moves"),
        Missing::Size => t!("which-size"),
        Missing::Owner(square) => t!("whose-box", square = square.to_string()),
        Missing::Dialect => t!("which-program"),
    }
}

pub fn link_error(error: &LinkError) -> String {
    match error {
        LinkError::Notation(error) => notation_error(error),
        LinkError::CutShort => t!("link-cut-short"),
        LinkError::NoPuzzle => t!("link-no-puzzle"),
    }
}

pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::OtherStart => t!("link-other-start"),
        Refusal::Rewritten { number, ours, theirs } => {
            t!("link-rewritten", number = number, ours = ours.to_string(), theirs = theirs.to_string())
        }
        Refusal::NotYours { number, line } => t!("link-not-yours", number = number, line = line.to_string()),
    }
}

fn too_long(limit_bytes: usize) -> String {
    t!("too-long", limit = limit_bytes / 1024)
}

fn record_error(error: &RecordError) -> String {
    let (word, place, fault) = match error {
        RecordError::Empty => return t!("record-empty"),
        RecordError::TooLong => return too_long(Record::MAX_BYTES),
        RecordError::Word { word, place, fault } => (word.clone(), *place, fault),
    };
    let fault = match fault {
        Fault::Board(BoardError::NotASize) => "size",
        Fault::Board(BoardError::OutOfRange) => "range",
        Fault::Board(BoardError::NoSuchBox) => "hole",
        Fault::Board(BoardError::LeftOutTwice) => "hole-twice",
        Fault::Board(BoardError::NoBoxLeft) => "no-box",
        Fault::Draw(DrawError::NoSide) => "no-side",
        Fault::Line(LineError::NotAName) => "word",
        Fault::Line(LineError::Dot) => "dot",
        Fault::Line(LineError::Box) => "box",
        Fault::Line(LineError::OffBoard) | Fault::Draw(DrawError::OffBoard) => "off",
        Fault::Draw(DrawError::AlreadyDrawn) => "twice",
        Fault::Name(_) => "name",
        Fault::Players => "players",
        Fault::HeadStart(_) => "bonus",
        Fault::Preset => "preset",
    };
    t!("record-fault", word = word, place = place, fault = fault)
}
