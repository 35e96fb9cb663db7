//! Words for what went wrong.

use dots_engine::profile::Trouble;
use dots_engine::{BoardError, DrawError, Fault, LineError, RecordError};

pub fn trouble(trouble: Trouble) -> String {
    match trouble {
        Trouble::PartsLost => t!("trouble-parts-lost"),
        Trouble::Restored => t!("trouble-restored"),
        Trouble::StartedAfresh => t!("trouble-started-afresh"),
        Trouble::Newer => t!("trouble-newer"),
        Trouble::Blocked => t!("trouble-blocked"),
    }
}

pub fn record_error(error: &RecordError) -> String {
    let (word, place, fault) = match error {
        RecordError::Empty => return t!("record-empty"),
        RecordError::TooLong => return t!("record-too-long"),
        RecordError::Word { word, place, fault } => (word.clone(), *place, fault),
    };
    let fault = match fault {
        Fault::Board(BoardError::NotASize) => "size",
        Fault::Board(BoardError::OutOfRange) => "range",
        Fault::Line(LineError::NotAName) => "word",
        Fault::Line(LineError::Dot) => "dot",
        Fault::Line(LineError::Box) => "box",
        Fault::Line(LineError::OffBoard) | Fault::Draw(DrawError::OffBoard) => "off",
        Fault::Draw(DrawError::AlreadyDrawn) => "twice",
        Fault::Name(_) => "name",
        Fault::Players => "players",
        Fault::Preset => "preset",
    };
    t!("record-fault", word = word, place = place, fault = fault)
}
