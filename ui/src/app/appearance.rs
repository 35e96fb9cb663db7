//! Puts the language, theme and motion preferences on the page.

use dots_engine::session::Theme;
use gloo_events::EventListener;
use sycamore::prelude::*;

use super::App;
use crate::words;

const DARK: &str = "(prefers-color-scheme: dark)";

pub fn follow_preferences(app: App) {
    let language = app.select(|session| session.preferences().language.clone());
    let language = create_selector(move || {
        language.with(|chosen| words::Language::choose(chosen.as_deref(), &system_languages()))
    });
    words::speak(language);
    create_effect(move || {
        mark_page("lang", language.get().tag);
        document().set_title(&t!("title"));
    });
    let look = app.select(|session| (session.preferences().theme, session.preferences().motion));
    let system_is_dark = create_signal(matches(DARK));
    if let Ok(Some(query)) = window().match_media(DARK) {
        EventListener::new(&query, "change", move |_| system_is_dark.set(matches(DARK))).forget();
    }
    create_effect(move || {
        let (theme, motion) = look.get();
        let is_dark = theme == Theme::Dark || theme == Theme::System && system_is_dark.get();
        mark_page("data-theme", if is_dark { "dark" } else { "light" });
        mark_page("data-motion", if motion { "on" } else { "off" });
    });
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
    pub(super) fn allows_motion(self) -> bool {
        self.preferences().motion && !matches("(prefers-reduced-motion: reduce)")
    }
}
