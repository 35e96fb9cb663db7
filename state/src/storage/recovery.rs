//! Which of a file and its copy to start from, and what to tell the player.

use serde::{Deserialize, Serialize};

use super::{Condition, FileError};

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
    /// Storage cannot be reached, so nothing is kept.
    Blocked,
}

/// What came of reading a file, if it was there.
pub(crate) type Reading<T> = Option<Result<(T, Condition), FileError>>;

pub(crate) struct Recovered<T> {
    /// What could be read, the file before its copy.
    pub usable: Vec<T>,
    pub trouble: Option<Trouble>,
    /// For the file and the copy: whether its bytes must be set aside before anything is written.
    pub set_aside: [bool; 2],
}

pub(crate) fn is_whole<T>(reading: &Reading<T>) -> bool {
    matches!(reading, Some(Ok((_, Condition::Whole))))
}

pub(crate) fn recover<T>(file: Reading<T>, copy: Reading<T>) -> Recovered<T> {
    let trouble = match (&file, &copy) {
        (Some(Err(FileError::Newer)), _) | (None, Some(Err(FileError::Newer))) => {
            return Recovered { usable: Vec::new(), trouble: Some(Trouble::Newer), set_aside: [false; 2] };
        }
        // With no file but a copy, the last run ended between two renames, and nothing is lost.
        (Some(Ok((_, condition))), _) | (None, Some(Ok((_, condition)))) => {
            (*condition == Condition::PartsLost).then_some(Trouble::PartsLost)
        }
        (Some(Err(_)), Some(Ok(_))) => Some(Trouble::Restored),
        (None, None) => None,
        _ => Some(Trouble::StartedAfresh),
    };
    let set_aside = [&file, &copy].map(|reading| reading.is_some() && !is_whole(reading));
    let usable = [file, copy].into_iter().flatten().flatten().map(|(read, _)| read).collect();
    Recovered { usable, trouble, set_aside }
}
