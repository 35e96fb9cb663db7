//! The app's folder as a store, with each call as `dots_state::storage::Store` describes it.
//!
//! The store plugin writes in place and opens a damaged file as empty. So it only ever writes a fresh file here, which
//! is synced and then renamed into place. Several pages go into a fresh folder, whose one rename adds them all.

use std::collections::HashMap;
use std::fs;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use dots_engine::notation::decoding;
use dots_state::library::GameId;
use dots_state::storage::{File, MAX_BYTES, PageName};
use serde::Serializer;
use serde_json::{Map, Value};
use tauri::{AppHandle, Runtime};
use tauri_plugin_store::StoreExt;

const DRAFT: &str = "save.draft.json";
const DAMAGED: &str = "save.damaged-";
const PAGES: &str = "pages";
/// Pages that are being written, and count for nothing yet.
const DRAFT_PAGES: &str = "pages.draft";
/// Pages that count, and are on their way in among the others.
const NEW_PAGES: &str = "pages.new";

#[derive(Debug, thiserror::Error)]
pub enum DiskError {
    #[error(transparent)]
    Disk(#[from] io::Error),
    #[error(transparent)]
    Store(#[from] tauri_plugin_store::Error),
    #[error("the data is not a JSON object: {0}")]
    NotJson(#[from] serde_json::Error),
}

pub struct Disk<R: Runtime> {
    app: AppHandle<R>,
    folder: PathBuf,
    /// Each keeps its own kind of write apart, so that a line never waits for an import.
    save_lock: Mutex<()>,
    pages_lock: Mutex<()>,
}

impl<R: Runtime> Disk<R> {
    pub fn new(app: AppHandle<R>, folder: PathBuf) -> Self {
        Self { app, folder, save_lock: Mutex::default(), pages_lock: Mutex::default() }
    }

    /// A file that is no text, or too long to be ours, reads as empty, and so as damaged.
    pub fn read(&self, file: File) -> io::Result<Option<String>> {
        let _saving = lock(&self.save_lock);
        let Some(opened) = unless_missing(fs::File::open(self.path(file)))? else { return Ok(None) };
        let mut bytes = Vec::new();
        opened.take(MAX_BYTES as u64).read_to_end(&mut bytes)?;
        Ok(Some(io::read_to_string(decoding(&bytes[..])).unwrap_or_default()))
    }

    /// Once this returns, `json` survives a crash or a power cut.
    pub fn write_save(&self, json: &str, keeps_previous: bool) -> Result<(), DiskError> {
        let _saving = lock(&self.save_lock);
        let (draft, save) = (self.folder.join(DRAFT), self.path(File::Save));
        self.write(&draft, json)?;
        if keeps_previous {
            unless_missing(fs::rename(&save, self.path(File::PreviousSave)))?;
        }
        fs::rename(draft, save)?;
        Ok(sync(&self.folder)?)
    }

    pub fn pages(&self) -> io::Result<Vec<PageName>> {
        let _paging = lock(&self.pages_lock);
        self.move_new_pages()?;
        let paths = paths_in(&self.folder.join(PAGES))?;
        Ok(paths.iter().filter_map(|path| path.file_stem()?.to_str()?.parse().ok()).collect())
    }

    pub fn add_pages(&self, pages: &[(PageName, String)], replaced: &[File]) -> Result<(), DiskError> {
        let _paging = lock(&self.pages_lock);
        self.move_new_pages()?;
        let draft = self.folder.join(DRAFT_PAGES);
        unless_missing(fs::remove_dir_all(&draft))?;
        fs::create_dir_all(&draft)?;
        fs::create_dir_all(self.folder.join(PAGES))?;
        let written =
            pages.iter().try_for_each(|(name, json)| self.write(&draft.join(format!("{name}.json")), json));
        // On a full disk, the save needs the room.
        written.inspect_err(|_| drop(fs::remove_dir_all(&draft)))?;
        sync(&draft)?;
        fs::rename(draft, self.folder.join(NEW_PAGES))?;
        sync(&self.folder)?;
        // The pages count from here on. What is left undone of the rest costs only time, and is done later.
        let _ = self.move_new_pages().and_then(|()| {
            replaced.iter().try_for_each(|&file| unless_missing(fs::remove_file(self.path(file))).map(drop))
        });
        Ok(())
    }

    pub fn set_aside(&self, file: File) -> io::Result<()> {
        let Some(bytes) = unless_missing(fs::read(self.path(file)))? else { return Ok(()) };
        let place =
            self.folder.join(format!("{DAMAGED}{}.json", GameId::of(&bytes.escape_ascii().to_string())));
        fs::write(&place, bytes)?;
        fs::File::options().write(true).open(place)?.sync_all()
    }

    /// Removes all that it has ever written, and nothing else.
    pub fn erase(&self) -> io::Result<()> {
        let _all = (lock(&self.pages_lock), lock(&self.save_lock));
        for folder in [PAGES, DRAFT_PAGES, NEW_PAGES] {
            unless_missing(fs::remove_dir_all(self.folder.join(folder)))?;
        }
        let files = [File::Save, File::PreviousSave, File::OldArchive, File::OldArchiveCopy]
            .map(|file| self.path(file));
        let is_spare = |name: &str| name == DRAFT || name.starts_with(DAMAGED);
        let is_ours = |path: &&PathBuf| {
            files.contains(path) || path.file_name().and_then(|name| name.to_str()).is_some_and(is_spare)
        };
        paths_in(&self.folder)?.iter().filter(is_ours).try_for_each(fs::remove_file)
    }

    fn path(&self, file: File) -> PathBuf {
        match file {
            File::Save => self.folder.join("save.json"),
            File::PreviousSave => self.folder.join("save.previous.json"),
            File::Page(name) => self.folder.join(PAGES).join(format!("{name}.json")),
            File::OldArchive => self.folder.join("archive.json"),
            File::OldArchiveCopy => self.folder.join("archive.copy.json"),
        }
    }

    fn write(&self, path: &Path, json: &str) -> Result<(), DiskError> {
        let entries: Map<String, Value> = serde_json::from_str(json)?;
        // The plugin's keys have no order, and a file that breaks off is known only if it starts with whose it is.
        let compact = |entries: &HashMap<String, Value>| {
            let mut entries: Vec<_> = entries.iter().collect();
            entries
                .sort_by_key(|(key, _)| (!["app", "version"].contains(&key.as_str()), *key == "games", *key));
            let mut json = Vec::new();
            serde_json::Serializer::new(&mut json).collect_map(entries)?;
            Ok(json)
        };
        let store =
            self.app.store_builder(path).create_new().disable_auto_save().serialize(compact).build()?;
        entries.into_iter().for_each(|(key, value)| store.set(key, value));
        let written = store.save();
        // A store that is still open would be written again when the app exits.
        store.close_resource();
        written?;
        Ok(fs::File::options().write(true).open(path)?.sync_all()?)
    }

    fn move_new_pages(&self) -> io::Result<()> {
        let (new, pages) = (self.folder.join(NEW_PAGES), self.folder.join(PAGES));
        if new.exists() {
            for path in paths_in(&new)? {
                fs::rename(&path, pages.join(path.file_name().unwrap_or_default()))?;
            }
            sync(&pages)?;
            fs::remove_dir(new)?;
        }
        Ok(())
    }
}

fn lock(mutex: &Mutex<()>) -> MutexGuard<'_, ()> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn paths_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    unless_missing(fs::read_dir(folder))?.into_iter().flatten().map(|entry| Ok(entry?.path())).collect()
}

/// Makes the renames in a folder durable. Windows has no such call.
fn sync(folder: &Path) -> io::Result<()> {
    if cfg!(unix) { fs::File::open(folder)?.sync_all() } else { Ok(()) }
}

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(cause) if matches!(cause.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
        other => other.map(Some),
    }
}
