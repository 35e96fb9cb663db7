//! Play: a game against the even match, the ways to play with others, and the games that wait.

mod choices;
pub mod new_game;
pub mod seat;
pub mod shapes;

use dots_state::play::NewGame;
use sycamore::prelude::*;

use crate::app::{App, Sheet};
use crate::features::journey;
use crate::i18n;
use crate::parts::{Columns, game_list, tile};
use crate::widgets::controls::Button;
use crate::widgets::faces::face;
use crate::widgets::icons::Icon;

/// The list of all games has the rest.
const LISTED: usize = 8;

pub fn place(app: App) -> Columns {
    let together = move || app.go_to_step(Sheet::NewGame, app.session.with(NewGame::together));
    let tiles = View::from(vec![
        tile("together", Icon::PEOPLE, || t!("play-together"), || t!("on-this-device"), together),
        tile(
            "by-link",
            Icon::SEND,
            || t!("invite-a-friend"),
            || t!("against-link"),
            move || app.go_to(Sheet::Invite),
        ),
    ]);
    let unfinished = app.select(|session| session.pending_games().take(LISTED).cloned().collect());
    let (even, journey) = (move || even_match(app), journey::card(app));
    Columns {
        main: view! { (even) (journey) div(class="totals") { (tiles) } },
        side: game_list(app, || t!("your-games"), unfinished, || t!("no-unfinished-games")),
    }
}

fn even_match(app: App) -> View {
    let level = app.suggestion();
    let even = app.session.with_untracked(|session| session.even_match(level));
    let (face, name, style) = (face(level), i18n::level(level), i18n::style(level));
    let change = Button::new("new-game", || t!("change")).class("soft").does(move || app.plan(even));
    let play = Button::new("play-even", || t!("play")).class("primary").does(move || app.play(even));
    view! {
        div(class="raised hero") {
            (face)
            div { h2 { (name) } small { (t!("your-even-match")) " · " (i18n::size(even.board)) } }
            p(class="note") { (style) }
            div(class="actions") { (play) (change) }
        }
    }
}
