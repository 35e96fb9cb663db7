//! Durable saves on top of the store plugin.
//!
//! The plugin writes in place and opens a damaged file as empty. So it only ever writes a fresh file
//! here, which is synced and then renamed over the save. The save before it stays as the last good copy.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use dots_engine::session::{Recovery, Saved, Trouble};
use serde_json::{Map, Value};
use tauri::{AppHandle, Runtime};
use tauri_plugin_store::StoreExt;

const SAVE: &str = "save.json";
const COPY: &str = "save.previous.json";
const DRAFT: &str = "save.draft.json";
const DAMAGED: &str = "save.damaged-";

#[derive(Debug, thiserror::Error)]
pub enum StorageError {
    #[error(transparent)]
    Disk(#[from] io::Error),
    #[error(transparent)]
    Store(#[from] tauri_plugin_store::Error),
    #[error("the data is not a JSON object: {0}")]
    NotJson(#[from] serde_json::Error),
    #[error("the data is larger than 4 MB")]
    TooLarge,
    #[error("the save could not be used at the start, so it is left as it is")]
    Protected,
}

/// What must happen before the files may be written.
#[derive(Clone, Copy)]
enum Guard {
    /// They have not been read, could not be, or are from a newer version.
    Untouchable,
    /// The save, the copy, both or neither must first be set aside.
    SetAside([bool; 2]),
}

pub struct Storage<R: Runtime> {
    app: AppHandle<R>,
    folder: PathBuf,
    /// Its lock also keeps writes apart.
    guard: Mutex<Guard>,
}

impl<R: Runtime> Storage<R> {
    pub fn new(app: AppHandle<R>, folder: PathBuf) -> Self {
        Self { app, folder, guard: Mutex::new(Guard::Untouchable) }
    }

    pub fn load(&self) -> (Saved, Option<Trouble>) {
        let mut guard = self.guard.lock().unwrap_or_else(PoisonError::into_inner);
        *guard = Guard::Untouchable;
        let [Ok(save), Ok(copy)] = [SAVE, COPY].map(|name| read(&self.folder.join(name))) else {
            return (Saved::default(), Some(Trouble::Blocked));
        };
        let Recovery { saved, trouble, set_aside } = Recovery::of(save.as_deref(), copy.as_deref());
        if trouble != Some(Trouble::Newer) {
            *guard = Guard::SetAside(set_aside);
        }
        (saved, trouble)
    }

    /// Once this returns, `json` survives a crash or a power cut.
    pub fn save(&self, json: &str) -> Result<(), StorageError> {
        if json.len() > Saved::MAX_BYTES {
            return Err(StorageError::TooLarge);
        }
        let mut guard = self.guard.lock().unwrap_or_else(PoisonError::into_inner);
        let Guard::SetAside(damaged) = &mut *guard else { return Err(StorageError::Protected) };
        self.write_draft(serde_json::from_str(json)?)?;
        for (name, is_damaged) in [SAVE, COPY].into_iter().zip(damaged).filter(|(_, is_damaged)| **is_damaged)
        {
            self.set_aside(name)?;
            *is_damaged = false;
        }
        unless_missing(fs::rename(self.folder.join(SAVE), self.folder.join(COPY)))?;
        fs::rename(self.folder.join(DRAFT), self.folder.join(SAVE))?;
        Ok(self.sync_folder()?)
    }

    /// Removes the save, its copy and all that was set aside.
    pub fn erase(&self) -> Result<(), StorageError> {
        let mut guard = self.guard.lock().unwrap_or_else(PoisonError::into_inner);
        for entry in unless_missing(fs::read_dir(&self.folder))?.into_iter().flatten() {
            let entry = entry?;
            if entry
                .file_name()
                .to_str()
                .is_some_and(|name| [SAVE, COPY, DRAFT].contains(&name) || name.starts_with(DAMAGED))
            {
                fs::remove_file(entry.path())?;
            }
        }
        *guard = Guard::SetAside([false; 2]);
        Ok(())
    }

    fn write_draft(&self, entries: Map<String, Value>) -> Result<(), StorageError> {
        let path = self.folder.join(DRAFT);
        let compact = |entries: &_| Ok(serde_json::to_vec(entries)?);
        let store =
            self.app.store_builder(&path).create_new().disable_auto_save().serialize(compact).build()?;
        entries.into_iter().for_each(|(key, value)| store.set(key, value));
        let written = store.save();
        // A store that is still open would be written again when the app exits.
        store.close_resource();
        written?;
        Ok(File::options().write(true).open(path)?.sync_all()?)
    }

    fn set_aside(&self, name: &str) -> io::Result<()> {
        let mut places = (1..=u32::MAX).map(|number| self.folder.join(format!("{DAMAGED}{number}.json")));
        let free = places.find(|place| !place.exists()).ok_or(ErrorKind::AlreadyExists)?;
        unless_missing(fs::rename(self.folder.join(name), free)).map(drop)
    }

    /// Makes the renames durable. Windows has no such call.
    fn sync_folder(&self) -> io::Result<()> {
        if cfg!(unix) { File::open(&self.folder)?.sync_all() } else { Ok(()) }
    }
}

/// The file's bytes, but no more than it takes to see that it is too large.
fn read(path: &Path) -> io::Result<Option<Vec<u8>>> {
    let Some(file) = unless_missing(File::open(path))? else { return Ok(None) };
    let mut bytes = Vec::new();
    file.take(Saved::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(Some(bytes))
}

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(cause) if matches!(cause.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
        other => other.map(Some),
    }
}
