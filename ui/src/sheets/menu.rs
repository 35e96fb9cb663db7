//! The menu, and its sheets that act on the game: to resign it, and to pass it as text.

use dots_engine::matchup::{Seating, Side};
use dots_engine::room::{Event, Room};
use dots_engine::{Record, coach};
use sycamore::prelude::*;

use super::link;
use crate::app::App;
use crate::controls::Button;
use crate::host::Shared;
use crate::icons::Icon;
use crate::route::{Screen, Sheet};
use crate::words::{self, Cast};

pub fn sheet(app: App) -> View {
    let shelved = app.select(|room| room.shelf().count());
    let share = |button: Button, text: fn(App) -> String| {
        let button = button.class("row").icon(Icon::SHARE);
        app.has_share_sheet().then(|| button.does(move || app.share(Shared::Text(text(app))))).into()
    };
    let can_resign = app.select(|room| room.round().can_resign());
    let resign = Button::new("resign", || t!("resign")).enabled(move || can_resign.get());
    let groups = [
        vec![
            link(app, Button::new("opponents", || t!("choose-opponent")), Icon::LADDER, Sheet::Opponents),
            link(app, resign, Icon::FLAG, Sheet::Resign),
            link(
                app,
                Button::new("shelf", move || t!("shelf-count", count = shelved.get())),
                Icon::SHELF,
                Sheet::Shelf,
            ),
            link(app, Button::new("help", || t!("how-to-play")), Icon::HELP, Sheet::Help),
            link(app, Button::new("preferences", || t!("preferences")), Icon::SLIDERS, Sheet::Preferences),
            link(app, Button::new("data", || t!("your-data")), Icon::DATA, Sheet::Data),
            link(app, Button::new("about", || t!("about")), Icon::ABOUT, Sheet::About),
        ],
        vec![
            Button::new("copy-summary", || t!("copy-result"))
                .class("row")
                .icon(Icon::COPY)
                .does(move || app.copy(app.result_text())),
            Button::new("copy-game", || t!("copy-game"))
                .class("row")
                .icon(Icon::COPY)
                .does(move || app.copy(app.game_text())),
            share(Button::new("share-result", || t!("share-result")), App::result_text),
            share(Button::new("share-game", || t!("share-game")), App::game_text),
            link(app, Button::new("open", || t!("open-game")), Icon::OPEN, Sheet::Open),
        ],
    ];
    Vec::from(groups.map(|rows| view! { div(class="group") { (rows) } })).into()
}

pub fn confirm_resigning(app: App) -> View {
    let warning = app.room.with(|room| {
        let (cast, seat) = (Cast::of(room.round(), room), room.round().resigner());
        t!("resign-warning", who = cast.who(seat), name = cast.in_sentence(seat))
    });
    let is_rated = app.room.with(|room| room.round().is_rated()) && app.shows_ratings();
    let cost = is_rated.then(|| view! { p(class="note") { (t!("resign-costs-rating")) } });
    let keep = Button::new("keep-playing", || t!("play-on")).class("soft").does(move || app.go_to_game());
    let resign = Button::new("give-up", || t!("resign")).class("primary danger").does(move || {
        app.send(Event::Resign);
        app.go_to_game();
    });
    view! { p { (warning) } (cost) div(class="actions") { (keep) (resign) } }
}

/// A field to paste into: reading the clipboard would need a permission, and can hang on Linux.
pub fn open_game(app: App) -> View {
    let text: Signal<String> = create_signal(app.step_at(&Sheet::Open.into()).unwrap_or_default());
    app.keep_step(Sheet::Open.into(), move || {
        Some(text.get_clone()).filter(|text| text.len() <= Record::MAX_BYTES)
    });
    let error = create_signal(String::new());
    let with_record = move |open: fn(App, Record) -> Result<(), String>| {
        let record = text.with(|text| text.parse()).map_err(|cause| words::record_error(&cause));
        record.and_then(|record| open(app, record)).unwrap_or_else(|cause| error.set(cause));
    };
    let review = Button::new("open-review", || t!("review")).class("soft").does(move || with_record(review));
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
    app.send(Event::Practise(Box::new(record), app.room.with(Room::matchup)));
    app.go_to_game();
    Ok(())
}

fn review(app: App, record: Record) -> Result<(), String> {
    if !coach::applies_to(&record.game) {
        return Err(t!("coach-needs-two"));
    }
    app.go_to(Screen::Review(Box::new(record), Seating::Friends(Side::First)));
    Ok(())
}

pub fn copy_by_hand(text: String) -> View {
    view! { label(class="field") { (t!("copy-refused")) textarea(name="copy", rows="5", readonly=true) { (text) } } }
}
