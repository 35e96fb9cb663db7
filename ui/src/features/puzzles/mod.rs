//! Puzzles: today's, the daily five, the player's own mistakes, the stream at their level, Sprint, and the themes.

pub mod daily;
pub mod mistakes;
mod themes;

use dots_state::practice::Sprint;
use dots_state::progress::{DailyFive, PuzzleProgress, weakest_topic};
use sycamore::prelude::*;

use crate::app::{App, Screen, Sheet};
use crate::i18n;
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
    let day = app.today().day;
    let (five, best, weakest) = app.session.with_untracked(|session| {
        (DailyFive::of(session.log(), day), Sprint::best_score(session.log()), weakest_topic(session.log()))
    });
    let (count, next) = (five.count(), five.next());
    let progress_of_five = move || match count.solved {
        0 => t!("daily-five-note"),
        _ if next.is_none() => t!("daily-five-done"),
        _ => i18n::count(count),
    };
    let practice = View::from(vec![
        tile(
            "daily-five",
            Icon::FIVE,
            || t!("daily-five"),
            progress_of_five,
            move || app.go_to(Screen::Five(day, next.unwrap_or(0))),
        ),
        tile(
            "my-mistakes",
            Icon::REPEAT,
            || t!("my-mistakes"),
            move || finder.summary(),
            move || app.go_to(Sheet::Mistakes),
        ),
    ]);
    let sprint_note = move || {
        [Some(t!("sprint-note")), best.map(|best| t!("best", best = best))]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(" · ")
    };
    let sprint =
        tile("sprint", Icon::SPRINT, || t!("sprint"), sprint_note, move || app.go_to(Screen::Sprint));
    let daily = daily::card(app);
    Columns {
        main: view! { (daily) div(class="totals") { (practice) } div(class="totals") { (stream) (sprint) } },
        side: themes::list(app, &progress, weakest),
    }
}
