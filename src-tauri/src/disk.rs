//! Durable files on top of the store plugin.
//!
//! The plugin writes in place and opens a damaged file as empty. So it only ever writes a fresh file
//! here, which is synced and then renamed into place. The file before it stays as the last good copy.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use dots_state::library::Library;
use dots_state::storage::{Part, Store};
use serde_json::{Map, Value};
use tauri::{AppHandle, Runtime};
use tauri_plugin_store::StoreExt;

/// Each part's file, and its copy.
const SAVE: [&str; 2] = ["save.json", "save.previous.json"];
const ARCHIVE: [&str; 2] = ["archive.json", "archive.copy.json"];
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
    #[error("the data is too large to be read again")]
    TooLarge,
    #[error("the save is from a newer version, so it is left as it is")]
    Protected,
}

pub struct Disk<R: Runtime> {
    pub app: AppHandle<R>,
    pub folder: PathBuf,
}

fn files(part: Part) -> [&'static str; 2] {
    match part {
        Part::Save => SAVE,
        Part::Archive => ARCHIVE,
    }
}

impl<R: Runtime> Store for Disk<R> {
    type Error = StorageError;

    fn read(&self, part: Part) -> Result<Option<Vec<u8>>, StorageError> {
        Ok(read(&self.folder.join(files(part)[0]))?)
    }

    fn read_copy(&self, part: Part) -> Result<Option<Vec<u8>>, StorageError> {
        Ok(read(&self.folder.join(files(part)[1]))?)
    }

    /// Once this returns, `json` survives a crash or a power cut.
    fn write(&self, part: Part, json: &str, set_aside: [bool; 2]) -> Result<(), StorageError> {
        let [file, copy] = files(part).map(|name| self.folder.join(name));
        self.write_draft(serde_json::from_str(json)?)?;
        for (path, _) in [&file, &copy].into_iter().zip(set_aside).filter(|&(_, is_damaged)| is_damaged) {
            self.set_aside(path)?;
        }
        unless_missing(fs::rename(&file, &copy))?;
        fs::rename(self.folder.join(DRAFT), &file)?;
        if part == Part::Archive {
            // The archive before this one lacks the results that are about to leave the save.
            fs::copy(&file, &copy)?;
        }
        Ok(self.sync_folder()?)
    }
}

impl<R: Runtime> Disk<R> {
    /// Removes the save, the archive, their copies and all that was set aside.
    pub fn erase(&self) -> io::Result<()> {
        let is_ours = |name: &str| {
            SAVE.contains(&name) || ARCHIVE.contains(&name) || name == DRAFT || name.starts_with(DAMAGED)
        };
        for entry in unless_missing(fs::read_dir(&self.folder))?.into_iter().flatten() {
            let entry = entry?;
            if entry.file_name().to_str().is_some_and(is_ours) {
                fs::remove_file(entry.path())?;
            }
        }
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

    fn set_aside(&self, path: &Path) -> io::Result<()> {
        let mut places = (1..=u32::MAX).map(|number| self.folder.join(format!("{DAMAGED}{number}.json")));
        let free = places.find(|place| !place.exists()).ok_or(ErrorKind::AlreadyExists)?;
        unless_missing(fs::rename(path, free)).map(drop)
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
    file.take(Library::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(Some(bytes))
}

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(cause) if matches!(cause.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
        other => other.map(Some),
    }
}
