//! What fills the window: the game, a review, or a lesson or puzzle.

mod cards;
mod chart;
pub mod exercise;
mod game;
pub mod review;
mod status;

use sycamore::prelude::*;
use sycamore::web::queue_microtask;

use crate::app::{App, Screen};
use crate::controls::{Button, Label, focus};
use crate::icons::Icon;

pub fn current(app: App) -> View {
    let screen = create_selector(move || app.screen.get_clone());
    let shown = move || {
        let screen = screen.get_clone();
        let later = app.later.get_untracked();
        untrack(|| match (screen, later) {
            (Screen::Game, _) | (_, None) => game::screen(app),
            (Screen::Review(record, cast), Some(later)) => (later.review)(app, record, cast),
            (Screen::Lesson(lesson), Some(later)) => (later.lesson)(app, lesson),
            (Screen::Puzzle(puzzle), Some(later)) => (later.puzzle)(app, &puzzle),
        })
    };
    // The button that led here is gone, so a new screen takes the focus. The first leaves it alone.
    let is_first = create_signal(true);
    create_effect(on(screen, move || {
        if !is_first.replace(false) {
            queue_microtask(|| focus("h1"));
        }
    }));
    let notice = notice(app);
    view! { main { (shown) (notice) } }
}

fn notice(app: App) -> View {
    view! {
        div(class="notice", "role"="alert") {
            (app.notice.get_clone().map(|sentence| {
                let dismiss = Button::new("dismiss", || t!("dismiss")).class("round").icon(Icon::CLOSE).does(move || app.notice.set(None));
                view! { p { (sentence) } (dismiss) }
            }))
        }
    }
}

/// The top of every screen but the game's.
fn header(app: App, title: impl Label, aside: View) -> View {
    let back = Button::new("back", || t!("back-to-game"))
        .class("round")
        .icon(Icon::BACK)
        .does(move || app.show(Screen::Game));
    view! { div(class="top") { (back) h1(tabindex="-1") { (title()) } (aside) } }
}
