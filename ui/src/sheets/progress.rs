//! Wins, what has been solved, and the last games.

use std::collections::BTreeSet;

use dots_engine::coach::{self, Lesson, Puzzle};
use dots_engine::players::Level;
use dots_engine::session::{Arena, PastGame, Progress};
use dots_engine::{Board, Start};
use sycamore::prelude::*;

use super::learn::{is_solved, puzzles_solved};
use super::settings::usual_boards;
use crate::app::{App, Screen};
use crate::words::{self, Cast};

pub fn sheet(app: App) -> View {
    let progress = app.session.with(|session| session.progress().clone());
    let lessons = Lesson::ALL.iter().filter(|lesson| is_solved(app, &lesson.id())).count();
    let puzzles = puzzles_solved(app, &Puzzle::all());
    let (wins, has_games) = (wins(&progress), !progress.history.is_empty());
    let games: Vec<View> = progress.history.into_iter().map(|game| past_game(app, game)).collect();
    view! {
        p { (t!("lessons-solved", solved = lessons, all = Lesson::ALL.len())) br {} (puzzles) }
        h3 { (t!("wins-title")) }
        (wins)
        h3 { (t!("last-games")) }
        p(class="note") { (if has_games { t!("last-games-note") } else { t!("no-games") }) }
        (games)
    }
}

/// A row for each of the usual boards and any other that was won on, and a column for each level.
fn wins(progress: &Progress) -> View {
    let usual = usual_boards().into_iter().map(|board| (board, Start::Empty));
    let boards: BTreeSet<(Board, Start)> =
        usual.chain(progress.wins.keys().map(|arena| (arena.board, arena.start))).collect();
    let row = |(board, start): (Board, Start)| {
        let cell = |&level: &Level| {
            let wins = progress.wins_in(Arena { board, start, level });
            view! { td(class=if wins == 0 { "none" } else { "" }) { (wins) } }
        };
        let cells: Vec<View> = Level::ALL.iter().map(cell).collect();
        let start = if start == Start::Empty { String::new() } else { words::start(start) };
        view! { tr { th(scope="row") { (words::size(board)) small { (start) } } (cells) } }
    };
    let heads: Vec<View> =
        Level::ALL.iter().map(|&level| view! { th(scope="col") { (words::level(level)) } }).collect();
    let rows: Vec<View> = boards.into_iter().map(row).collect();
    view! { table { thead { tr { td {} (heads) } } tbody { (rows) } } }
}

fn past_game(app: App, past: PastGame) -> View {
    let (cast, game) = (Cast::of_past(&past), &past.record.game);
    let opponents = past
        .against
        .map_or_else(|| t!("player-count", count = game.players().count()), |(level, _)| words::level(level));
    let language = document()
        .document_element()
        .and_then(|root| root.get_attribute("lang"))
        .unwrap_or_else(|| "en".into());
    let day = js_sys::Date::new(&(past.ended as f64 * 1000.0).into())
        .to_locale_date_string(&language, &js_sys::Object::new());
    let (result, details) = (
        words::turn(game, &cast),
        format!("{} · {opponents} · {}", words::size(game.board()), String::from(day)),
    );
    let review = move |_| {
        if coach::applies_to(&past.record.game) {
            app.show(Screen::Review(past.record.clone(), cast.clone()));
        } else {
            app.sheet.set(None);
            app.mention(t!("coach-needs-two"));
        }
    };
    view! { button(r#type="button", class="row", "data-action"="past-game", on:click=review) { span { (result) small { (details) } } } }
}
