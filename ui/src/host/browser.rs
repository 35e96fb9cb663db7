//! The host in a browser: local storage, a Web Worker, and the settings in the address.

use std::cell::RefCell;

use dots_engine::protocol::{Answer, Request};
use dots_engine::session::{Event, Recovery, Saved, Settings, Trouble};
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use js_sys::{Array, Reflect};
use sycamore::web::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, HtmlAnchorElement, Storage, StorageEvent, Url};

use super::worker::SearchWorker;
use super::{Host, Pending, Refused, ready};

/// Every key starts with this, since other pages may share the origin.
const PREFIX: &str = "dots-and-boxes.";
const SAVE: &str = "dots-and-boxes.save";
const COPY: &str = "dots-and-boxes.previous";

#[derive(Default)]
pub struct Browser {
    worker: SearchWorker,
    /// What this tab wrote last. Anything else in storage is another tab's, or damaged.
    written: RefCell<Option<String>>,
}

fn storage() -> Result<Storage, JsValue> {
    window().local_storage()?.ok_or(JsValue::NULL)
}

/// Reads the save and its copy, and says what to make of them.
fn recover(storage: &Storage) -> Result<(Recovery, [Option<String>; 2]), JsValue> {
    let texts = [storage.get_item(SAVE)?, storage.get_item(COPY)?];
    let [save, copy] = texts.each_ref().map(|text| text.as_deref().map(str::as_bytes));
    Ok((Recovery::of(save, copy), texts))
}

fn set_aside(storage: &Storage, key: &str, text: &str) -> Result<(), JsValue> {
    let mut places = (1..=u32::MAX).map(|number| format!("{PREFIX}damaged-{number}"));
    let free =
        places.find(|place| storage.get_item(place).is_ok_and(|held| held.is_none_or(|held| held == text)));
    storage.set_item(&free.ok_or(JsValue::NULL)?, text)?;
    // The save itself stays until it is replaced: other tabs take its removal for an erasure.
    if key == COPY { storage.remove_item(key) } else { Ok(()) }
}

impl Browser {
    fn write(&self, mut saved: Saved) -> Result<(), JsValue> {
        let storage = storage()?;
        let mut last_good = storage.get_item(SAVE)?;
        if last_good.is_none() || last_good != *self.written.borrow() {
            let (recovery, texts) = recover(&storage)?;
            if recovery.trouble == Some(Trouble::Newer) {
                return Err(JsValue::NULL);
            }
            for ((key, text), _) in [SAVE, COPY]
                .into_iter()
                .zip(texts)
                .zip(recovery.set_aside)
                .filter(|(_, is_damaged)| *is_damaged)
            {
                set_aside(&storage, key, &text.unwrap_or_default())?;
            }
            last_good.take_if(|_| recovery.set_aside[0]);
            saved.progress.merge(recovery.saved.progress);
        }
        let json = saved.to_json();
        storage.set_item(SAVE, &json)?;
        self.written.replace(Some(json));
        // The save matters more than its copy, should there be room for only one.
        let _ = last_good.map(|text| storage.set_item(COPY, &text));
        Ok(())
    }
}

fn erase() -> Result<(), JsValue> {
    let storage = storage()?;
    let keys: Vec<String> = (0..storage.length()?).filter_map(|index| storage.key(index).ok()?).collect();
    keys.iter().filter(|key| key.starts_with(PREFIX)).try_for_each(|key| storage.remove_item(key))
}

fn download(json: &str) -> Result<(), JsValue> {
    let address = Url::create_object_url_with_blob(&Blob::new_with_str_sequence(&Array::of1(&json.into()))?)?;
    let link: HtmlAnchorElement = document().create_element("a")?.dyn_into()?;
    link.set_href(&address);
    link.set_download("dots-and-boxes.json");
    link.click();
    Timeout::new(60_000, move || drop(Url::revoke_object_url(&address))).forget();
    Ok(())
}

/// Browsers leave out what they lack, or do not offer to a page that came over plain HTTP.
fn offers(feature: &str) -> bool {
    Reflect::get(&window().navigator(), &feature.into()).is_ok_and(|feature| feature.is_truthy())
}

impl Host for Browser {
    fn load(&self) -> Pending<(Saved, Option<Trouble>)> {
        ready(match storage().and_then(|storage| recover(&storage)) {
            Ok((recovery, _)) => (recovery.saved, recovery.trouble),
            Err(_) => (Saved::default(), Some(Trouble::Blocked)),
        })
    }

    fn save(&self, saved: Saved) -> Pending<Result<(), Refused>> {
        ready(self.write(saved).map_err(|_| Refused))
    }

    fn erase(&self) -> Pending<Result<(), Refused>> {
        ready(erase().map_err(|_| Refused))
    }

    fn think(&self, number: u32, request: &Request) -> Pending<Result<Answer, Refused>> {
        self.worker.think(number, request)
    }

    fn cancel(&self, number: u32) {
        self.worker.cancel(number);
    }

    fn copy(&self, text: String) -> Pending<Result<(), Refused>> {
        let writing =
            offers("clipboard").then(|| JsFuture::from(window().navigator().clipboard().write_text(&text)));
        Box::pin(async { writing.ok_or(Refused)?.await.map(drop).map_err(|_| Refused) })
    }

    fn export(&self, json: String) -> Pending<Result<bool, Refused>> {
        ready(download(&json).map(|()| true).map_err(|_| Refused))
    }

    fn buzz(&self, strong: bool) {
        if offers("vibrate") {
            window().navigator().vibrate_with_duration(if strong { 20 } else { 8 });
        }
    }

    fn opens_sound_early(&self) -> bool {
        true
    }

    fn address(&self) -> Option<String> {
        window().location().href().ok()
    }

    fn show_in_address(&self, settings: Settings) {
        // A sandboxed page may not change its address, and plays as well without.
        let _ = window().history().and_then(|history| {
            history.replace_state_with_url(&JsValue::NULL, "", Some(&settings.to_query()))
        });
    }

    fn connect(&self, report: Box<dyn Fn(Event)>) {
        if let Some(settings) =
            window().location().search().ok().and_then(|query| Settings::from_query(&query))
        {
            report(Event::Change(settings));
        }
        let on_other_tab = move |event: &web_sys::Event| {
            let Some(event) =
                event.dyn_ref::<StorageEvent>().filter(|event| event.key().as_deref() == Some(SAVE))
            else {
                return;
            };
            match event.new_value().map(|json| Saved::from_json(json.as_bytes())) {
                None => report(Event::Erase),
                Some(Ok((saved, _))) => report(Event::Merge(saved.progress)),
                Some(Err(_)) => {}
            }
        };
        EventListener::new(&window(), "storage", on_other_tab).forget();

        // The engine and the offline copy are fetched only after the first screen.
        let worker = self.worker.clone();
        let fetch_the_rest = move || {
            worker.warm_up();
            if offers("serviceWorker") {
                let registered =
                    JsFuture::from(window().navigator().service_worker().register("./offline.js"));
                wasm_bindgen_futures::spawn_local(async { drop(registered.await) });
            }
        };
        Timeout::new(100, fetch_the_rest).forget();
    }
}
