//! Where a link leads.

use dots_engine::notation;
use dots_state::play::{Event, Message, Opening};
use sycamore::prelude::*;
use sycamore::web::queue_microtask;

use super::look;
use crate::app::{App, Place, Route, Screen};
use crate::features::exercise::puzzle;
use crate::features::review;
use crate::i18n;
use crate::parts::{header, open_in_app};

/// `text` is a link, perhaps among other words.
pub fn screen(app: App, route: Route, text: &str) -> View {
    match Opening::of(text) {
        Ok(Opening::Message(message)) => take_in(app, message),
        Ok(Opening::Step(record, step)) => review::screen(app, route, record.into(), step),
        Ok(Opening::Puzzle(game)) => {
            let in_app = open_in_app(app, notation::puzzle_fragment(&game));
            puzzle::shared(app, route, game, in_app)
        }
        Ok(Opening::Game(record)) => match app.session.with(|session| session.message_in(&record)) {
            Some(message) => take_in(app, message),
            None => look::screen(app, record),
        },
        Err(cause) => {
            queue_microtask(move || {
                app.back();
                app.warn(t!("link-unreadable", cause = i18n::link_error(&cause)));
            });
            View::new()
        }
    }
}

/// It is on show only while the archive is read, in which the game may be.
fn take_in(app: App, message: Message) -> View {
    let (message, unread) = (create_signal(message), app.select(|session| session.unread()));
    let try_now = move || {
        let Some(message) = message.is_alive().then(|| message.get_clone()) else { return };
        let Some((game, arrival)) = app.session.with(|session| session.receive(&message, app.new_id()))
        else {
            return app.read_more_games();
        };
        let screen = Screen::LinkGame(game.id());
        app.send(Event::Link(Box::new(game)));
        app.stack.update_silent(|stack| stack.go_to_place(Place::Play));
        app.go_to_step(screen, arrival);
    };
    create_effect(on(unread, move || queue_microtask(try_now)));
    let header = header(app, || t!("by-link"), View::new());
    view! { div(class="screen") { (header) p(class="note", "role"="status") { (t!("games-looking")) } } }
}
