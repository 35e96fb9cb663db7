//! Export, import and erasure.

use sycamore::prelude::*;

use crate::app::{App, Sheet};
use crate::parts::link;
use crate::widgets::controls::{Button, input_of};
use crate::widgets::icons::Icon;

pub fn sheet(app: App) -> View {
    let export =
        Button::new("export", || t!("export")).class("row").icon(Icon::EXPORT).does(move || app.export());
    let share = Button::new("share-data", || t!("share-data")).class("row").icon(Icon::SHARE);
    let share = app.has_share_sheet().then(|| share.does(move || app.share_data()));
    // Without a list, iOS offers the camera, and ends an app that gives no reason for it. With one, older Android
    // greys out the very file that is wanted.
    let is_android = window().navigator().user_agent().is_ok_and(|agent| agent.contains("Android"));
    let accepted = (!is_android).then_some(".json,.txt,application/json,text/plain");
    let import = move |event| {
        input_of(&event).and_then(|input| input.files()?.get(0)).into_iter().for_each(|file| app.import(file))
    };
    let (icon, erase) =
        (Icon::IMPORT.view(), link(app, Button::new("erase", || t!("erase")), Icon::ERASE, Sheet::Erase));
    view! {
        p(class="note") { (t!("data-note")) }
        div(class="group") {
            (export) (share)
            label(class="row") { (icon) span { (t!("import")) } input(class="unseen", r#type="file", name="import", "accept"=accepted, on:change=import) }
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
