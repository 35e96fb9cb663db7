//! Games by link: a new one, or one of those that the player has last taken a turn in.

use dots_engine::{Board, Game};
use dots_state::library::{Against, Filter, Round, Status};
use dots_state::play::Opening;
use sycamore::prelude::*;

use crate::app::{App, Screen};
use crate::parts::game_card;
use crate::widgets::controls::{Button, size_fields};

/// The list of all games has the rest.
const LISTED: usize = 10;

pub fn sheet(app: App) -> View {
    let board: Signal<Board> = create_signal(app.session.with(|session| session.matchup().board));
    let size = size_fields(move || board.get(), move |chosen| board.set(chosen));
    let start = Button::new("new-link-game", || t!("new-link-game"))
        .class("primary")
        .does(move || app.go_to(Screen::Link(Opening::text(&Game::new(board.get()).into(), app.new_id()))));
    let waiting = Filter { against: Some(Against::ByLink), status: Some(Status::Unfinished), board: None };
    let rounds: Vec<Round> = app
        .session
        .with(|session| session.games().filter(|round| waiting.picks(round)).take(LISTED).cloned().collect());
    let cards: Vec<View> = rounds.into_iter().map(|round| game_card(app, round)).collect();
    let title = (!cards.is_empty()).then(|| view! { h3 { (t!("last-link-games")) } });
    view! { p(class="note") { (t!("link-games-note")) } div(class="pair") { (size) } (start) (title) (cards) }
}
