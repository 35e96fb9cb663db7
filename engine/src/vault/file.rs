//! Reads a save or an exported file of any released format.

use serde_json::Value;

use crate::profile::{Condition, FileError, Profile, Reader, parse};
use crate::session::migrated;

/// A file that the player has chosen, which may be any program's.
pub fn read(bytes: &[u8]) -> Result<(Profile, Condition), FileError> {
    let (file, reader) = parse(bytes)?;
    of_any_format(file, reader)
}

/// A file in the game's own storage, where a later version can only be a later release's.
pub(super) fn read_stored(bytes: &[u8]) -> Result<(Profile, Condition), FileError> {
    let (file, reader) = parse(bytes)?;
    if Profile::is_later(&file) { Err(FileError::Newer) } else { of_any_format(file, reader) }
}

fn of_any_format(file: Value, mut reader: Reader) -> Result<(Profile, Condition), FileError> {
    let profile = migrated(&file, &mut reader).map_or_else(|| Profile::read(file, &mut reader), Ok)?;
    Ok((profile, reader.condition))
}
