//! What a wide window has room for beside the board.

use sycamore::prelude::*;

use crate::app::{App, Screen, follow_media};
use crate::features::learn::{course, how_to_play};

use crate::i18n;
use crate::parts::game_card;

/// As in the style sheet.
const ROOM: &str = "(orientation: landscape) and (min-height: 40em) and (min-width: 56em)";

const GAMES: usize = 6;

pub fn view(app: App) -> View {
    let has_room = follow_media(ROOM);
    let content = move || match app.stack.with(|stack| stack.screen().cloned()) {
        None => beside_the_game(app),
        Some(Screen::Lesson(lesson)) => {
            let lessons = course::chapter(app, lesson.chapter());
            view! { div(class="aside") { h2 { (i18n::chapter_title(lesson.chapter())) } div(class="entries") { (lessons) } } }
        }
        Some(Screen::FirstGame) => {
            let rules = how_to_play::rules();
            view! { div(class="aside") { h2 { (t!("how-to-play")) } div(class="entries", tabindex="0") { (rules) } } }
        }
        Some(_) => View::new(),
    };
    view! { (has_room.get().then(|| untrack(content))) }
}

/// The last games.
fn beside_the_game(app: App) -> View {
    let rounds = app.select(|session| session.other_games().take(GAMES).cloned().collect::<Vec<_>>());

    let list = move || {
        let rounds = rounds.get_clone();
        // Until there are games to list, the rules have their room.
        let title = if rounds.is_empty() { t!("how-to-play") } else { t!("your-games") };
        let cards: Vec<View> = rounds.into_iter().map(|round| game_card(app, round)).collect();
        let cards = if cards.is_empty() { how_to_play::rules() } else { cards.into() };
        view! { h2 { (title) } div(class="entries", tabindex="0") { (cards) } }
    };
    view! { div(class="aside") { (list) } }
}
