//! The rating over time, wins, and what has been solved.

use dots_engine::players::{Level, Score};
use dots_engine::{Board, Start};
use dots_state::library::GameId;
use dots_state::progress::{CourseProgress, PuzzleProgress, Rating, score_against, wins_by_board};
use strum::VariantArray;
use sycamore::prelude::*;

use crate::app::{App, Sheet};
use crate::i18n;
use crate::parts::{link, rating_figure, stars};
use crate::widgets::controls::Button;
use crate::widgets::faces::face;
use crate::widgets::icons::Icon;

/// The chart shows this many of the last rated games.
const CHARTED_GAMES: usize = 100;
/// Its height is at least this many points, so that a small change looks small.
const LEAST_SPAN: i32 = 300;

pub fn sheet(app: App) -> View {
    let (wins, scores) = app.session.with(|session| {
        let log = session.library().log();
        let scores: Vec<_> =
            Level::VARIANTS.iter().map(|&level| (level, score_against(log, level))).collect();
        (wins_by_board(log), scores)
    });
    let scores: Vec<View> =
        scores.into_iter().filter(|&(_, score)| score != Score::default()).map(score).collect();
    let counts = app.session.with(|session| {
        [
            CourseProgress::of(session.library().log()).count(),
            PuzzleProgress::of(session.library().log()).count(),
        ]
    });
    let [lessons, puzzles] = counts.map(|count| format!("{}/{}", count.solved, count.all));
    let figures = View::from(vec![
        figure(Icon::TROPHY, wins.values().sum::<usize>().to_string(), t!("wins-title")),
        figure(Icon::LEARN, lessons, t!("lessons")),
        figure(Icon::PUZZLE, puzzles, t!("puzzles")),
    ]);
    let to_go = app.ladder.with(|ladder| ladder.as_ref().map_or(0, |ladder| ladder.rating().results_to_go()));
    let unrated = || view! { p(class="note") { (t!("no-rating", games = to_go)) } };
    let rating =
        app.of_rating(|rating| rating.shown().map(|_| chart(rating))).or(app.shows_ratings().then(unrated));
    let ladder = link(app, Button::new("ladder", || t!("choose-opponent")), Icon::LADDER, Sheet::Opponents);
    let trophies: Vec<View> = wins.into_iter().map(trophy).collect();
    let trophies_title = (!trophies.is_empty()).then(|| view! { h3 { (t!("wins-by-board")) } });
    let games = link(app, Button::new("all-games", || t!("your-games")), Icon::GAMES, Sheet::Games);
    view! {
        (rating)
        div(class="totals") { (figures) }
        div(class="group") { (games) }
        h3 { (t!("opponents")) }
        div(class="group") { (scores) (ladder) }
        (trophies_title)
        ul(class="trophies") { (trophies) }
    }
}

fn chart(rating: &Rating<GameId>) -> View {
    let history: Vec<i32> = rating.history().collect();
    let shown = &history[history.len().saturating_sub(CHARTED_GAMES + 1)..];
    let (low, high) = shown.iter().fold((i32::MAX, 0), |(low, high), &at| (low.min(at), high.max(at)));
    let span = (high - low).max(LEAST_SPAN);
    let view_box = format!("0 {} {} {span}", -(low + high + span) / 2, shown.len() - 1);
    let points: String = (0..).zip(shown).map(|(game, rating)| format!("{game},{} ", -rating)).collect();
    let course = t!("rating-course", games = shown.len() - 1, low = low, high = high);
    let figure = rating_figure(rating.points());
    view! {
        div(class="raised rating-chart") {
            p { b { (figure) } small { (t!("your-rating")) } }
            svg(viewBox=view_box, preserveAspectRatio="none", "aria-hidden"="true") { polyline(points=points) }
            small { (course) }
        }
    }
}

fn figure(icon: Icon, figure: String, label: String) -> View {
    let icon = icon.view();
    view! { p(class="raised") { (icon) b { (figure) } small { (label) } } }
}

fn score((level, Score { won, tied, lost }): (Level, Score)) -> View {
    let (face, stars, name) = (face(level), stars(won), i18n::level(level));
    let results = t!("score-against", won = won, lost = lost, tied = tied);
    view! { div(class="score-against", "data-against"=level.to_string()) { (face) span { b { (name) } small { (results) } } (stars) } }
}

fn trophy(((board, start, level), wins): ((Board, Start, Level), usize)) -> View {
    let start = (start != Start::Empty).then(|| i18n::start(start));
    let name =
        [i18n::size(board), i18n::level(level)].into_iter().chain(start).collect::<Vec<_>>().join(" · ");
    let wins = t!("win-count", wins = wins);
    view! { li { (name) " " b { (wins) } } }
}
