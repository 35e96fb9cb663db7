//! The rating over time.

use dots_state::library::GameId;
use dots_state::progress::Rating;
use sycamore::prelude::*;

use crate::app::App;
use crate::parts::rating_figure;

/// The chart shows this many of the last rated games.
const CHARTED_GAMES: usize = 100;
/// Its height is at least this many points, so that a small change looks small.
const LEAST_SPAN: i32 = 300;

/// Until there is one to show, it says how to get one.
pub fn course(app: App) -> View {
    let rating = app.ladder.with(|ladder| ladder.as_ref().map(|ladder| ladder.rating().clone()));
    match rating.filter(|_| app.shows_ratings()) {
        Some(rating) if rating.shown().is_some() => chart(&rating),
        Some(rating) => {
            let note = t!("no-rating", games = rating.results_to_go());
            view! { p(class="note") { (note) } }
        }
        None => View::new(),
    }
}

fn chart(rating: &Rating<GameId>) -> View {
    let history: Vec<i32> = rating.history().collect();
    let shown = &history[history.len().saturating_sub(CHARTED_GAMES + 1)..];
    let (low, high) = shown.iter().fold((i32::MAX, 0), |(low, high), &at| (low.min(at), high.max(at)));
    let (span, last) = ((high - low).max(LEAST_SPAN), shown.len() - 1);
    let top = -(low + high + span) / 2;
    let view_box = format!("0 {top} {last} {span}");
    let points: String = (0..).zip(shown).map(|(game, rating)| format!("{game},{} ", -rating)).collect();
    let area = format!("{points}{last},{floor} 0,{floor}", floor = top + span);
    let (figure, course) =
        (rating_figure(rating.points()), t!("rating-course", games = last, low = low, high = high));
    view! {
        div(class="rating-chart") {
            p { b { (figure) } small { (t!("your-rating")) } }
            svg(viewBox=view_box, preserveAspectRatio="none", "aria-hidden"="true") { polygon(points=area) polyline(points=points) }
            small { (course) }
        }
    }
}
