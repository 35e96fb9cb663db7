//! A game that came in a link.

use dots_engine::{Game, Record};
use dots_state::play::{LinkGame, LinkStatus, Opening};
use sycamore::prelude::*;
use sycamore::web::queue_microtask;

use crate::app::{App, Route, Screen, Sheet, Subject};
use crate::board::{self, Notes};
use crate::features::review;
use crate::i18n::{self, Participants};
use crate::parts::{Shown, cards, header, status};
use crate::widgets::controls::Button;
use crate::widgets::icons::Icon;
use crate::widgets::tap_guard::{self, Extent};

/// `text` is a link or a record.
pub fn screen(app: App, route: Route, text: &str) -> View {
    match app.session.with(|session| Opening::of(text, session.library().games(), app.new_id())) {
        Ok((opening, news)) => {
            queue_microtask(move || app.keep_round(news));
            match opening {
                Opening::Review(round, step) => {
                    let subject = app.session.with(|session| Subject::of(&round, session.library()));
                    review::screen(app, route, subject, step)
                }
                Opening::Turn(link_game) => turn(app, *link_game),
            }
        }
        Err(cause) => {
            queue_microtask(move || {
                app.back();
                app.warn(t!("link-unreadable", cause = i18n::notation_error(&cause)));
            });
            View::new()
        }
    }
}

fn turn(app: App, link_game: LinkGame) -> View {
    let (seat, Record { game, names }) = (link_game.seat(), link_game.record());
    let participants = *create_signal(Participants::among_people(names, game.players()));
    let (link_game, is_sent) = (create_signal(link_game), create_signal(false));
    let keep = move || {
        is_sent.set(false);
        app.keep_round(Some(link_game.update(LinkGame::keep)));
    };
    let game = create_selector(move || link_game.with(|game| game.game().clone()));
    let shown = Shown { game, participants, notes: *create_signal(Notes::default()) };
    let record = move || link_game.with(LinkGame::record);
    let has_turn = create_selector(move || link_game.with(LinkGame::has_turn));
    let draw = move |line| {
        if let Some(drawn) = link_game.update(|game| game.draw(line)) {
            keep();
            app.signal_line(drawn, true, None);
        }
    };
    let share = Button::new("share-position", || t!("share")).class("round").icon(Icon::SHARE);
    let parts = View::from(vec![
        header(
            app,
            || t!("by-link"),
            share.does(move || app.go_to(Sheet::Share(Box::new(record()), usize::MAX))),
        ),
        cards(shown),
        board::playable(shown.on_board(app, 0), has_turn, draw),
    ]);
    let standing = create_selector(move || link_game.with(LinkGame::status));
    let status = status(app, shown, move || {
        let (game, participants) = (game.get_clone(), participants.get_clone());
        match standing.get() {
            LinkStatus::OwnLink => t!("link-own", name = participants.in_sentence(seat)),
            LinkStatus::YourMove => t!("link-your-move", name = participants.in_sentence(seat)),
            LinkStatus::ReadyToSend if is_sent.get() => t!("link-sent"),
            LinkStatus::ReadyToSend => t!("link-ready"),
            LinkStatus::MidTurn | LinkStatus::Over => i18n::turn(&game, &participants),
        }
    });
    tap_guard::after_changes(Extent::Controls, move || has_turn.get());
    let send = Button::new("send-move", || t!("send-move"))
        .class("primary")
        .icon(Icon::SEND)
        .enabled(move || link_game.with(LinkGame::can_send))
        .does(move || {
            is_sent.set(true);
            app.send_text(format!("{}\n{}", t!("link-greeting"), app.link_or_record(&record())));
        });
    let bar = View::from(vec![
        Button::new("undo", || t!("undo"))
            .icon(Icon::UNDO)
            .enabled(move || link_game.with(LinkGame::has_drawn))
            .does(move || {
                link_game.update(LinkGame::undo);
                keep();
            }),
        Button::new("analyse", move || if game.with(Game::is_over) { t!("review") } else { t!("analysis") })
            .icon(Icon::REVIEW)
            .does(move || match link_game.with(|game| game.round().cloned()) {
                Some(round) => app.review(&round),
                None => app.go_to(Screen::Review(Box::new(Subject::from(record())))),
            }),
    ]);
    view! {
        div(class="screen link-game") {
            (parts)
            div(class="below") { div(class="say") { (status) div(class="actions") { (send) } } div(class="bar") { (bar) } }
        }
    }
}
