//! Save format 3, which `docs/formats.md` describes.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Map, Value};

use super::reader::Reader;
use crate::library::{
    Entry, GameId, Library, Log, People, Person, PrefEntry, Prefs, Round, Timestamp, Unusable,
};

/// Other programs' files have versions too, so ours say whose they are.
pub(super) const APP: &str = "dots-and-boxes";
pub(super) const VERSION: u64 = 3;

/// What a file that breaks off would miss most comes first.
#[derive(Serialize)]
struct Written<'a> {
    app: &'a str,
    version: u64,
    preferences: &'a Prefs,
    people: BTreeMap<String, WrittenPerson<'a>>,
    games: Vec<Box<RawValue>>,
    #[serde(flatten)]
    unknown: &'a BTreeMap<String, Value>,
}

#[derive(Serialize)]
struct WrittenPerson<'a> {
    details: &'a Prefs,
    results: BTreeMap<&'a String, Vec<String>>,
}

impl Library {
    pub fn to_json(&self) -> String {
        self.to_json_with(self.games.all().map(game_json).collect())
    }

    /// With these `games` in place of its own.
    pub(crate) fn to_json_with(&self, mut games: Vec<Box<RawValue>>) -> String {
        games.extend(self.unknown_games.values().map(game_json));
        let people = self.people.iter().map(|(id, Person { details, log })| {
            let results =
                log.written().map(|(key, results)| (key, results.iter().map(write_result).collect()));
            (id.to_string(), WrittenPerson { details, results: results.collect() })
        });
        let file = Written {
            app: APP,
            version: VERSION,
            preferences: &self.prefs,
            people: people.collect(),
            games,
            unknown: &self.unknown_parts,
        };
        // Every key is text and every value plain data, so this cannot fail.
        serde_json::to_string(&file).unwrap_or_default()
    }

    pub(super) fn read_games(&mut self, part: &Value, reader: &mut Reader) {
        for entry in reader.items(part) {
            match Round::read(entry) {
                Ok(round) => self.games.merge([round]),
                Err(Unusable::Unknown) => drop(self.unknown_games.insert(entry.to_string(), entry.clone())),
                Err(Unusable::Damaged(rest)) => {
                    reader.check(false);
                    self.games.merge(rest.map(|round| *round));
                }
            }
        }
    }
}

pub(crate) fn game_json(game: &impl Serialize) -> Box<RawValue> {
    to_raw_value(game).unwrap_or_default()
}

/// Whether `file` has a version beyond this one, whoever wrote it.
pub(super) fn is_later(file: &Value) -> bool {
    file["version"].as_u64() > Some(VERSION)
}

/// Reads all that is good in a file's parts. A bad part costs only that part.
pub(super) fn read(parts: Map<String, Value>, reader: &mut Reader) -> Library {
    let mut library = Library::default();
    for (key, part) in parts {
        match key.as_str() {
            "app" | "version" => {}
            "preferences" => library.prefs = read_prefs(&part, reader),
            "games" => library.read_games(&part, reader),
            "people" => library.people = read_people(&part, reader),
            _ => drop(library.unknown_parts.insert(key, part)),
        }
    }
    library
}

fn read_people(part: &Value, reader: &mut Reader) -> People {
    let mut people = People::default();
    for (id, entry) in reader.fields(part) {
        let read = Person {
            details: read_prefs(&entry["details"], reader),
            log: read_results(&entry["results"], reader),
        };
        reader.check(
            entry.is_object() && id.parse().map(|id| people.edit(id, |person| *person = read)).is_ok(),
        );
    }
    people
}

fn read_prefs(part: &Value, reader: &mut Reader) -> Prefs {
    let pref = |(name, entry): (&String, &Value)| {
        Some((name.clone(), PrefEntry { set: entry["set"].as_u64()?, value: entry.get("value")?.clone() }))
    };
    Prefs(reader.fields(part).map(pref).inspect(|pref| reader.check(pref.is_some())).flatten().collect())
}

pub(super) fn read_results(part: &Value, reader: &mut Reader) -> Log {
    let mut log = Log::default();
    for (key, entries) in reader.fields(part) {
        let results = reader.items(entries).iter().map(|entry| read_result(entry.as_str()?));
        log.add_written(key.clone(), results.inspect(|result| reader.check(result.is_some())).flatten());
    }
    log
}

/// Its id and its timestamp, and then the origin of its game and its change of rating, where it has them.
fn write_result((id, Entry { timestamp, game, change }): (&GameId, &Entry)) -> String {
    let game = game.map(|game| format!(" {game}")).unwrap_or_default();
    let change = change.map(|change| format!(" {change:+}")).unwrap_or_default();
    format!("{id} {timestamp}{game}{change}")
}

fn read_result(text: &str) -> Option<(GameId, Entry)> {
    let mut words = text.split(' ');
    let id = words.next()?.parse().ok()?;
    let mut entry = Entry::from(words.next().unwrap_or("0").parse::<Timestamp>().ok()?);
    for word in words {
        if word.starts_with(['+', '-']) {
            entry.change = Some(word.parse().ok()?);
        } else {
            entry.game = Some(word.parse().ok()?);
        }
    }
    Some((id, entry))
}
