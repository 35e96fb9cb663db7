//! The preferences, none of which restarts the game.

use dots_state::library::{Pref, Prefs, Theme, UndoStep};
use dots_state::play::Event;
use serde::Serialize;
use serde::de::DeserializeOwned;
use strum::VariantArray;
use sycamore::prelude::*;

use crate::app::App;
use crate::i18n::Language;
use crate::widgets::controls::{Label, choice, select, switch};

/// Stands for no language of the player's own choice.
const SYSTEM: &str = "system";

pub fn sheet(app: App) -> View {
    let has_motor = window().navigator().max_touch_points() > 0;
    let switches = View::from(vec![
        flag(app, "sound", || t!("sound"), Prefs::SOUND),
        has_motor.then(|| flag(app, "haptics", || t!("haptics"), Prefs::HAPTICS)).into(),
        flag(app, "motion", || t!("motion"), Prefs::MOTION),
        flag(app, "chatter", || t!("chatter"), Prefs::CHATTER),
        flag(app, "line-help", || t!("line-help"), Prefs::LINE_HELP),
        flag(app, "ratings", || t!("show-ratings"), Prefs::RATINGS),
    ]);
    View::from(vec![
        view! { div(class="group") { (switches) } },
        one_of(
            app,
            "undo",
            || t!("undo-step"),
            UndoStep::VARIANTS,
            |step| t!("undo-step-name", step = step.to_string()),
            Prefs::UNDO,
        ),
        one_of(
            app,
            "theme",
            || t!("theme"),
            Theme::VARIANTS,
            |theme| t!("theme-name", theme = theme.to_string()),
            Prefs::THEME,
        ),
        language(app),
    ])
}

fn flag(app: App, name: &'static str, label: impl Label, pref: Pref<bool>) -> View {
    switch(name, label, app.follow_pref(pref.clone()), move |is_on| app.send(Event::Prefer(pref.to(is_on))))
}

fn one_of<T: Copy + PartialEq + ToString + Serialize + DeserializeOwned + 'static>(
    app: App,
    name: &'static str,
    legend: impl Label,
    values: &[T],
    label: fn(T) -> String,
    pref: Pref<T>,
) -> View {
    let chosen = app.follow_pref(pref.clone());
    choice(
        name,
        legend,
        values,
        label,
        move || chosen.get(),
        move |value| app.send(Event::Prefer(pref.to(value))),
    )
    .view()
}

fn language(app: App) -> View {
    let known = |tag: &str| Language::ALL.iter().find(|language| language.tag == tag);
    let tags: Vec<&str> =
        [SYSTEM].into_iter().chain(Language::ALL.iter().map(|language| language.tag)).collect();
    let label = move |tag: &str| {
        known(tag).map_or_else(|| t!("language-of-system"), |language| language.name.to_owned())
    };
    let now = app.follow_pref(Prefs::LANGUAGE);
    let chosen = move || now.with(|now| known(now.as_deref()?)).map_or(SYSTEM, |language| language.tag);
    let choose =
        move |tag: &str| app.send(Event::Prefer(Prefs::LANGUAGE.to(known(tag).map(|_| tag.to_owned()))));
    select("language", || t!("language"), tags, label, chosen, choose)
}
