//! A browser as a store. The save is in local storage, which is written at once and tells the other tabs. The
//! archive is in IndexedDB.

use dots_state::library::GameId;
use dots_state::storage::{File, PageName, Store};
use sycamore::web::window;
use wasm_bindgen::JsValue;
use web_sys::Storage;

use super::{Pending, Refused, indexed, ready};

/// Every key starts with this, since other pages may share the origin.
const PREFIX: &str = "dots-and-boxes.";
pub const SAVE: &str = "dots-and-boxes.save";
const PREVIOUS: &str = "dots-and-boxes.previous";
const OLD_ARCHIVE: &str = "dots-and-boxes.archive";
const BOOKMARK: &str = "dots-and-boxes.tab";

pub struct Local;

/// Where a file is.
enum Key {
    Local(&'static str),
    Indexed(String),
}

impl From<File> for Key {
    fn from(file: File) -> Self {
        match file {
            File::Save => Self::Local(SAVE),
            File::PreviousSave => Self::Local(PREVIOUS),
            File::Page(name) => Self::Indexed(name.to_string()),
            File::OldArchive => Self::Local(OLD_ARCHIVE),
            File::OldArchiveCopy => Self::Local("dots-and-boxes.archive-copy"),
        }
    }
}

impl Store for Local {
    fn read(&self, file: File) -> Pending<Result<Option<String>, Refused>> {
        match file.into() {
            Key::Local(key) => ready(local(|storage| storage.get_item(key))),
            Key::Indexed(key) => Box::pin(async move { indexed::get(&key).await }),
        }
    }

    fn write_save(&self, json: String, keeps_previous: bool) -> Pending<Result<(), Refused>> {
        ready(local(|storage| {
            let last_good = storage.get_item(SAVE)?.filter(|_| keeps_previous);
            // The data matters more than the copy, should there be room for only one.
            let write = || storage.set_item(SAVE, &json);
            write().or_else(|_| storage.remove_item(PREVIOUS).and_then(|()| write()))?;
            let _ = last_good.map(|text| storage.set_item(PREVIOUS, &text));
            Ok(())
        }))
    }

    fn pages(&self) -> Pending<Result<Vec<PageName>, Refused>> {
        Box::pin(async { Ok(indexed::keys().await?.iter().filter_map(|key| key.parse().ok()).collect()) })
    }

    fn add_pages(&self, pages: Vec<(PageName, String)>, replaced: Vec<File>) -> Pending<Result<(), Refused>> {
        let (mut of_local, mut of_indexed) = (Vec::new(), Vec::new());
        for file in replaced {
            match file.into() {
                Key::Local(key) => of_local.push(key),
                Key::Indexed(key) => of_indexed.push(key),
            }
        }
        Box::pin(async move {
            indexed::change(
                pages.into_iter().map(|(name, json)| (name.to_string(), json)).collect(),
                of_indexed,
            )
            .await?;
            of_local.into_iter().try_for_each(|key| local(|storage| storage.remove_item(key)))
        })
    }

    /// Into IndexedDB, where even a large one has room.
    fn set_aside(&self, file: File) -> Pending<Result<(), Refused>> {
        let text = self.read(file);
        Box::pin(async {
            let text = text.await?.unwrap_or_default();
            indexed::change(vec![(format!("damaged-{}", GameId::of(&text)), text)], Vec::new()).await
        })
    }

    /// The save goes last, since other tabs take its removal for the erasure.
    fn erase(&self) -> Pending<Result<(), Refused>> {
        Box::pin(async {
            let cleared = indexed::clear().await;
            cleared.and(local(|storage| {
                let keys: Vec<String> =
                    (0..storage.length()?).filter_map(|index| storage.key(index).ok()?).collect();
                keys.iter().filter(|key| key.starts_with(PREFIX)).try_for_each(|key| storage.remove_item(key))
            }))
        })
    }
}

fn local<T>(work: impl FnOnce(&Storage) -> Result<T, JsValue>) -> Result<T, Refused> {
    work(&window().local_storage().ok().flatten().ok_or(Refused)?).map_err(|_| Refused)
}

pub fn bookmark() -> Option<String> {
    window().session_storage().ok()??.get_item(BOOKMARK).ok()?
}

/// Without one, a reload opens the game that was last played in any tab.
pub fn set_bookmark(json: &str) {
    let _ = window().session_storage().ok().flatten().map(|storage| storage.set_item(BOOKMARK, json));
}
