//! Which view each screen has.

use sycamore::prelude::*;

use super::places;
use crate::app::{App, Route, Screen};
use crate::features::exercise::puzzle::{self, Source};
use crate::features::exercise::{lesson, sprint};
use crate::features::journey;
use crate::features::learn::{first_game, print};
use crate::features::review::{self, moments, setup};
use crate::features::sharing::{arrival, link_game};

/// `aside` makes what a wide window has room for besides.
pub fn view(app: App, screen: Screen, aside: fn(App) -> View) -> View {
    let route = Route::from(screen.clone());
    match screen {
        Screen::Place(place) => places::framed(app, place),
        Screen::Review(subject) => review::screen(app, route, *subject, usize::MAX),
        Screen::Moments(subject) => moments::screen(app, route, *subject),
        Screen::Five(day, index) => puzzle::one_of_five(app, route, day, index),
        Screen::Sprint => sprint::screen(app, route),
        Screen::Print(printout) => print::screen(app, route, printout),
        Screen::Setup(game) => setup::screen(app, route, *game),
        Screen::Link(text) => arrival::screen(app, route, &text),
        Screen::LinkGame(id) => link_game::screen(app, route, id),
        Screen::Journey => journey::screen(app),
        Screen::FirstGame => first_game::screen(app, aside(app)),
        Screen::Lesson(lesson) => lesson::view(app, route, lesson, aside),
        Screen::Puzzle(id) => puzzle::rated(app, route, &id, Source::Stream),
        Screen::PackPuzzle(id) => puzzle::rated(app, route, &id, Source::Pack),
        Screen::Mistake(id) => puzzle::mistake(app, route, &id, Source::Mistakes),
        Screen::Daily(day) => puzzle::daily(app, route, day),
        Screen::Why(game) => puzzle::why(app, route, *game),
    }
}
