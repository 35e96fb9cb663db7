//! A game that somebody has shared, at its last line.

use dots_engine::coach::applies_to;
use dots_engine::{Game, Record, notation};
use dots_state::play::{Event, Session};
use sycamore::prelude::*;

use super::invite;
use crate::app::{App, Sheet, Subject};
use crate::board::{self, Notes};
use crate::features::review;
use crate::i18n::{self, Participants};
use crate::parts::{Shown, cards, header, open_in_app, status};
use crate::widgets::controls::Button;
use crate::widgets::icons::Icon;

pub fn screen(app: App, record: Record) -> View {
    let round = review::draft_of(app, &record.clone().into()).round().clone();
    let shown = Shown {
        game: *create_signal(record.game.clone()),
        participants: *create_signal(Participants::among_people(record.names.clone(), record.game.players())),
        notes: *create_signal(Notes { shows_all: true, ..Notes::default() }),
    };
    let (is_over, in_app) = (record.game.is_over(), open_in_app(app, notation::fragment(&record)));
    let record = create_signal(record);
    let play = move || {
        let record = record.get_clone();
        if record.game == Game::new(record.game.board()) {
            return app.plan_on(record.game.board());
        }
        if applies_to(&record.game) {
            return app.go_to(Sheet::PlayFromHere(Box::new(Subject::from(record))));
        }
        let matchup = app.session.with(Session::matchup).taking_up(&record.game);
        app.send(Event::Practise(Box::new(record), matchup));
        app.go_to_game();
    };
    let review = Button::new("review", || t!("review")).icon(Icon::REVIEW).does(move || app.review(&round));
    let onward = (!is_over).then(|| {
        View::from(vec![
            Button::new("play-from-here", || t!("play-from-here")).icon(Icon::PLAY).does(play),
            Button::new("continue-by-link", || t!("continue-by-link"))
                .icon(Icon::SEND)
                .does(move || invite::begin(app, record.get_clone(), app.new_id())),
        ])
    });
    let parts = View::from(vec![
        header(app, || t!("shared-game"), View::new()),
        cards(shown),
        board::playable(shown.on_board(app, 0), *create_signal(false), |_| {}),
    ]);
    let status =
        status(app, shown, move || i18n::turn(&shown.game.get_clone(), &shown.participants.get_clone()));
    view! {
        div(class="screen shared-game") {
            (parts)
            div(class="below") { div(class="say") { (status) (in_app) } div(class="bar") { (review) (onward) } }
        }
    }
}
