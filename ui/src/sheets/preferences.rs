//! The preferences, none of which restarts the game.

use dots_engine::profile::{Pref, Prefs, Theme};
use dots_engine::room::Event;
use dots_engine::round::UndoStep;
use serde::Serialize;
use serde::de::DeserializeOwned;
use sycamore::prelude::*;

use crate::app::App;
use crate::controls::{Label, choice, switch};
use crate::words::Language;

/// Stands for no language of the player's own choice.
const SYSTEM: &str = "system";

pub fn sheet(app: App) -> View {
    let has_motor = window().navigator().max_touch_points() > 0;
    let switches = View::from(vec![
        flag(app, "sound", || t!("sound"), Prefs::SOUND),
        has_motor.then(|| flag(app, "haptics", || t!("haptics"), Prefs::HAPTICS)).into(),
        flag(app, "motion", || t!("motion"), Prefs::MOTION),
        flag(app, "ratings", || t!("show-ratings"), Prefs::RATINGS),
    ]);
    View::from(vec![
        view! { div(class="group") { (switches) } },
        one_of(
            app,
            "undo",
            || t!("undo-step"),
            UndoStep::ALL,
            |step| t!("undo-step-name", step = step.word()),
            Prefs::UNDO,
        ),
        one_of(
            app,
            "theme",
            || t!("theme"),
            Theme::ALL,
            |theme| t!("theme-name", theme = theme.word()),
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
    choice("language", || t!("language"), &tags, label, chosen, choose).view()
}
