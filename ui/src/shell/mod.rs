//! Shows what the stack names: one screen, and one sheet over it in a `<dialog>`.

mod aside;
mod later;
mod notices;
mod places;
mod screens;
mod scrolling;
mod sheets;

use gloo_timers::future::TimeoutFuture;
use sycamore::prelude::*;
use sycamore::web::queue_microtask;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{HtmlDialogElement, MouseEvent};

use crate::app::{App, HEAD_START_MS, Sheet, Stack};
use crate::features::game;
use crate::widgets::focus;
use crate::widgets::tap_guard::{self, Extent};
use later::Later;
use notices::{notice, transfer, unsaved};

pub fn view(app: App) -> View {
    focus::watch();
    tap_guard::watch();
    let later = load_later(app);
    tap_guard::after_changes(Extent::Notice, move || app.notice.with(Option::is_some));
    tap_guard::after_changes(Extent::Everything, move || app.is_unsaved.get());
    // Once true it stays so: pages that come later must not close what is open.
    let (is_read, mut was_read) = (app.select(|session| !session.unread().results), false);
    let has_results = create_selector(move || {
        was_read |= is_read.get();
        was_read
    });
    let (screen, notice, sheet) =
        (screen(app, later, has_results), notice(app), sheet(app, later, has_results));
    let (unsaved, transfer) = (unsaved(app), transfer(app));
    view! { main { (unsaved) (screen) (notice) (transfer) } (sheet) }
}

/// Loads it soon after the first frame, and again whenever it is wanted and still missing.
fn load_later(app: App) -> ReadSignal<Option<Later>> {
    let (later, scope) = (create_signal(None), use_current_scope());
    let is_wanted = move || app.wants_later.get() || app.stack.with(Stack::depth) > 0;
    let load = move || async move {
        match later::load().await.ok() {
            Some(loaded) if later.with(Option::is_none) => {
                // First, since a sheet that has been waiting reads the rating just once.
                scope.run_in(|| (loaded.follow_ladder)(app));
                later.set(Some(loaded));
            }
            None if is_wanted() => {
                app.wants_later.set(false);
                app.stack.set(Stack::default());
                app.warn(t!("load-failed"));
            }
            _ => {}
        }
    };
    spawn_local(async move {
        TimeoutFuture::new(HEAD_START_MS).await;
        load().await;
    });
    let is_missed = create_selector(move || is_wanted() && later.with(Option::is_none));
    create_effect(move || {
        if is_missed.get() {
            spawn_local(load());
        }
    });
    *later
}

fn screen(app: App, later: ReadSignal<Option<Later>>, has_results: ReadSignal<bool>) -> View {
    let screen = create_selector(move || app.stack.with(|stack| stack.screen().cloned()));
    tap_guard::after_changes(Extent::Everything, move || screen.get_clone());
    // The button that led here is gone, so a new screen's title takes the focus.
    create_effect(on(screen, || queue_microtask(|| _ = focus::on("h1[tabindex]"))));
    let aside = move || later.get().map(|later| untrack(|| (later.aside)(app)));
    let shown = move || match screen.get_clone() {
        None => {
            untrack(|| game::screen(app, view! { (aside()) }, move || later.get().map(|later| later.hints)))
        }
        // These read the results just once, so they wait for all of them.
        Some(screen) => later
            .get()
            .filter(|_| has_results.get())
            .map(|later| untrack(|| (later.screen)(app, screen)))
            .into(),
    };
    view! { (shown) }
}

fn sheet(app: App, later: ReadSignal<Option<Later>>, has_results: ReadSignal<bool>) -> View {
    let node = create_node_ref();
    let sheet = create_selector(move || {
        let sheet = later.get().and(app.stack.with(|stack| stack.sheet().cloned()));
        // Most sheets read the results just once, so they wait for all of them.
        sheet.filter(|sheet| has_results.get() || matches!(sheet, Sheet::Games | Sheet::ThisGame))
    });
    let dialog = move || node.try_get().and_then(|node| node.dyn_into::<HtmlDialogElement>().ok());
    let follow = move || {
        let Some(dialog) = dialog() else { return };
        if sheet.with(Option::is_none) {
            return dialog.close();
        }
        if dialog.open() || dialog.show_modal().is_ok() {
            // Once the sheet's content is there.
            queue_microtask(|| _ = focus::on("#sheet-title"));
        }
    };
    create_effect(on(sheet, follow));
    tap_guard::after_changes(Extent::Everything, move || sheet.get_clone());
    // A browser on Android gives its Back to an open dialog, which it closes.
    let on_close = move |_| {
        if dialog().is_some_and(|dialog| !dialog.open()) && sheet.with(Option::is_some) {
            app.back();
        }
    };
    let on_backdrop = move |event: MouseEvent| {
        if event.target().is_some_and(|target| target.has_type::<HtmlDialogElement>()) {
            app.close_sheets();
        }
    };
    let content = move || {
        let sheet = sheet.get_clone();
        if matches!(sheet, Some(Sheet::Calendar | Sheet::Mistakes)) {
            // They are made anew for a new day.
            app.today();
        }
        View::from(
            sheet.zip(later.get_untracked()).map(|(sheet, later)| untrack(|| (later.sheet)(app, sheet))),
        )
    };
    view! {
        dialog(r#ref=node, "aria-labelledby"="sheet-title", on:close=on_close, on:click=on_backdrop) {
            (content)
        }
    }
}
