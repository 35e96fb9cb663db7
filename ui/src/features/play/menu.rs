//! The menu, and its small sheets.

use dots_state::play::{Event, Session};
use sycamore::prelude::*;

use crate::app::{App, Sheet};
use crate::features::review;
use crate::host::Shared;
use crate::i18n::Participants;
use crate::parts::link;
use crate::widgets::controls::Button;
use crate::widgets::icons::Icon;

pub fn sheet(app: App) -> View {
    let share_result = Button::new("share-result", || t!("share-result")).class("row").icon(Icon::SHARE);
    let share_result =
        app.has_share_sheet().then(|| share_result.does(move || app.share(Shared::Text(app.result_text()))));
    let can_resign = app.select(|session| session.round().can_resign());
    let resign = Button::new("resign", || t!("resign")).enabled(move || can_resign.get());
    let groups = [
        vec![
            link(app, Button::new("opponents", || t!("choose-opponent")), Icon::LADDER, Sheet::Opponents),
            link(app, resign, Icon::FLAG, Sheet::Resign),
            link(app, Button::new("games", || t!("your-games")), Icon::GAMES, Sheet::Games),
            link(app, Button::new("preferences", || t!("preferences")), Icon::SLIDERS, Sheet::Preferences),
            link(app, Button::new("data", || t!("your-data")), Icon::DATA, Sheet::Data),
        ],
        vec![
            link(app, Button::new("open", || t!("open-game")), Icon::OPEN, Sheet::Open),
            Button::new("analysis", || t!("analysis-board"))
                .class("row")
                .icon(Icon::SEARCH)
                .does(move || app.go_to(review::empty_analysis(app))),
            link(app, Button::new("by-link", || t!("by-link")), Icon::SEND, Sheet::LinkGames),
        ],
        vec![
            link(app, Button::new("help", || t!("how-to-play")), Icon::HELP, Sheet::Help),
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
            share_result.into(),
            link(
                app,
                Button::new("share-game", || t!("share-game")),
                Icon::SHARE,
                Sheet::Share(Box::new(app.session.with(Session::record)), usize::MAX),
            ),
        ],
    ];
    Vec::from(groups.map(|rows| view! { div(class="group") { (rows) } })).into()
}

pub fn confirm_resigning(app: App) -> View {
    let warning = app.session.with(|session| {
        let (participants, seat) = (Participants::of(session.round(), session), session.round().resigner());
        t!("resign-warning", who = participants.who(seat), name = participants.in_sentence(seat))
    });
    let is_rated = app.session.with(|session| session.round().is_rated()) && app.shows_ratings();
    let cost = is_rated.then(|| view! { p(class="note") { (t!("resign-costs-rating")) } });
    let keep = Button::new("keep-playing", || t!("play-on")).class("soft").does(move || app.go_to_game());
    let resign = Button::new("give-up", || t!("resign")).class("primary danger").does(move || {
        app.send(Event::Resign);
        app.go_to_game();
    });
    view! { p { (warning) } (cost) div(class="actions") { (keep) (resign) } }
}

pub fn copy_by_hand(text: String) -> View {
    view! { label(class="field") { (t!("copy-refused")) textarea(name="copy", rows="5", readonly=true) { (text) } } }
}
