//! Which view each screen has.

use sycamore::prelude::*;

use super::places;
use crate::app::{App, Route, Screen};
use crate::features::exercise::lesson;
use crate::features::exercise::puzzle::{self, Source};
use crate::features::learn::first_game;
use crate::features::review::{self, setup};
use crate::features::sharing::link_game;

/// `aside` makes what a wide window has room for besides.
pub fn view(app: App, screen: Screen, aside: fn(App) -> View) -> View {
    let route = Route::from(screen.clone());
    match screen {
        Screen::Place(place) => places::framed(app, place),
        Screen::Review(subject) => review::screen(app, route, *subject, usize::MAX),
        Screen::Setup(game) => setup::screen(app, route, *game),
        Screen::Link(text) => link_game::screen(app, route, &text),
        Screen::FirstGame => first_game::screen(app, aside(app)),
        Screen::Lesson(lesson) => lesson::view(app, route, lesson, aside),
        Screen::Puzzle(id) => puzzle::rated(app, route, &id, Source::Stream),
        Screen::PackPuzzle(id) => puzzle::rated(app, route, &id, Source::Pack),
        Screen::Mistake(id) => puzzle::mistake(app, route, &id),
        Screen::Daily(day) => puzzle::daily(app, route, day),
        Screen::Why(game) => puzzle::why(app, route, *game),
    }
}
