//! Save format 1, and how it is read back. `docs/formats.md` describes it.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{Condition, GameId, Play, Preferences, Progress, Settings, Standing};
use crate::gather::Gather;
use crate::profile::{FileError, Profile, Reader, parse};
use crate::record::Record;
use crate::seat::{Name, Names};

const VERSION: u64 = 1;
const PARTS: [&str; 7] = ["settings", "preferences", "game", "replaced", "wins", "solved", "history"];

#[deprecated(note = "this is save format 1, which holds less than the app now keeps")]
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
pub struct Saved {
    pub settings: Settings,
    pub preferences: Preferences,
    #[serde(rename = "game")]
    pub play: Option<Play>,
    /// The unfinished game that the one in play replaced.
    pub replaced: Option<Play>,
    #[serde(flatten)]
    pub progress: Progress,
}

/// Why none of a file can be used.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum LoadError {
    #[error("the file is larger than 4 MB")]
    TooLarge,
    #[error("the file is not Dots and Boxes data, or is damaged")]
    Unreadable,
    #[error("the file is from a newer version")]
    Newer,
}

impl Saved {
    /// A longer file is refused unread.
    pub const MAX_BYTES: usize = 4 << 20;

    pub fn to_json(&self) -> String {
        #[derive(Serialize)]
        struct Versioned<'a> {
            version: u64,
            #[serde(flatten)]
            saved: &'a Saved,
        }
        // Every key is text and every value plain data, so this cannot fail.
        serde_json::to_string(&Versioned { version: VERSION, saved: self }).unwrap_or_default()
    }

    /// Reads all that is good in `bytes`. A bad part costs only that part.
    pub fn from_json(bytes: &[u8]) -> Result<(Self, Condition), LoadError> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(LoadError::TooLarge);
        }
        let (file, mut reader) = parse(bytes).map_err(|_| LoadError::Unreadable)?;
        let is_later = file["version"].as_u64() > Some(VERSION);
        let saved = match Self::read(&file, &mut reader) {
            Some(saved) => saved,
            None => match Profile::read(file, &mut reader) {
                Ok(profile) => Self::from(&profile),
                Err(FileError::Newer | FileError::Foreign) if is_later => return Err(LoadError::Newer),
                Err(_) => return Err(LoadError::Unreadable),
            },
        };
        Ok((saved, reader.condition))
    }

    /// `None` unless `file` is of this format.
    pub(super) fn read(file: &Value, reader: &mut Reader) -> Option<Self> {
        // Other programs' files have versions too.
        let is_ours = file["version"] == VERSION && PARTS.iter().any(|part| file.get(part).is_some());
        is_ours.then(|| Self {
            settings: reader.settings(&file["settings"]),
            preferences: reader.preferences(&file["preferences"]),
            play: reader.play(&file["game"]),
            replaced: reader.play(&file["replaced"]),
            progress: reader.progress(file),
        })
    }
}

impl Reader {
    fn list<T: DeserializeOwned>(&mut self, value: &Value) -> Vec<T> {
        self.items(value).iter().filter_map(|item| self.part(item)).collect()
    }

    fn settings(&mut self, value: &Value) -> Settings {
        let (settings, is_whole) =
            Settings::read(|name| value.get(name).map(|field| field.as_str().unwrap_or_default()));
        self.check(is_whole && (value.is_object() || value.is_null()));
        settings
    }

    fn preferences(&mut self, value: &Value) -> Preferences {
        self.check(value.is_object() || value.is_null());
        let default = Preferences::default();
        Preferences {
            undo: self.part(&value["undo"]).unwrap_or(default.undo),
            theme: self.part(&value["theme"]).unwrap_or(default.theme),
            motion: self.part(&value["motion"]).unwrap_or(default.motion),
            sound: self.part(&value["sound"]).unwrap_or(default.sound),
            haptics: self.part(&value["haptics"]).unwrap_or(default.haptics),
            language: self.part(&value["language"]),
            names: self.names(&value["names"]).unwrap_or(default.names),
        }
    }

    fn names(&mut self, value: &Value) -> Option<Names> {
        self.check(value.is_array() || value.is_null());
        value
            .is_array()
            .then(|| std::array::from_fn(|seat| self.part::<Name>(&value[seat]).unwrap_or_default()))
    }

    /// The game is replayed through the rules, and ends before its first illegal line.
    fn play(&mut self, value: &Value) -> Option<Play> {
        let salvaged = value["record"].as_str().and_then(|record| Record::salvage(record).ok());
        self.check(value.is_null() || salvaged.as_ref().is_some_and(|(_, error)| error.is_none()));
        let game = salvaged?.0.game;
        let (id, stated) = (self.part(&value["id"]), self.settings(&value["settings"]));
        let settings =
            Settings { board: game.board(), start: game.start(), ..stated.with_players(game.players()) };
        self.check(settings == stated);
        // A game that cannot show what it was played for goes on, but adds no win.
        let is_as_stated =
            id.is_some() && serde_json::to_value(settings).is_ok_and(|written| written == value["settings"]);
        let standing = self.part(&value["standing"]).unwrap_or(Standing::Helped);
        Some(Play {
            id: id.unwrap_or(GameId(0)),
            settings,
            standing: if is_as_stated { standing } else { standing.max(Standing::Helped) },
            given: self.part(&value["given"]).unwrap_or(0).min(game.moves().len()),
            names: self.names(&value["names"]),
            game,
        })
    }

    fn progress(&mut self, file: &Value) -> Progress {
        let mut progress =
            Progress { solved: self.list(&file["solved"]).into_iter().gather(), ..Progress::default() };
        for (arena, games) in self.fields(&file["wins"]) {
            let (arena, games) = (arena.parse(), self.list::<GameId>(games));
            self.check(arena.is_ok());
            if let (Ok(arena), false) = (arena, games.is_empty()) {
                progress.wins.entry(arena).or_default().extend(games);
            }
        }
        self.list(&file["history"]).into_iter().for_each(|game| progress.remember(game));
        progress
    }
}
