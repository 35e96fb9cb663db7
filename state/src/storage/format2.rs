//! Save format 2, which `docs/formats.md` describes.

use std::collections::BTreeMap;

use serde_json::{Map, Value, json};

use super::FileError;
use super::reader::Reader;
use crate::library::{GameId, Games, Library, Moment, PrefEntry, Round, Unusable};

/// Other programs' files have versions too, so ours say whose they are.
const APP: &str = "dots-and-boxes";
const VERSION: u64 = 2;
/// Merging compares each game with every other, and no save of ours has nearly so many.
const MAX_GAMES: usize = 5 * Games::FINISHED;

impl Library {
    /// A longer file is refused unread, and is never written.
    pub const MAX_BYTES: usize = 16 << 20;

    pub fn to_json(&self) -> String {
        let result = |(id, moment): (&GameId, &Moment)| {
            Value::from(if *moment == Moment::default() { id.to_string() } else { format!("{id} {moment}") })
        };
        let results =
            self.log.written().map(|(key, all)| (key.clone(), all.iter().map(result).collect::<Value>()));
        let games = self.games.all().iter().map(Round::to_value).chain(self.unknown_games.values().cloned());
        let prefs = self
            .prefs
            .0
            .iter()
            .map(|(name, entry)| (name.clone(), json!({ "set": entry.set, "value": entry.value })));
        let known: [(&str, Value); 5] = [
            ("app", APP.into()),
            ("version", VERSION.into()),
            ("preferences", Value::Object(prefs.collect())),
            ("games", games.collect()),
            ("results", Value::Object(results.collect())),
        ];
        let known = known.map(|(key, part)| (key.to_owned(), part));
        Value::Object(known.into_iter().chain(self.unknown_parts.clone()).collect()).to_string()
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
        let mut library = Self::default();
        for (key, part) in parts {
            match key.as_str() {
                "app" | "version" => {}
                "preferences" => library.prefs.0 = read_prefs(&part, reader),
                "games" => library.read_games(&part, reader),
                "results" => library.read_results(&part, reader),
                _ => drop(library.unknown_parts.insert(key, part)),
            }
        }
        library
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
        for (key, entries) in reader.fields(part) {
            let results = reader.items(entries).iter().map(result);
            self.log
                .add_written(key.clone(), results.inspect(|result| reader.check(result.is_some())).flatten());
        }
    }
}

fn read_prefs(part: &Value, reader: &mut Reader) -> BTreeMap<String, PrefEntry> {
    let pref = |(name, entry): (&String, &Value)| {
        Some((name.clone(), PrefEntry { set: entry["set"].as_u64()?, value: entry.get("value")?.clone() }))
    };
    reader.fields(part).map(pref).inspect(|pref| reader.check(pref.is_some())).flatten().collect()
}
