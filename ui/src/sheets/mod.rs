//! What slides up over a screen. One `<dialog>` shows one sheet at a time.

mod data;
mod help;
mod learn;
mod menu;
mod preferences;
mod progress;
mod settings;

use sycamore::prelude::*;
use sycamore::web::queue_microtask;
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, MouseEvent};

use crate::app::{App, Sheet};
use crate::controls::{Button, focus};
use crate::icons::Icon;

pub fn current(app: App) -> View {
    let (node, sheet) = (create_node_ref(), create_selector(move || app.sheet.get_clone()));
    let dialog = move || node.try_get().and_then(|node| node.dyn_into::<HtmlDialogElement>().ok());
    let follow = move || {
        let Some(dialog) = dialog() else { return };
        if sheet.with(Option::is_none) {
            return dialog.close();
        }
        if dialog.open() || dialog.show_modal().is_ok() {
            // Once the sheet's content is there.
            queue_microtask(|| focus("#sheet-title"));
        }
    };
    create_effect(on(sheet, follow));
    // Escape, and Android's Back, close the dialog itself.
    let on_close =
        move |_| dialog().filter(|dialog| !dialog.open()).into_iter().for_each(|_| app.sheet.set(None));
    let on_backdrop = move |event: MouseEvent| {
        event
            .target()
            .filter(JsCast::has_type::<HtmlDialogElement>)
            .into_iter()
            .for_each(|_| app.sheet.set(None))
    };
    view! {
        dialog(r#ref=node, "aria-labelledby"="sheet-title", on:close=on_close, on:click=on_backdrop) {
            (sheet.get_clone().zip(app.later.get_untracked()).map(|(sheet, later)| untrack(|| (later.sheet)(app, sheet))))
        }
    }
}

pub fn framed(app: App, sheet: Sheet) -> View {
    let (title, parent, content): (fn() -> String, Option<Sheet>, View) = match sheet {
        Sheet::Settings => (|| t!("settings"), None, settings::sheet(app)),
        Sheet::Learn => (|| t!("learn"), None, learn::sheet(app)),
        Sheet::Puzzles => (|| t!("puzzles"), Some(Sheet::Learn), learn::puzzles(app)),
        Sheet::Progress => (|| t!("progress"), Some(Sheet::Learn), progress::sheet(app)),
        Sheet::Menu => (|| t!("menu"), None, menu::sheet(app)),
        Sheet::Preferences => (|| t!("preferences"), Some(Sheet::Menu), preferences::sheet(app)),
        Sheet::Help => (|| t!("how-to-play"), Some(Sheet::Menu), help::sheet()),
        Sheet::Open => (|| t!("open-game"), Some(Sheet::Menu), menu::open_game(app)),
        Sheet::Data => (|| t!("your-data"), Some(Sheet::Menu), data::sheet(app)),
        Sheet::Erase => (|| t!("erase"), Some(Sheet::Data), data::confirm_erasing(app)),
        Sheet::CopyByHand(text) => (|| t!("copy-by-hand"), None, menu::copy_by_hand(text)),
    };
    let up = parent.map(|parent| {
        Button::new("up", || t!("back"))
            .class("round")
            .icon(Icon::BACK)
            .does(move || app.open(parent.clone()))
    });
    let close = Button::new("close", || t!("close"))
        .class("round")
        .icon(Icon::CLOSE)
        .does(move || app.sheet.set(None));
    view! {
        div(class="sheet") {
            div(class="top") { (up) h2(id="sheet-title", tabindex="-1") { (title()) } (close) }
            div(class="content") { (content) }
        }
    }
}

/// A row that leads to another sheet.
fn link(app: App, button: Button, icon: Icon, to: Sheet) -> View {
    button.class("row").icon(icon).does(move || app.open(to.clone()))
}
