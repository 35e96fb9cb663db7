//! The player's data, in the app's own folder.

use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

use dots_engine::profile::{Profile, Trouble};
use dots_engine::vault::{KeepError, Vault};
use tauri::{AppHandle, Runtime};

pub use crate::disk::StorageError;

use crate::disk::Disk;

pub struct Storage<R: Runtime>(Mutex<Vault<Disk<R>>>);

impl<R: Runtime> Storage<R> {
    pub fn new(app: AppHandle<R>, folder: PathBuf) -> Self {
        Self(Mutex::new(Vault::new(Disk { app, folder })))
    }

    pub fn open(&self) -> (Profile, Option<Trouble>) {
        self.vault().load()
    }

    /// Once this returns, `change` survives a crash or a power cut.
    pub fn keep(&self, change: Profile) -> Result<(), StorageError> {
        self.vault().keep(change).map_err(|cause| match cause {
            KeepError::Store(cause) => cause,
            KeepError::TooLarge => StorageError::TooLarge,
            KeepError::Newer => StorageError::Protected,
        })
    }

    pub fn erase(&self) -> Result<(), StorageError> {
        let mut vault = self.vault();
        vault.forget();
        Ok(vault.store().erase()?)
    }

    /// Its lock keeps writes apart.
    fn vault(&self) -> MutexGuard<'_, Vault<Disk<R>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
