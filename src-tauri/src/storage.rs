//! The player's data, in the app's own folder.

use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

use dots_state::library::Library;
use dots_state::storage::{self, KeepError, Trouble};
use tauri::{AppHandle, Runtime};

pub use crate::disk::StorageError;

use crate::disk::Disk;

pub struct Storage<R: Runtime>(Mutex<storage::Storage<Disk<R>>>);

impl<R: Runtime> Storage<R> {
    pub fn new(app: AppHandle<R>, folder: PathBuf) -> Self {
        Self(Mutex::new(storage::Storage::new(Disk { app, folder })))
    }

    pub fn open(&self) -> (Library, Option<Trouble>) {
        self.storage().load()
    }

    /// Once this returns, `change` survives a crash or a power cut.
    pub fn keep(&self, change: Library) -> Result<(), StorageError> {
        self.storage().keep(change).map_err(|cause| match cause {
            KeepError::Store(cause) => cause,
            KeepError::TooLarge => StorageError::TooLarge,
            KeepError::Newer => StorageError::Protected,
        })
    }

    pub fn erase(&self) -> Result<(), StorageError> {
        let mut storage = self.storage();
        storage.forget();
        Ok(storage.store().erase()?)
    }

    /// Its lock keeps writes apart.
    fn storage(&self) -> MutexGuard<'_, storage::Storage<Disk<R>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
