//! Reads a save or an exported file of any released format.

use dots_engine::notation::decoding;
use serde_json::Value;

use super::reader::Reader;
use super::{Condition, FileError, format1};
use crate::library::Library;

/// A file that the player has chosen, which may be any program's.
pub fn read(bytes: &[u8]) -> Result<(Library, Condition), FileError> {
    of_any_format(parse(bytes)?)
}

/// A file in the game's own storage, where a later version can only be a later release's.
pub(super) fn read_stored(bytes: &[u8]) -> Result<(Library, Condition), FileError> {
    let file = parse(bytes)?;
    if Library::is_later(&file) {
        return Err(FileError::Newer);
    }
    let (library, condition) = of_any_format(file)?;
    let is_marked = condition == Condition::Whole && bytes.first().is_some_and(|first| !first.is_ascii());
    Ok((library, if is_marked { Condition::Marked } else { condition }))
}

fn parse(bytes: &[u8]) -> Result<Value, FileError> {
    if bytes.len() > Library::MAX_BYTES {
        return Err(FileError::TooLarge);
    }
    serde_json::from_reader(std::io::BufReader::new(decoding(bytes))).map_err(|_| FileError::Damaged)
}

fn of_any_format(file: Value) -> Result<(Library, Condition), FileError> {
    let mut reader = Reader { condition: Condition::Whole };
    let library = if format1::is_of(&file) {
        format1::read(&file, &mut reader)
    } else {
        Library::read(file, &mut reader)?
    };
    Ok((library, reader.condition))
}
