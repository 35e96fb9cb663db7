//! Wins, what has been solved, and the last games.

use dots_engine::coach::{Lesson, Puzzle};
use dots_engine::matchup::Arena;
use dots_engine::profile::Games;
use dots_engine::{GameId, Start};
use sycamore::prelude::*;

use super::games;
use super::learn::is_solved;
use crate::app::App;
use crate::icons::Icon;
use crate::words;

pub fn sheet(app: App) -> View {
    let (wins, past) =
        app.room.with(|room| (room.profile().log().wins(), games::past(room, Games::FINISHED)));
    let solved =
        |ids: Vec<String>| format!("{}/{}", ids.iter().filter(|id| is_solved(app, id)).count(), ids.len());
    let figures = View::from(vec![
        figure(Icon::TROPHY, wins.values().map(Vec::len).sum::<usize>().to_string(), t!("wins-title")),
        figure(Icon::LEARN, solved(Lesson::ALL.iter().map(|lesson| lesson.id()).collect()), t!("lessons")),
        figure(Icon::PUZZLE, solved(Puzzle::all().iter().map(Puzzle::id).collect()), t!("puzzles")),
    ]);
    let trophies: Vec<View> = wins.into_iter().map(trophy).collect();
    let note = if past.is_empty() { t!("no-games") } else { t!("last-games-note") };
    let past: Vec<View> = past.into_iter().map(|round| games::card(app, round)).collect();
    view! {
        div(class="totals") { (figures) }
        ul(class="trophies") { (trophies) }
        h3 { (t!("last-games")) }
        p(class="note") { (note) }
        (past)
    }
}

fn figure(icon: Icon, figure: String, label: String) -> View {
    let icon = icon.view();
    view! { p(class="raised") { (icon) b { (figure) } small { (label) } } }
}

/// Only where there is a win.
fn trophy((Arena { board, start, level }, wins): (Arena, Vec<GameId>)) -> View {
    let start = (start != Start::Empty).then(|| words::start(start));
    let name =
        [words::size(board), words::level(level)].into_iter().chain(start).collect::<Vec<_>>().join(" · ");
    let wins = t!("win-count", wins = wins.len());
    view! { li { (name) " " b { (wins) } } }
}
