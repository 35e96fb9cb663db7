//! Invite a friend: the board, and the lines that it starts with.

use dots_engine::{Game, Players, Record};
use dots_state::library::GameId;
use dots_state::play::{Event, LinkGame};
use sycamore::prelude::*;

use crate::app::{App, Screen, Sheet};
use crate::parts::{board_choice, link, start_choice};
use crate::widgets::controls::Button;
use crate::widgets::icons::Icon;

pub fn sheet(app: App) -> View {
    let kept = app.step_at(&Sheet::Invite.into());
    let (board, start) = kept.unwrap_or((LinkGame::suggested_board(), LinkGame::SUGGESTED_START));
    let (board, start) = (create_signal(board), create_signal(start));
    app.keep_step(Sheet::Invite.into(), move || (board.get(), start.get()));
    let (boards, starts) = (
        board_choice(*board, move |chosen| board.set(chosen)),
        start_choice(*start, move |chosen| start.set(chosen)),
    );
    let tip = move || {
        if start.get() == LinkGame::SUGGESTED_START { t!("quick-is-short") } else { t!("quick-is-shorter") }
    };
    let paste = link(app, Button::new("open", || t!("open-a-link")), Icon::OPEN, Sheet::Open);
    view! {
        p { (t!("link-games-note")) }
        (boards)
        (starts)
        p(class="note") { (tip) }
        div(class="group") { (paste) }
    }
}

pub fn foot(app: App) -> View {
    let start = Button::new("new-link-game", || t!("start")).class("primary").does(move || {
        if let Some((board, start)) = app.step_at(&Sheet::Invite.into()) {
            let id = app.new_id();
            begin(app, Game::set_up(board, Players::Two, start, id.0).into(), id);
        }
    });
    view! { div(class="foot") { (start) } }
}

/// The player moves next in `record`.
pub fn begin(app: App, record: Record, id: GameId) {
    open(app, app.session.with(|session| session.invite(record, id)));
}

/// Keeps `game`, and shows it in the place of what is on show.
pub fn open(app: App, game: LinkGame) {
    let screen = Screen::LinkGame(game.id());
    app.send(Event::Link(Box::new(game)));
    app.go_on_to(screen);
}
