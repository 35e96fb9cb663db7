//! Export, import and erasure.

use dots_state::library::Profile;
use dots_state::matchup::PersonId;
use sycamore::prelude::*;
use sycamore::web::queue_microtask;

use crate::app::{App, Sheet};
use crate::i18n;
use crate::parts::{avatar, link, own_name};
use crate::widgets::controls::{Button, file_row, select};
use crate::widgets::icons::Icon;

pub fn sheet(app: App) -> View {
    let export =
        Button::new("export", || t!("export")).class("row").icon(Icon::EXPORT).does(move || app.export());
    let share = Button::new("share-data", || t!("share-data")).class("row").icon(Icon::SHARE);
    let share = app.has_share_sheet().then(|| share.does(move || app.share_data()));
    let import = file_row(
        "import",
        || t!("import"),
        Icon::IMPORT,
        ".json,.txt,application/json,text/plain",
        move |file| app.import(file),
    );
    let erase = link(app, Button::new("erase", || t!("erase")), Icon::ERASE, Sheet::Erase);
    view! {
        p(class="note") { (t!("data-note")) }
        div(class="group") {
            (export) (share)
            (import)
        }
        div(class="group") { (erase) }
    }
}

pub fn confirm_erasing(app: App) -> View {
    let keep = Button::new("keep", || t!("keep-data")).class("soft").does(move || app.back());
    let erase = Button::new("erase-all", || t!("erase-confirm"))
        .class("primary danger")
        .enabled(move || app.transfer.get().is_none())
        .does(move || app.erase());
    view! { p { (t!("erase-warning")) } div(class="actions") { (keep) (erase) } }
}

/// Asks who each person of a file is on this device.
pub fn introductions(app: App) -> View {
    on_cleanup(move || app.drop_import());
    let Some(who) = app.introductions.get_clone_untracked() else {
        // The page was loaded anew, and the file is gone.
        queue_microtask(move || app.back());
        return View::new();
    };
    let (visitors, who) = (who.all().to_vec(), create_signal(who));
    let here = app.session.with(|session| session.library().profiles());
    let label = move |person: Option<PersonId>| match person {
        Some(id) => own_name(app, &app.session.with_untracked(|session| session.library().profile(id))),
        None => t!("somebody-new"),
    };
    let row = |(index, (visitor, _)): (usize, (Profile, Option<PersonId>))| {
        let (id, face) = (visitor.id, avatar(&visitor));
        let question = move || match visitor.name.get() {
            Some(name) => t!("who-is", name = i18n::isolated(name.to_owned())),
            None => t!("who-is-unnamed", face = i18n::face_name(visitor.face)),
        };
        let answers = here.iter().map(|person| Some(person.id)).chain([None]).collect();
        let chosen = move || who.with(|who| who.all()[index].1);
        let field = select("who", question, answers, label, chosen, move |person| {
            who.update(|who| who.answer(id, person))
        });
        view! { div(class="introduction") { (face) (field) } }
    };
    let rows: Vec<View> = visitors.into_iter().enumerate().map(row).collect();
    let import = Button::new("import-now", || t!("import-now"))
        .class("primary")
        .does(move || app.finish_import(who.get_clone()));
    view! { p(class="note") { (t!("import-note")) } (rows) (import) }
}
