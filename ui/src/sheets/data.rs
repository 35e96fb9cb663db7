//! Export, import and erasure.

use sycamore::prelude::*;

use super::link;
use crate::app::App;
use crate::controls::{Button, input_of};
use crate::icons::Icon;
use crate::route::Sheet;

pub fn sheet(app: App) -> View {
    let export =
        Button::new("export", || t!("export")).class("row").icon(Icon::EXPORT).does(move || app.export());
    let import = move |event| {
        input_of(&event).and_then(|input| input.files()?.get(0)).into_iter().for_each(|file| app.import(file))
    };
    let (icon, erase) =
        (Icon::IMPORT.view(), link(app, Button::new("erase", || t!("erase")), Icon::ERASE, Sheet::Erase));
    view! {
        p(class="note") { (t!("data-note")) }
        div(class="group") {
            (export)
            label(class="row") { (icon) span { (t!("import")) } input(class="unseen", r#type="file", name="import", on:change=import) }
        }
        div(class="group") { (erase) }
    }
}

pub fn confirm_erasing(app: App) -> View {
    let keep = Button::new("keep", || t!("keep-data")).class("soft").does(move || app.back());
    let erase =
        Button::new("erase-all", || t!("erase-confirm")).class("primary danger").does(move || app.erase());
    view! { p { (t!("erase-warning")) } div(class="actions") { (keep) (erase) } }
}
