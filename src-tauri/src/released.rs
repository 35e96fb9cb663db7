//! The first release's `load` and `save`, which speak save format 1, as views of what is now kept.
#![allow(deprecated)]

use std::time::UNIX_EPOCH;

use dots_engine::session::{LoadError, Saved, Trouble};
use serde::de::Error;
use tauri::Runtime;

use crate::storage::{Storage, StorageError};

impl<R: Runtime> Storage<R> {
    pub fn load(&self) -> (Saved, Option<Trouble>) {
        let (profile, trouble) = self.open();
        (Saved::from(&profile), trouble)
    }

    /// Its games go into play and its preferences hold from now on. Its results are added to the log.
    pub fn save(&self, json: &str) -> Result<(), StorageError> {
        let (saved, _) = Saved::from_json(json.as_bytes()).map_err(|cause| match cause {
            LoadError::TooLarge => StorageError::TooLarge,
            LoadError::Unreadable | LoadError::Newer => serde_json::Error::custom(cause).into(),
        })?;
        let now = UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        self.keep(saved.as_change_to(&self.open().0, now))
    }
}
