//! Me: a person's rating, their scores against others, their games, and the device's people, settings and data.

pub mod about;
pub mod data;
pub mod games;
pub mod people;
pub mod preferences;
mod rating;
mod scores;

use dots_state::play::Session;
use sycamore::prelude::*;

use crate::app::{App, Sheet};
use crate::parts::{Columns, avatar, game_list, link, own_name};
use crate::widgets::controls::Button;
use crate::widgets::icons::Icon;

const LISTED: usize = 4;
/// They are looked for among this many.
const SEARCHED: usize = 500;

pub fn place(app: App) -> Columns {
    let finished = app.select(|session| {
        session.own_games().take(SEARCHED).filter(|round| round.is_over()).take(LISTED).cloned().collect()
    });
    let games = game_list(app, || t!("games"), finished, || t!("no-games"));
    let rows = View::from(vec![
        link(app, Button::new("data", || t!("your-data")), Icon::DATA, Sheet::Data),
        link(app, Button::new("about", || t!("about")), Icon::ABOUT, Sheet::About),
    ]);
    let wins = scores::wins(app);
    Columns {
        main: View::from(vec![card(app), scores::totals(app), scores::against_others(app)]),
        side: view! { (games) (wins) div(class="group") { (rows) } },
    }
}

fn card(app: App) -> View {
    let (me, is_alone) =
        app.session.with_untracked(|session| (session.profile(), session.people().len() == 1));
    let (id, face, name) = (me.id, avatar(&me), own_name(app, &me));
    let buttons = View::from(vec![
        Button::new("edit-person", || t!("name-and-face"))
            .class("soft")
            .does(move || app.go_to(Sheet::Person(id))),
        if is_alone {
            Button::new("add-person", || t!("add-person")).class("soft").does(move || people::add(app))
        } else {
            Button::new("switch", || t!("switch")).class("soft").does(move || app.go_to(Sheet::People))
        },
    ]);
    let games = app.session.with_untracked(|session: &Session| session.log().game_count());
    view! {
        div(class="raised hero") {
            (face)
            div { h2 { bdi { (name) } } small { (t!("game-count", count = games)) } }
            (rating::course(app))
            div(class="actions") { (buttons) }
        }
    }
}
