//! What a platform does to keep a library.

use std::pin::Pin;

use serde::{Deserialize, Serialize};

use super::PageName;

pub type Pending<T> = Pin<Box<dyn Future<Output = T>>>;

/// The platform said no. Each caller knows what to tell the player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("the platform refused")]
pub struct Refused;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum File {
    Save,
    /// The last good copy of the save.
    PreviousSave,
    Page(PageName),
    /// Save format 2 had one file in place of the pages, and on a disk a copy of it.
    OldArchive,
    OldArchiveCopy,
}

pub trait Store {
    fn read(&self, file: File) -> Pending<Result<Option<String>, Refused>>;

    /// Replaces the save, whole or not at all. With `keeps_previous`, what was there becomes the last good copy.
    fn write_save(&self, json: String, keeps_previous: bool) -> Pending<Result<(), Refused>>;

    fn pages(&self) -> Pending<Result<Vec<PageName>, Refused>>;

    /// Adds all of the pages or none. Once they are there, it removes the files that they replace.
    fn add_pages(&self, pages: Vec<(PageName, String)>, replaced: Vec<File>) -> Pending<Result<(), Refused>>;

    /// Copies a damaged file to where nothing writes over it.
    fn set_aside(&self, file: File) -> Pending<Result<(), Refused>>;

    fn erase(&self) -> Pending<Result<(), Refused>>;
}
