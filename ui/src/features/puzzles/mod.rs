//! Puzzles: today's, the stream at the player's level, their own mistakes, and the themes.

pub mod daily;
pub mod mistakes;
mod themes;

use dots_state::progress::PuzzleProgress;
use sycamore::prelude::*;

use crate::app::{App, Screen, Sheet};
use crate::parts::{Columns, tile};
use crate::widgets::icons::Icon;

pub fn place(app: App) -> Columns {
    let progress = app.session.with_untracked(|session| PuzzleProgress::of(session.log()));
    let rating = progress.rating().shown();
    let level = move || match rating.filter(|_| app.shows_ratings()) {
        Some(points) => t!("rated-at", rating = points.to_string()),
        None => t!("rated-puzzles"),
    };
    let stream = progress.next_rated().map(|next| {
        tile(
            "stream",
            Icon::ENDLESS,
            || t!("keep-going"),
            level,
            move || app.go_to(Screen::Puzzle(next.id().into())),
        )
    });
    let finder = mistakes::Finder::new(app);
    let mistakes = tile(
        "my-mistakes",
        Icon::REPEAT,
        || t!("my-mistakes"),
        move || finder.summary(),
        move || app.go_to(Sheet::Mistakes),
    );
    let daily = daily::card(app);
    Columns {
        main: view! { (daily) div(class="totals") { (stream) (mistakes) } },
        side: themes::list(app, &progress),
    }
}
