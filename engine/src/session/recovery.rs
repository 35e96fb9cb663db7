//! Which of a save of format 1 and its copy to start from.

use super::{LoadError, Saved, Trouble};
use crate::profile::FileError;
use crate::profile::recovery::{Recovered, recover};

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
        let cause = |error| if error == LoadError::Newer { FileError::Newer } else { FileError::Damaged };
        let [save, copy] =
            [save, copy].map(|bytes| bytes.map(|bytes| Saved::from_json(bytes).map_err(cause)));
        let Recovered { usable, trouble, set_aside } = recover(save, copy);
        Self { saved: usable.into_iter().next().unwrap_or_default(), trouble, set_aside }
    }
}
