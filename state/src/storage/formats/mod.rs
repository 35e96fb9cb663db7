//! Reads a save, a page or an exported file of any released format, and writes the current one.

mod reader;
mod salvage;
mod v1;
mod v2;
mod v3;

use std::collections::BTreeMap;
use std::io::Read;

use dots_engine::notation::decoding;
use serde_json::Value;
use serde_json::value::RawValue;

pub use reader::{Condition, FileError};
pub(super) use v3::game_json;

use crate::library::Library;
use reader::Reader;

/// A longer file is refused unread. It would hold half a million games.
pub const MAX_BYTES: usize = 256 << 20;

/// A file that may be any program's.
pub fn read(text: &str) -> Result<(Library, Condition), FileError> {
    of_any_format(serde_json::from_str(text).map_err(|_| FileError::Damaged)?)
}

/// A file in the game's own storage, where a later version can only be a later release's, and what is left of a
/// damaged one is worth having.
pub(super) fn read_stored(text: &str) -> Result<(Library, Condition), FileError> {
    let (mut file, is_whole) = salvage::json(text);
    if v3::is_later(&file) {
        return Err(FileError::Newer);
    }
    // Format 2 wrote its version last.
    if !is_whole && file.is_object() && file.get("version").is_none() {
        file["version"] = 2.into();
    }
    of_any_format(file)
        .map(|(library, condition)| (library, if is_whole { condition } else { Condition::CutOff }))
}

pub(super) fn decode(file: &[u8]) -> Result<String, FileError> {
    if file.len() > MAX_BYTES {
        return Err(FileError::TooLarge);
    }
    let mut text = String::with_capacity(file.len());
    decoding(file).read_to_string(&mut text).map_err(|_| FileError::Damaged)?;
    Ok(text)
}

/// A file that is whole, with its games still to be read: all at once they would hold the screen up.
pub(super) struct Pieces<'a> {
    pub library: Library,
    pub games: Vec<&'a RawValue>,
}

impl<'a> Pieces<'a> {
    pub fn of(text: &'a str) -> Result<Self, FileError> {
        let cause =
            |error: serde_json::Error| if error.is_data() { FileError::Foreign } else { FileError::Damaged };
        let mut parts: BTreeMap<String, &RawValue> = serde_json::from_str(text).map_err(cause)?;
        let games = parts.remove("games");
        let library = whole(of_any_format(serde_json::to_value(parts).map_err(cause)?)?)?;
        let games = games.map_or(Ok(Vec::new()), |games| serde_json::from_str(games.get()));
        Ok(Self { library, games: games.map_err(|_| FileError::Damaged)? })
    }
}

pub(super) fn read_games(games: &[&RawValue]) -> Result<Library, FileError> {
    let (mut library, mut reader) = (Library::default(), Reader { condition: Condition::Whole });
    library.read_games(&serde_json::to_value(games).map_err(|_| FileError::Damaged)?, &mut reader);
    whole((library, reader.condition))
}

fn whole((library, condition): (Library, Condition)) -> Result<Library, FileError> {
    if condition == Condition::Whole { Ok(library) } else { Err(FileError::Damaged) }
}

fn of_any_format(file: Value) -> Result<(Library, Condition), FileError> {
    let mut reader = Reader { condition: Condition::Whole };
    let library = match file {
        _ if v1::is_of(&file) => v1::read(&file, &mut reader),
        _ if file["app"] != v3::APP => return Err(FileError::Foreign),
        _ if v3::is_later(&file) => return Err(FileError::Newer),
        Value::Object(parts) if file["version"] == 2 => v2::read(parts, &mut reader),
        Value::Object(parts) if file["version"] == v3::VERSION => v3::read(parts, &mut reader),
        _ => return Err(FileError::Damaged),
    };
    Ok((library, reader.condition))
}
