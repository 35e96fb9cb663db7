//! Today's puzzle, the ways to practise, and the course.

pub mod course;
pub mod first_game;
pub mod glossary;
pub mod how_to_play;

use dots_state::progress::PuzzleProgress;
use sycamore::prelude::*;

use super::puzzles::{daily, mistakes};
use super::review;
use crate::app::{App, Route, Sheet};
use crate::i18n;
use crate::parts::link;
use crate::widgets::controls::{Button, Label};
use crate::widgets::icons::Icon;

pub fn sheet(app: App) -> View {
    let (progress, mistakes) = (app.select_from_log(PuzzleProgress::of), mistakes::Finder::new(app));
    let solved =
        move || match progress.with(|progress| progress.rating().shown()).filter(|_| app.shows_ratings()) {
            Some(points) => t!("rated-at", rating = points.to_string()),
            None => i18n::count(progress.with(PuzzleProgress::count)),
        };
    let tiles = View::from(vec![
        tile(app, "puzzles", Icon::PUZZLE, || t!("puzzles"), solved, Sheet::Puzzles.into()),
        tile(
            app,
            "my-mistakes",
            Icon::REPEAT,
            || t!("my-mistakes"),
            move || mistakes.summary(),
            Sheet::Mistakes.into(),
        ),
        tile(
            app,
            "analysis",
            Icon::SEARCH,
            || t!("analysis"),
            || t!("any-position"),
            review::empty_analysis(app).into(),
        ),
    ]);
    let rows = View::from(vec![
        link(app, Button::new("glossary", || t!("glossary")), Icon::BOOK, Sheet::Glossary),
        link(app, Button::new("progress", || t!("progress")), Icon::TROPHY, Sheet::Progress),
    ]);
    let (daily, course) = (daily::card(app), course::chapters(app));
    view! { (daily) div(class="totals") { (tiles) } h3 { (t!("course")) } (course) div(class="group") { (rows) } }
}

fn tile(app: App, name: &'static str, icon: Icon, title: impl Label, detail: impl Label, to: Route) -> View {
    let icon = icon.view();
    view! {
        button(r#type="button", class="raised tile", "data-action"=name, on:click=move |_| app.go_to(to.clone())) {
            (icon) span { (title()) } small { (detail()) }
        }
    }
}
