//! What a wide window has room for beside the game: the main settings, and the last games.

use sycamore::prelude::*;

use super::{games, help, settings};
use crate::app::App;

const GAMES: usize = 6;

pub fn view(app: App) -> View {
    let rounds = app.select(|room| {
        let others = games::past(room, GAMES + 1).into_iter().filter(|round| round != room.round());
        room.shelf().cloned().chain(others).take(GAMES).collect::<Vec<_>>()
    });
    let settings = settings::at_a_glance(app);
    let list = move || {
        let rounds = rounds.get_clone();
        // Until there are games to list, the rules have their room.
        let title = if rounds.is_empty() { t!("how-to-play") } else { t!("your-games") };
        let cards: Vec<View> = rounds.into_iter().map(|round| games::card(app, round)).collect();
        let cards = if cards.is_empty() { help::rules() } else { cards.into() };
        view! { h2 { (title) } div(class="entries", tabindex="0") { (cards) } }
    };
    view! { div(class="aside") { div(class="raised") { (settings) } (list) } }
}
