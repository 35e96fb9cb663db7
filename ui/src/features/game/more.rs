//! What else can be done with the game in play.

use dots_state::play::Event;
use sycamore::prelude::*;

use crate::app::{App, Sheet};

use crate::host::Shared;
use crate::i18n::Participants;
use crate::parts::link;
use crate::widgets::controls::Button;
use crate::widgets::icons::Icon;

pub fn sheet(app: App) -> View {
    let row = |button: Button, icon: Icon| button.class("row").icon(icon);
    let (can_resign, has_result, record) = app
        .session
        .with(|session| (session.round().can_resign(), session.last_finished().is_some(), session.record()));
    let share_result = row(Button::new("share-result", || t!("share-result")), Icon::SHARE);
    let rows = View::from(vec![
        has_result
            .then(|| {
                row(Button::new("copy-summary", || t!("copy-result")), Icon::COPY)
                    .does(move || app.copy(app.result_text()))
            })
            .into(),
        (has_result && app.has_share_sheet())
            .then(|| share_result.does(move || app.share(Shared::Text(app.result_text()))))
            .into(),
        row(Button::new("copy-game", || t!("copy-game")), Icon::COPY).does(move || app.copy(app.game_text())),
        link(
            app,
            Button::new("share-game", || t!("share-game")),
            Icon::SHARE,
            Sheet::Share(Box::new(record), usize::MAX),
        ),
        link(app, Button::new("help", || t!("how-to-play")), Icon::HELP, Sheet::Help),
        can_resign
            .then(|| link(app, Button::new("resign", || t!("resign")), Icon::FLAG, Sheet::Resign))
            .into(),
    ]);
    view! { div(class="group") { (rows) } }
}

pub fn confirm_resigning(app: App) -> View {
    let warning = app.session.with(|session| {
        let (participants, seat) = (Participants::of(session.round(), session), session.round().resigner());
        t!("resign-warning", who = participants.who(seat), name = participants.in_sentence(seat))
    });
    let is_rated = app.session.with(|session| session.round().is_rated()) && app.shows_ratings();
    let cost = is_rated.then(|| view! { p(class="note") { (t!("resign-costs-rating")) } });
    let keep = Button::new("keep-playing", || t!("play-on")).class("soft").does(move || app.close_sheets());
    let resign = Button::new("give-up", || t!("resign")).class("primary danger").does(move || {
        app.send(Event::Resign);
        app.close_sheets();
    });
    view! { p { (warning) } (cost) div(class="actions") { (keep) (resign) } }
}

pub fn copy_by_hand(text: String) -> View {
    view! { label(class="field") { (t!("copy-refused")) textarea(name="copy", rows="5", readonly=true) { (text) } } }
}
