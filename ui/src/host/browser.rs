//! The host in a browser: its own storage, a Web Worker, and the settings in the address.

use dots_engine::questions::AnyQuestion;
use dots_state::matchup::Matchup;
use dots_state::play::Event;
use dots_state::storage::{self, Store};
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use gloo_timers::future::TimeoutFuture;
use js_sys::{Reflect, Uint8Array, WebAssembly};
use serde_json::Value;
use sycamore::web::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{PageTransitionEvent, ServiceWorkerRegistration, StorageEvent};

use super::local::{self, Local, SAVE};
use super::worker::SearchWorker;
use super::{Export, Host, Pending, Refused, Release, Shared, outbox, ready};

/// The engine and the offline copy wait this long.
const AFTER_FIRST_SCREEN_MS: u32 = 100;

#[derive(Default)]
pub struct Browser {
    worker: SearchWorker,
}

/// What another tab has done to the save.
fn hear(event: &StorageEvent) -> Option<Event> {
    event.key().filter(|key| key == SAVE)?;
    match event.new_value() {
        Some(json) => Some(Event::Merge(Box::new(storage::read(&json).ok()?.0))),
        None => Some(Event::Erase),
    }
}

/// Browsers leave out what they lack, or do not offer to a page that came over plain HTTP.
fn offers(feature: &str) -> bool {
    Reflect::get(&window().navigator(), &feature.into()).is_ok_and(|feature| feature.is_truthy())
}

impl Host for Browser {
    fn store(&self) -> &dyn Store {
        &Local
    }

    fn protect_store(&self) -> Pending<bool> {
        let asked = offers("storage").then(|| window().navigator().storage().persist().ok()).flatten();
        // Safari spares a page on the Home Screen, whatever it answers.
        let is_installed = self.is_installed();
        Box::pin(async move {
            let Some(asked) = asked else { return is_installed };
            JsFuture::from(asked).await.is_ok_and(|granted| granted.is_truthy()) || is_installed
        })
    }

    fn think(&self, number: u32, question: &AnyQuestion) -> Pending<Result<Value, Refused>> {
        self.worker.think(number, question)
    }

    fn cancel(&self, number: u32) {
        self.worker.cancel(number);
    }

    fn copy(&self, text: String) -> Pending<Result<(), Refused>> {
        let writing =
            offers("clipboard").then(|| JsFuture::from(window().navigator().clipboard().write_text(&text)));
        Box::pin(async { writing.ok_or(Refused)?.await.map(drop).map_err(|_| Refused) })
    }

    fn export(&self, json: String) -> Pending<Result<Export, Refused>> {
        ready(outbox::download(Shared::File(json)).map(|()| Export::Downloading).map_err(|_| Refused))
    }

    fn has_share_sheet(&self) -> bool {
        offers("share")
    }

    fn share(&self, shared: Shared) -> Pending<Result<bool, Refused>> {
        if self.has_share_sheet() {
            outbox::share(shared)
        } else {
            ready(outbox::download(shared).map(|()| true).map_err(|_| Refused))
        }
    }

    fn is_too_old_to_search(&self) -> bool {
        /// A module that only names the type of a function that gives a SIMD vector.
        const WITH_SIMD: &[u8] = b"\0asm\x01\0\0\0\x01\x05\x01\x60\0\x01\x7b";
        WebAssembly::validate(&Uint8Array::from(WITH_SIMD)) != Ok(true)
    }

    fn buzz(&self, strong: bool) {
        if offers("vibrate") {
            window().navigator().vibrate_with_duration(if strong { 20 } else { 8 });
        }
    }

    fn opens_sound_early(&self) -> bool {
        true
    }

    fn site(&self) -> Option<String> {
        Some(window().location().href().ok()?.split(['?', '#']).next()?.to_owned())
    }

    fn link(&self) -> Option<Matchup> {
        Matchup::from_query(&window().location().search().ok()?)
    }

    fn is_installed(&self) -> bool {
        window().match_media("(display-mode: standalone)").ok().flatten().is_some_and(|query| query.matches())
    }

    fn bookmark(&self) -> Option<String> {
        local::bookmark()
    }

    fn set_bookmark(&self, json: &str) {
        local::set_bookmark(json);
    }

    fn connect(&'static self, report: Box<dyn Fn(Event)>) {
        let on_other_tab =
            move |event: &web_sys::Event| event.dyn_ref().and_then(hear).into_iter().for_each(&report);
        EventListener::new(&window(), "storage", on_other_tab).forget();
        // A page that the browser kept frozen has heard nothing of what the tab did meanwhile.
        let on_return = |event: &web_sys::Event| {
            if event.dyn_ref().is_some_and(PageTransitionEvent::persisted) {
                let _ = window().location().reload();
            }
        };
        EventListener::new(&window(), "pageshow", on_return).forget();

        let worker = self.worker.clone();
        Timeout::new(AFTER_FIRST_SCREEN_MS, move || worker.warm_up()).forget();
    }

    fn follow_releases(&self, report: Box<dyn Fn(Release)>) {
        if !offers("serviceWorker") {
            return;
        }
        let workers = window().navigator().service_worker();
        let mut has_copy = workers.controller().is_some();
        let on_change = move |_: &_| {
            report(if std::mem::replace(&mut has_copy, true) { Release::Newer } else { Release::Kept })
        };
        EventListener::new(&workers, "controllerchange", on_change).forget();
        spawn_local(async move {
            TimeoutFuture::new(AFTER_FIRST_SCREEN_MS).await;
            let registered = JsFuture::from(workers.register("./offline.js")).await;
            let Ok(registration) = registered.and_then(JsCast::dyn_into::<ServiceWorkerRegistration>) else {
                return;
            };
            // The page may be closed before the worker sees it ask for its language.
            let language = document().document_element().and_then(|root| root.get_attribute("lang"));
            if let Some(worker) = registration.installing() {
                drop(worker.post_message(&language.into()));
            }
            // An installed page may stay open for weeks.
            let look_for_news = move |_: &_| {
                if !document().hidden()
                    && let Ok(asked) = registration.update()
                {
                    spawn_local(async { drop(JsFuture::from(asked).await) });
                }
            };
            EventListener::new(&document(), "visibilitychange", look_for_news).forget();
        });
    }
}
