//! The preferences, none of which restarts the game.

use dots_engine::session::{Preferences, Theme, UndoStep};
use sycamore::prelude::*;

use crate::app::App;
use crate::controls::{Label, choice, switch};
use crate::words::Language;

/// Stands for no language of the player's own choice.
const SYSTEM: &str = "system";

pub fn sheet(app: App) -> View {
    let now = app.select(|session| session.preferences().clone());
    let undo_label = |step: UndoStep| t!("undo-step-name", step = step.word());
    let undo = choice(
        "undo",
        || t!("undo-step"),
        UndoStep::ALL,
        undo_label,
        move || now.get_clone().undo,
        move |undo| {
            app.prefer(|preferences| preferences.undo = undo);
        },
    );
    let theme_label = |theme: Theme| t!("theme-name", theme = theme.word());
    let theme = choice(
        "theme",
        || t!("theme"),
        Theme::ALL,
        theme_label,
        move || now.get_clone().theme,
        move |theme| {
            app.prefer(|preferences| preferences.theme = theme);
        },
    );
    let has_motor = window().navigator().max_touch_points() > 0;
    View::from(vec![
        flag(app, "sound", || t!("sound"), |preferences| &mut preferences.sound),
        has_motor
            .then(|| flag(app, "haptics", || t!("haptics"), |preferences| &mut preferences.haptics))
            .into(),
        flag(app, "motion", || t!("motion"), |preferences| &mut preferences.motion),
        undo.view(),
        theme.view(),
        language(app, now),
    ])
}

fn flag(app: App, name: &'static str, label: impl Label, field: fn(&mut Preferences) -> &mut bool) -> View {
    let is_on = app.select(move |session| *field(&mut session.preferences().clone()));
    switch(name, label, is_on, move |is_on| app.prefer(|preferences| *field(preferences) = is_on))
}

fn language(app: App, now: ReadSignal<Preferences>) -> View {
    let known = |tag: &str| Language::ALL.iter().find(|language| language.tag == tag);
    let tags: Vec<&str> =
        [SYSTEM].into_iter().chain(Language::ALL.iter().map(|language| language.tag)).collect();
    let label = move |tag: &str| {
        known(tag).map_or_else(|| t!("language-of-system"), |language| language.name().to_owned())
    };
    let chosen =
        move || now.with(|now| known(now.language.as_deref()?)).map_or(SYSTEM, |language| language.tag);
    let choose =
        move |tag: &str| app.prefer(|preferences| preferences.language = known(tag).map(|_| tag.to_owned()));
    choice("language", || t!("language"), &tags, label, chosen, choose).view()
}
