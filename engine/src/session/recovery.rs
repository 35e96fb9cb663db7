//! Which of the save and its copy to start from, and what to tell the player.

use serde::{Deserialize, Serialize};

use super::saved::{Condition, LoadError, Saved};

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

/// What to do with the save and the copy before it, wherever they are stored.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Recovery {
    pub saved: Saved,
    pub trouble: Option<Trouble>,
    /// For the save and the copy: whether its bytes must be set aside before anything is written.
    pub set_aside: [bool; 2],
}

impl Recovery {
    pub fn of(save: Option<&[u8]>, copy: Option<&[u8]>) -> Self {
        let [save, copy] = [save, copy].map(|bytes| bytes.map(Saved::from_json));
        let set_aside = [&save, &copy].map(|read| !matches!(read, None | Some(Ok((_, Condition::Whole)))));
        let (saved, trouble) = match (save, copy) {
            (Some(Err(LoadError::Newer)), _) | (None, Some(Err(LoadError::Newer))) => {
                return Self {
                    saved: Saved::default(),
                    trouble: Some(Trouble::Newer),
                    set_aside: [false; 2],
                };
            }
            // With no save but a copy, the last run ended between two renames, and nothing is lost.
            (Some(Ok((saved, condition))), _) | (None, Some(Ok((saved, condition)))) => {
                (saved, (condition == Condition::PartsLost).then_some(Trouble::PartsLost))
            }
            (Some(Err(_)), Some(Ok((saved, _)))) => (saved, Some(Trouble::Restored)),
            (None, None) => (Saved::default(), None),
            _ => (Saved::default(), Some(Trouble::StartedAfresh)),
        };
        Self { saved, trouble, set_aside }
    }
}
