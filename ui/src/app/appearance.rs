//! Puts the language, theme and motion preferences on the page.

use dots_state::library::Prefs;
use gloo_events::EventListener;
use sycamore::prelude::*;
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen_futures::spawn_local;

use super::App;
use crate::host::{Release, fetch_text};
use crate::i18n::{self, Catalog, ENGLISH, Language};

#[wasm_bindgen]
extern "C" {
    /// In `theme.js`, which must have the theme up before any of this has loaded.
    #[wasm_bindgen(js_name = showTheme)]
    fn show_theme(theme: &str);
}

/// In the `chosen` language or the system's, if its file can be had. Only one that is not whole needs English too.
pub async fn load_catalog(chosen: Option<String>) -> Option<Catalog> {
    let system = system_languages();
    let Language { tag, .. } = Language::choose(chosen.as_deref(), &system);
    let source = async |tag: &str| fetch_text(&format!("{tag}.ftl")).await.ok();
    let catalog = Catalog::new(tag, &source(tag).await?, &system);
    Some(if catalog.is_whole {
        catalog
    } else {
        catalog.completed_by(&source(ENGLISH).await.unwrap_or_default())
    })
}

pub fn follow_preferences(app: App) {
    let catalog = app.catalog;
    i18n::speak(catalog);
    let language = app.follow_pref(Prefs::LANGUAGE);
    let mut is_loaded = true;
    create_effect(on(language, move || {
        if !std::mem::take(&mut is_loaded) {
            spawn_local(app.change_language(language.get_clone()));
        }
    }));
    create_effect(move || {
        mark_page("lang", catalog.with(|catalog| catalog.tag));
        mark_page("dir", if catalog.with(|catalog| catalog.is_right_to_left) { "rtl" } else { "ltr" });
        document().set_title(&t!("title"));
    });
    let theme = app.follow_pref(Prefs::THEME);
    create_effect(move || {
        show_theme(&theme.get().to_string());
        app.host.show_theme(theme.get());
    });
    let motion = app.follow_pref(Prefs::MOTION);
    create_effect(move || mark_page("data-motion", if motion.get() { "on" } else { "off" }));
}

/// Follows a media query, for as long as the current view lasts.
pub fn follow_media(query: &'static str) -> ReadSignal<bool> {
    let is_met = create_signal(matches(query));
    let list = window().match_media(query).ok().flatten();
    let listener = list.map(|list| EventListener::new(&list, "change", move |_| is_met.set(matches(query))));
    on_cleanup(move || drop(listener));
    *is_met
}

fn matches(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|query| query.matches())
}

fn system_languages() -> Vec<String> {
    window().navigator().languages().iter().filter_map(|tag| tag.as_string()).collect()
}

fn mark_page(name: &str, value: &str) {
    // This fails only for a malformed attribute name.
    let _ = document().document_element().map(|root| root.set_attribute(name, value));
}

impl App {
    async fn change_language(self, chosen: Option<String>) {
        let loaded = load_catalog(chosen.clone()).await;
        // The player may have chosen another meanwhile.
        match loaded {
            _ if chosen != self.pref(&Prefs::LANGUAGE) => {}
            Some(loaded) => self.catalog.set(loaded),
            None => self.warn(t!("load-failed")),
        }
    }

    pub(super) fn hear_of(self, release: Release) {
        match release {
            // The offline copy keeps only the languages that are asked of it.
            Release::Kept => {
                spawn_local(async move { drop(load_catalog(self.pref(&Prefs::LANGUAGE)).await) })
            }
            Release::Newer => self.warn(t!("new-version")),
        }
    }

    pub(super) fn allows_motion(self) -> bool {
        self.pref(&Prefs::MOTION) && !matches("(prefers-reduced-motion: reduce)")
    }
}
