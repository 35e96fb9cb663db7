//! The browser's local storage as a store, and the tab's own session storage.

use dots_state::storage::{Part, Store};
use sycamore::web::window;
use wasm_bindgen::JsValue;
use web_sys::Storage;

/// Every key starts with this, since other pages may share the origin.
const PREFIX: &str = "dots-and-boxes.";
pub const SAVE: &str = "dots-and-boxes.save";
pub const ARCHIVE: &str = "dots-and-boxes.archive";
/// Of the save. There is no room for a copy of the archive.
const COPY: &str = "dots-and-boxes.previous";
const BOOKMARK: &str = "dots-and-boxes.tab";

#[derive(Default)]
pub struct Local;

fn local() -> Result<Storage, JsValue> {
    window().local_storage()?.ok_or(JsValue::NULL)
}

fn key(part: Part) -> &'static str {
    match part {
        Part::Save => SAVE,
        Part::Archive => ARCHIVE,
    }
}

impl Store for Local {
    type Error = JsValue;

    fn read(&self, part: Part) -> Result<Option<Vec<u8>>, JsValue> {
        Ok(local()?.get_item(key(part))?.map(String::into_bytes))
    }

    fn read_copy(&self, part: Part) -> Result<Option<Vec<u8>>, JsValue> {
        Ok(local()?.get_item(COPY)?.filter(|_| part == Part::Save).map(String::into_bytes))
    }

    fn write(&self, part: Part, json: &str, damaged: [bool; 2]) -> Result<(), JsValue> {
        let storage = local()?;
        for (key, _) in [key(part), COPY].into_iter().zip(damaged).filter(|&(_, is_damaged)| is_damaged) {
            set_aside(&storage, key)?;
        }
        let last_good = if part == Part::Save && !damaged[0] { storage.get_item(SAVE)? } else { None };
        // The data matters more than the copy, should there be room for only one.
        let write = || storage.set_item(key(part), json);
        write().or_else(|_| storage.remove_item(COPY).and_then(|()| write()))?;
        let _ = last_good.map(|text| storage.set_item(COPY, &text));
        Ok(())
    }
}

/// The original stays until it is replaced: other tabs take the save's removal for an erasure.
fn set_aside(storage: &Storage, key: &str) -> Result<(), JsValue> {
    let text = storage.get_item(key)?.unwrap_or_default();
    let mut places = (1..=u32::MAX).map(|number| format!("{PREFIX}damaged-{number}"));
    let free =
        places.find(|place| storage.get_item(place).is_ok_and(|held| held.is_none_or(|held| held == text)));
    storage.set_item(&free.ok_or(JsValue::NULL)?, &text)
}

pub fn erase() -> Result<(), JsValue> {
    let storage = local()?;
    let keys: Vec<String> = (0..storage.length()?).filter_map(|index| storage.key(index).ok()?).collect();
    keys.iter().filter(|key| key.starts_with(PREFIX)).try_for_each(|key| storage.remove_item(key))
}

pub fn bookmark() -> Option<String> {
    window().session_storage().ok()??.get_item(BOOKMARK).ok()?
}

/// Without one, a reload opens the game that was last played in any tab.
pub fn set_bookmark(json: &str) {
    let _ = window().session_storage().ok().flatten().map(|storage| storage.set_item(BOOKMARK, json));
}
