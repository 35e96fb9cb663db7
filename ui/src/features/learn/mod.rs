//! Learn: the next lesson, the course, the analysis board, and the rules.

pub mod course;
pub mod first_game;
pub mod glossary;
pub mod how_to_play;
pub mod print;

use dots_state::library::{Against, Filter};
use sycamore::prelude::*;

use super::me::games;
use super::review;
use crate::app::{App, Printout, Screen, Sheet};
use crate::parts::{Columns, link, tile};
use crate::widgets::controls::Button;
use crate::widgets::icons::Icon;

pub fn place(app: App) -> Columns {
    let studies = Filter { against: Some(Against::Nobody), ..Filter::default() };
    let tiles = View::from(vec![
        tile(
            "analysis",
            Icon::SEARCH,
            || t!("analysis"),
            || t!("any-position"),
            move || app.go_to(review::empty_analysis(app)),
        ),
        tile(
            "studies",
            Icon::STUDY,
            || t!("studies"),
            || t!("studies-note"),
            move || games::open(app, studies),
        ),
    ]);
    let rows = View::from(vec![
        link(app, Button::new("help", || t!("how-to-play")), Icon::HELP, Sheet::Help),
        link(app, Button::new("glossary", || t!("glossary")), Icon::BOOK, Sheet::Glossary),
        link(app, Button::new("open", || t!("open-game")), Icon::OPEN, Sheet::Open),
    ]);
    let printing = app.can_print().then(|| {
        let row = |button: Button, printout: Printout| {
            button.class("row").icon(Icon::PRINT).does(move || app.go_to(Screen::Print(printout.clone())))
        };
        let rows = View::from(vec![
            row(Button::new("print-puzzles", || t!("print-puzzles")), Printout::Puzzles),
            row(Button::new("print-paper", || t!("print-paper")), Printout::DotPaper),
        ]);
        view! { div(class="section") { h2 { (t!("on-paper")) } } div(class="group") { (rows) } }
    });
    let (next, chapters) = (course::next_lesson(app), course::chapters(app));
    Columns {
        main: view! { (next) div(class="totals") { (tiles) } div(class="group") { (rows) } },
        side: view! { div(class="section") { h2 { (t!("course")) } } div(class="list") { (chapters) } (printing) },
    }
}
