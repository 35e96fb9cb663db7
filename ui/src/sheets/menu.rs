//! The menu, and the two sheets that pass a game as text.

use dots_engine::session::{Event, Session};
use dots_engine::{Record, coach};
use sycamore::prelude::*;

use super::link;
use crate::app::{App, Screen, Sheet};
use crate::controls::Button;
use crate::icons::Icon;
use crate::words::{self, Cast};

pub fn sheet(app: App) -> View {
    View::from(vec![
        link(app, Button::new("help", || t!("how-to-play")), Icon::HELP, Sheet::Help),
        link(app, Button::new("preferences", || t!("preferences")), Icon::SLIDERS, Sheet::Preferences),
        Button::new("copy-summary", || t!("copy-result"))
            .class("row")
            .icon(Icon::COPY)
            .does(move || app.copy_result()),
        Button::new("copy-game", || t!("copy-game"))
            .class("row")
            .icon(Icon::COPY)
            .does(move || app.copy_game()),
        link(app, Button::new("open", || t!("open-game")), Icon::OPEN, Sheet::Open),
        link(app, Button::new("data", || t!("your-data")), Icon::DATA, Sheet::Data),
    ])
}

/// A field to paste into: reading the clipboard would need a permission, and can hang on Linux.
pub fn open_game(app: App) -> View {
    let (text, error) = (create_signal(String::new()), create_signal(String::new()));
    let with_record = move |open: fn(App, Record) -> Result<(), String>| {
        let record = text.with(|text| text.parse()).map_err(|cause| words::record_error(&cause));
        record.and_then(|record| open(app, record)).unwrap_or_else(|cause| error.set(cause));
    };
    let review =
        Button::new("open-review", || t!("review")).class("outlined").does(move || with_record(review));
    let play = Button::new("open-play", || t!("open")).class("primary").does(move || with_record(play));
    view! {
        label(class="field") {
            (t!("open-label"))
            textarea(name="record", rows="4", bind:value=text, placeholder="3x3 b1 a2 d5", "spellcheck"="false", autocapitalize="off",
                "aria-describedby"="open-error", on:input=move |_| error.set(String::new()))
        }
        p(id="open-error", class="error", "role"="alert") { (error.get_clone()) }
        p(class="note") { (t!("open-note")) }
        div(class="actions") { (review) (play) }
    }
}

fn play(app: App, record: Record) -> Result<(), String> {
    app.send(Event::Practise(record, app.session.with(Session::settings)));
    app.show(Screen::Game);
    Ok(())
}

fn review(app: App, record: Record) -> Result<(), String> {
    if !coach::applies_to(&record.game) {
        return Err(t!("coach-needs-two"));
    }
    let cast = Cast::named(record.names.clone());
    app.show(Screen::Review(record, cast));
    Ok(())
}

pub fn copy_by_hand(text: String) -> View {
    view! { label(class="field") { (t!("copy-refused")) textarea(name="copy", rows="5", readonly=true) { (text) } } }
}
