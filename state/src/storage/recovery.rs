//! Which of a file and its copy to start from, and what to tell the player.

use serde::{Deserialize, Serialize};

use super::formats::read_stored;
use super::{Condition, File, FileError, Refused, Store};
use crate::library::Library;

/// What the player is told about their data at the start.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Trouble {
    PartsLost,
    /// The save was damaged, and the copy before it is used.
    Restored,
    /// The save was damaged, and there is no good copy.
    StartedAfresh,
    /// The save is from a newer version. It is left as it is, and nothing is saved.
    Newer,
    /// Part of the archive cannot be read for now. It is left as it is.
    Unreadable,
    /// Storage cannot be reached, so nothing is kept.
    Blocked,
}

#[derive(Default)]
pub(super) struct Recovered {
    /// All that could be read of the file and its copy.
    pub library: Library,
    pub trouble: Option<Trouble>,
    pub is_found: bool,
    /// Their bytes must be set aside before anything is written.
    pub damaged: Vec<File>,
}

impl Recovered {
    pub async fn set_aside(&self, store: &dyn Store) -> Result<(), Refused> {
        for &file in &self.damaged {
            store.set_aside(file).await?;
        }
        Ok(())
    }
}

/// The copy is read only if the file is not whole.
pub(super) async fn recover(store: &dyn Store, files: [File; 2]) -> Result<Recovered, Refused> {
    let file = store.read(files[0]).await?.as_deref().map(read_stored);
    let is_whole = |reading: &Option<_>| matches!(reading, Some(Ok((_, Condition::Whole))));
    let copy = if is_whole(&file) { None } else { store.read(files[1]).await?.as_deref().map(read_stored) };
    let trouble = match (&file, &copy) {
        (Some(Err(FileError::Newer)), _) | (None, Some(Err(FileError::Newer))) => {
            return Ok(Recovered { trouble: Some(Trouble::Newer), ..Recovered::default() });
        }
        (Some(Err(_) | Ok((_, Condition::CutOff))), Some(Ok(_))) => Some(Trouble::Restored),
        // With no file but a copy, the last run ended between two renames, and nothing is lost.
        (Some(Ok((_, condition))), _) | (None, Some(Ok((_, condition)))) => {
            (*condition != Condition::Whole).then_some(Trouble::PartsLost)
        }
        (None, None) => None,
        _ => Some(Trouble::StartedAfresh),
    };
    let mut recovered = Recovered { trouble, ..Recovered::default() };
    for (name, reading) in files.into_iter().zip([file, copy]).filter(|(_, reading)| reading.is_some()) {
        recovered.is_found = true;
        recovered.damaged.extend((!is_whole(&reading)).then_some(name));
        reading.into_iter().flatten().for_each(|(library, _)| recovered.library.merge(library));
    }
    Ok(recovered)
}
