//! What else can be done with a game by link.

use dots_state::library::GameId;
use dots_state::play::{LinkGame, LinkStatus, Message};
use sycamore::prelude::*;

use crate::app::{App, Sheet};
use crate::parts::{link, open_in_app};
use crate::widgets::controls::Button;
use crate::widgets::icons::Icon;
use crate::widgets::qr::qr_code;

/// It counts as sent once the share sheet or the clipboard has taken it.
pub fn send(app: App, id: GameId) {
    let Some(game) = find(app, id) else { return };
    let (message, is_over) = (game.message(), game.round().is_over());
    let greeting = match game.friend() {
        None if !is_over => t!("link-invitation"),
        _ if is_over => t!("link-ending"),
        _ => t!("link-greeting"),
    };
    app.send_text_then(format!("{greeting}\n{}", app.link_to(&message.fragment())), move || {
        mark_sent(app, id, &message)
    });
}

pub fn more(app: App, id: GameId) -> View {
    let Some(game) = find(app, id) else { return View::new() };
    let again = Button::new("send-again", || t!("send-again")).class("row").icon(Icon::SEND);
    let rows = View::from(vec![
        (game.has_last_word() && game.status() != LinkStatus::ToSend)
            .then(|| again.does(move || send(app, id)))
            .into(),
        link(app, Button::new("open", || t!("open-a-link")), Icon::OPEN, Sheet::Open),
        link(app, Button::new("help", || t!("how-to-play")), Icon::HELP, Sheet::Help),
        game.can_resign()
            .then(|| link(app, Button::new("resign", || t!("resign")), Icon::FLAG, Sheet::ResignByLink(id)))
            .into(),
    ]);
    let in_app = open_in_app(app, game.handover().fragment());
    let note = (!game.round().is_over()).then(|| view! { p(class="note") { (t!("no-help-by-link")) } });
    view! { div(class="group") { (rows) } (note) (in_app) }
}

pub fn confirm_resigning(app: App, id: GameId) -> View {
    let keep = Button::new("keep-playing", || t!("play-on")).class("soft").does(move || app.close_sheets());
    let resign = Button::new("give-up", || t!("resign")).class("primary danger").does(move || {
        app.change_link_game(id, LinkGame::resign);
        app.close_sheets();
    });
    view! { p { (t!("resign-warning", who = "you", name = "")) } div(class="actions") { (keep) (resign) } }
}

/// As large as can be, for a camera across the table.
pub fn code(app: App, id: GameId) -> View {
    let Some(message) = find(app, id).map(|game| game.message()) else { return View::new() };
    let code = qr_code(&app.link_to(&message.fragment()));
    let done = Button::new("scanned", || t!("code-scanned")).class("primary").does(move || {
        mark_sent(app, id, &message);
        app.close_sheets();
    });
    view! { div(class="code large") { (code) } p(class="note") { (t!("code-note")) } (done) }
}

fn mark_sent(app: App, id: GameId, message: &Message) {
    app.change_link_game(id, |game| game.mark_sent(message));
}

fn find(app: App, id: GameId) -> Option<LinkGame> {
    app.session.with_untracked(|session| session.link_game(id))
}
