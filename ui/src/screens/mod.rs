//! What fills the window: the game, a review, or something to learn.

mod cards;
mod chart;
mod exercise;
mod first_game;
mod game;
mod review;
mod status;

use dots_engine::Game;
use sycamore::prelude::*;

pub use game::screen as game;

use crate::app::{App, Asking};
use crate::board::{BoardProps, Notes};
use crate::controls::{Button, Label};
use crate::icons::Icon;
use crate::route::Screen;
use crate::staging;
use crate::words::Cast;

/// `aside` is what a wide window has room for besides.
pub fn view(app: App, screen: Screen, aside: View) -> View {
    match screen {
        Screen::Review(record, seating) => review::screen(app, *record, seating),
        Screen::FirstGame => first_game::screen(app, aside),
        Screen::Lesson(lesson) => exercise::lesson(app, lesson, aside),
        Screen::Puzzle(id) => exercise::puzzle(app, &id, aside),
    }
}

/// A game on show.
#[derive(Clone, Copy)]
struct Shown {
    game: ReadSignal<Game>,
    cast: ReadSignal<Cast>,
    notes: ReadSignal<Notes>,
}

impl Shown {
    /// With its first `given` moves in neutral ink.
    fn on_board(self, given: usize) -> BoardProps {
        let scene = create_selector(move || self.game.with(|game| staging::scene(game, given)));
        BoardProps { scene, cast: self.cast, notes: self.notes }
    }
}

/// The top of every screen but the game's.
fn header(app: App, title: impl Label, aside: View) -> View {
    let back = Button::new("back", || t!("back")).class("round").icon(Icon::BACK).does(move || app.back());
    view! { div(class="top") { (back) h1(tabindex="-1") { (title()) } (aside) } }
}

fn retry_button(asking: Asking) -> View {
    Button::new("retry-search", || t!("try-again")).class("primary").does(move || asking.retry())
}
