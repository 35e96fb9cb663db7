//! Save format 2, which `docs/formats.md` describes.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use super::prefs::Entry;
use super::{Games, Profile};
use crate::game_id::GameId;
use crate::gather::Gather;
use crate::moment::Moment;
use crate::round::{Round, Unusable};

/// Other programs' files have versions too, so ours say whose they are.
const APP: &str = "dots-and-boxes";
const VERSION: u64 = 2;
/// Merging compares each game with every other, and no save of ours has nearly so many.
const MAX_GAMES: usize = 5 * Games::FINISHED;

/// Why none of a file can be used.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    #[error("the file is larger than 16 MB")]
    TooLarge,
    #[error("the file is damaged, or is not JSON")]
    Damaged,
    #[error("the file is not from Dots and Boxes")]
    Foreign,
    #[error("the file is from a newer version")]
    Newer,
}

/// Whether all of a file could be used.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Condition {
    Whole,
    /// All of it was read, but another program put a byte-order mark in front.
    Marked,
    PartsLost,
}

impl Profile {
    /// A longer file is refused unread, and is never written.
    pub const MAX_BYTES: usize = 16 << 20;

    pub fn to_json(&self) -> String {
        let result = |(id, moment): (&GameId, &Moment)| {
            Value::from(if *moment == Moment::default() { id.to_string() } else { format!("{id} {moment}") })
        };
        let results = self
            .log
            .headings()
            .iter()
            .map(|(heading, all)| (heading.clone(), all.iter().map(result).collect::<Value>()));
        let games = self.games.all().iter().map(Round::to_value).chain(self.unknown_games.values().cloned());
        let prefs = self
            .prefs
            .0
            .iter()
            .map(|(name, entry)| (name.clone(), json!({ "set": entry.set, "value": entry.value })));
        let known: [(&str, Value); 5] = [
            ("app", APP.into()),
            ("version", VERSION.into()),
            ("preferences", Value::Object(prefs.gather())),
            ("games", games.collect()),
            ("results", Value::Object(results.gather())),
        ];
        let known = known.map(|(key, part)| (key.to_owned(), part));
        Value::Object(known.into_iter().chain(self.unknown_parts.clone()).gather()).to_string()
    }

    /// Whether `file` has a version beyond this one, whoever wrote it.
    pub(crate) fn is_later(file: &Value) -> bool {
        file["version"].as_u64() > Some(VERSION)
    }

    /// Reads all that is good in `file`. A bad part costs only that part.
    pub(crate) fn read(file: Value, reader: &mut Reader) -> Result<Self, FileError> {
        match (file["app"] == APP, Self::is_later(&file), file["version"] == VERSION, file) {
            (false, ..) => Err(FileError::Foreign),
            (true, true, ..) => Err(FileError::Newer),
            (true, false, true, Value::Object(parts)) => Ok(Self::of_parts(parts, reader)),
            _ => Err(FileError::Damaged),
        }
    }

    fn of_parts(parts: Map<String, Value>, reader: &mut Reader) -> Self {
        let mut profile = Self::default();
        for (key, part) in parts {
            match key.as_str() {
                "app" | "version" => {}
                "preferences" => profile.prefs.0 = read_prefs(&part, reader),
                "games" => profile.read_games(&part, reader),
                "results" => profile.read_results(&part, reader),
                _ => drop(profile.unknown_parts.insert(key, part)),
            }
        }
        profile
    }

    fn read_games(&mut self, part: &Value, reader: &mut Reader) {
        let entries = reader.items(part);
        reader.check(entries.len() <= MAX_GAMES);
        let mut rounds = Vec::new();
        for entry in entries.iter().take(MAX_GAMES) {
            match Round::read(entry) {
                Ok(round) => rounds.push(round),
                Err(Unusable::Unknown) => drop(self.unknown_games.insert(entry.to_string(), entry.clone())),
                Err(Unusable::Damaged(rest)) => {
                    reader.check(false);
                    rounds.extend(rest.map(|round| *round));
                }
            }
        }
        self.games.merge(rounds);
    }

    fn read_results(&mut self, part: &Value, reader: &mut Reader) {
        let result = |entry: &Value| {
            let text = entry.as_str()?;
            let (id, moment) = text.split_once(' ').unwrap_or((text, "0"));
            Some((id.parse().ok()?, moment.parse().ok()?))
        };
        for (heading, entries) in reader.fields(part) {
            let results = reader.items(entries).iter().map(result);
            self.log.add(heading.clone(), results.inspect(|result| reader.check(result.is_some())).flatten());
        }
    }
}

fn read_prefs(part: &Value, reader: &mut Reader) -> BTreeMap<String, Entry> {
    let pref = |(name, entry): (&String, &Value)| {
        Some((name.clone(), Entry { set: entry["set"].as_u64()?, value: entry.get("value")?.clone() }))
    };
    reader.fields(part).map(pref).inspect(|pref| reader.check(pref.is_some())).flatten().gather()
}

/// The JSON of a save of any version, and a reader for its parts.
pub(crate) fn parse(bytes: &[u8]) -> Result<(Value, Reader), FileError> {
    if bytes.len() > Profile::MAX_BYTES {
        return Err(FileError::TooLarge);
    }
    let unmarked = bytes.strip_prefix("\u{feff}".as_bytes());
    let file = serde_json::from_slice(unmarked.unwrap_or(bytes)).map_err(|_| FileError::Damaged)?;
    Ok((file, Reader { condition: if unmarked.is_some() { Condition::Marked } else { Condition::Whole } }))
}

/// Reads parts, and notes whether any was bad. A missing part is not bad: it takes its default.
pub(crate) struct Reader {
    pub condition: Condition,
}

impl Reader {
    pub fn check(&mut self, is_good: bool) {
        if !is_good {
            self.condition = Condition::PartsLost;
        }
    }

    pub fn part<T: DeserializeOwned>(&mut self, value: &Value) -> Option<T> {
        let part = T::deserialize(value).ok();
        self.check(part.is_some() || value.is_null());
        part
    }

    pub fn items<'a>(&mut self, value: &'a Value) -> &'a [Value] {
        self.check(value.is_array() || value.is_null());
        value.as_array().map_or(&[], Vec::as_slice)
    }

    pub fn fields<'a>(
        &mut self,
        value: &'a Value,
    ) -> impl Iterator<Item = (&'a String, &'a Value)> + use<'a> {
        self.check(value.is_object() || value.is_null());
        value.as_object().into_iter().flatten()
    }
}
