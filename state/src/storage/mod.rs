//! How a library is kept, on a disk or in a browser. The [`Store`] does the reading and writing.
//!
//! Every change is merged into the small **save** in one atomic write. Now and then its results and finished games
//! move to the **archive**, so a line costs the same however long the log is. The archive is written first, and
//! loading merges the two, so a kill in between leaves only duplicates, which merge away. A save of format 1 is
//! migrated by the same steps.

mod file;
mod format1;
mod format2;
mod reader;
mod recovery;

pub use file::read;
pub use reader::{Condition, FileError};
pub use recovery::Trouble;

use crate::library::Library;
use recovery::{Recovered, is_whole, recover};

/// The save's results move to the archive once there are this many.
const RECENT_RESULTS: usize = 16;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Save,
    Archive,
}

pub trait Store {
    type Error;

    fn read(&self, part: Part) -> Result<Option<Vec<u8>>, Self::Error>;

    /// The part's last good copy, if the store keeps one.
    fn read_copy(&self, part: Part) -> Result<Option<Vec<u8>>, Self::Error>;

    /// Replaces the part, whole or not at all. `set_aside` tells, for the part and for its copy, whether what is
    /// there is damaged and must not be overwritten.
    fn write(&self, part: Part, json: &str, set_aside: [bool; 2]) -> Result<(), Self::Error>;
}

/// Why a change was not kept.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum KeepError<E> {
    #[error(transparent)]
    Store(#[from] E),
    #[error("the data would be larger than 16 MB")]
    TooLarge,
    #[error("the save is from a newer version, so it is left as it is")]
    Newer,
}

pub struct Storage<S> {
    store: S,
    /// The save as it was last written, so that it is parsed only if another tab has written since.
    written: Option<(String, Library)>,
    archive_bytes: usize,
    is_archive_damaged: bool,
}

/// A part, recovered as far as it can be.
struct Opened {
    library: Library,
    trouble: Option<Trouble>,
    set_aside: [bool; 2],
}

impl<S: Store> Storage<S> {
    pub fn new(store: S) -> Self {
        Self { store, written: None, archive_bytes: 0, is_archive_damaged: false }
    }

    pub fn store(&self) -> &S {
        &self.store
    }

    /// All that is stored, and what the player should be told about it.
    pub fn load(&mut self) -> (Library, Option<Trouble>) {
        let (save, archive) =
            match self.open(Part::Save).and_then(|save| Ok((save, self.open(Part::Archive)?))) {
                Ok(parts) => parts,
                Err(KeepError::Newer) => return (Library::default(), Some(Trouble::Newer)),
                Err(_) => return (Library::default(), Some(Trouble::Blocked)),
            };
        self.is_archive_damaged = archive.set_aside.contains(&true);
        if save.trouble.is_some() || self.wants_archiving(&save.library) {
            // So that the player is told only once, and the first line is as quick as the rest. If it fails, the
            // next change tries again.
            let _ = self.keep(Library::default());
        }
        let mut library = archive.library;
        library.merge(save.library);
        (library, save.trouble.or(archive.trouble))
    }

    /// Merges `change` into what is stored: all of it, or none.
    pub fn keep(&mut self, change: Library) -> Result<(), KeepError<S::Error>> {
        let mut save = self.open(Part::Save)?;
        save.library.merge(change);
        // Without room to move the past, it stays in the save, where it is slower but as safe.
        if self.wants_archiving(&save.library) && self.archive(&save).is_ok() {
            return Ok(());
        }
        let json = save.library.to_json();
        check_size(json.len() + self.archive_bytes)?;
        self.store.write(Part::Save, &json, save.set_aside)?;
        self.written = Some((json, save.library));
        Ok(())
    }

    /// To be called once the store has been emptied.
    pub fn forget(&mut self) {
        self.written = None;
        self.archive_bytes = 0;
        self.is_archive_damaged = false;
    }

    fn wants_archiving(&self, save: &Library) -> bool {
        save.log().len() >= RECENT_RESULTS || self.is_archive_damaged
    }

    fn archive(&mut self, save: &Opened) -> Result<(), KeepError<S::Error>> {
        let before = self.open(Part::Archive)?;
        let mut present = save.library.clone();
        let mut past = before.library.clone();
        past.merge(present.take_past());
        let [present_json, past_json] = [&present, &past].map(Library::to_json);
        check_size(present_json.len() + past_json.len())?;
        self.store.write(Part::Archive, &past_json, before.set_aside)?;
        self.is_archive_damaged = false;
        if let Err(cause) = self.store.write(Part::Save, &present_json, save.set_aside) {
            // The player is told that nothing was kept, so half of an import must not be.
            self.store.write(Part::Archive, &before.library.to_json(), [false; 2])?;
            return Err(cause.into());
        }
        self.archive_bytes = past_json.len();
        self.written = Some((present_json, present));
        Ok(())
    }

    fn open(&mut self, part: Part) -> Result<Opened, KeepError<S::Error>> {
        let bytes = self.store.read(part)?;
        if part == Part::Archive {
            self.archive_bytes = bytes.as_ref().map_or(0, Vec::len);
        } else if let Some((json, library)) = self.written.take()
            && bytes.as_deref() == Some(json.as_bytes())
        {
            return Ok(Opened { library, trouble: None, set_aside: [false; 2] });
        }
        let reading = bytes.as_deref().map(file::read_stored);
        let copy = if is_whole(&reading) { None } else { self.store.read_copy(part)? };
        let Recovered { usable, trouble, set_aside } =
            recover(reading, copy.as_deref().map(file::read_stored));
        if trouble == Some(Trouble::Newer) {
            return Err(KeepError::Newer);
        }
        let mut library = Library::default();
        usable.into_iter().for_each(|other| library.merge(other));
        Ok(Opened { library, trouble, set_aside })
    }
}

/// An export holds both parts, and must be one that can be imported.
fn check_size<E>(bytes: usize) -> Result<(), KeepError<E>> {
    if bytes > Library::MAX_BYTES { Err(KeepError::TooLarge) } else { Ok(()) }
}
