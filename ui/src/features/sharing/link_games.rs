//! Games by link: a new one, or one of those that the player has last taken a turn in.

use dots_engine::{Board, Game};
use dots_state::play::{LINK_GAMES, LinkGame};
use sycamore::prelude::*;

use crate::app::{App, Screen};
use crate::i18n::{self, Participants};
use crate::parts::picture;
use crate::widgets::controls::{Button, size_fields};

pub fn sheet(app: App) -> View {
    let board: Signal<Board> = create_signal(app.session.with(|session| session.matchup().board));
    let size = size_fields(move || board.get(), move |chosen| board.set(chosen));
    let start = Button::new("new-link-game", || t!("new-link-game"))
        .class("primary")
        .does(move || app.go_to(Screen::Link(Game::new(board.get()).to_string())));
    let card = |LinkGame { received, answered }: LinkGame| {
        let participants = Participants::among_people(received.names.clone(), answered.players());
        let left = t!("lines-left", left = answered.lines_left(), all = answered.board().line_count());
        let (picture, title, link) = (
            picture(&answered, 0),
            i18n::scores(&answered, &participants, Participants::in_sentence),
            received.to_string(),
        );
        view! {
            button(r#type="button", class="entry", "data-action"="letter", on:click=move |_| app.go_to(Screen::Link(link.clone()))) {
                (picture) span { b { (title) } small { (left) } }
            }
        }
    };
    let cards: Vec<View> = app.pref(&LINK_GAMES).into_iter().map(card).collect();
    let title = (!cards.is_empty()).then(|| view! { h3 { (t!("last-link-games")) } });
    view! { p(class="note") { (t!("link-games-note")) } div(class="pair") { (size) } (start) (title) (cards) }
}
