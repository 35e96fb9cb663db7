//! What the app tells the player, whatever the screen.

use dots_state::library::Prefs;
use dots_state::play::Event;
use sycamore::prelude::*;

use crate::app::App;
use crate::widgets::controls::Button;
use crate::widgets::icons::Icon;

/// A notice this short has at most two lines on a small phone.
const SHORT_NOTICE_BYTES: usize = 40;

pub fn notice(app: App) -> View {
    view! {
        div(class="notice", "role"="alert") {
            (app.notice.get_clone().map(|sentence| {
                let dismiss = Button::new("dismiss", || t!("dismiss")).class("round dismiss").icon(Icon::CLOSE).does(move || app.notice.set(None));
                let class = if sentence.len() < SHORT_NOTICE_BYTES { "short" } else { "" };
                view! { p(class=class) { (sentence) } (dismiss) }
            }))
        }
    }
}

/// It stays until all is saved.
pub fn unsaved(app: App) -> View {
    let mark = move || {
        let export = Button::new("export-unsaved", || t!("export-short"))
            .class("soft")
            .icon(Icon::EXPORT)
            .does(move || app.export());
        view! { div(class="unsaved") { p { (t!("unsaved")) } (export) } }
    };
    view! { (app.is_unsaved.get().then(mark)) }
}

/// That the browser may clear what is kept. It waits in the places, where it covers nothing, until it is put away.
pub fn risk(app: App) -> View {
    let card = move || {
        let dismiss =
            Button::new("dismiss-risk", || t!("dismiss")).class("round").icon(Icon::CLOSE).does(move || {
                app.is_at_risk.set(false);
                app.send(Event::Prefer(Prefs::KNOWS_RISK.to(true)));
            });
        let export = Button::new("export-at-risk", || t!("export-short"))
            .class("soft")
            .icon(Icon::EXPORT)
            .does(move || app.export());
        view! { div(class="raised risk") { p { (t!("may-be-cleared")) } (export) (dismiss) } }
    };
    view! { (app.is_at_risk.get().then(card)) }
}

pub fn transfer(app: App) -> View {
    let is_running = create_selector(move || app.transfer.get().is_some());
    let share = move || app.transfer.get().unwrap_or(1.0).to_string();
    view! { (is_running.get().then(|| view! { label(class="transfer raised") { (t!("transferring")) progress(value=share()) } })) }
}
