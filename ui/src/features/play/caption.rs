//! What stands under a player's name: a clock, a level or a rating.

use dots_engine::Seat;
use sycamore::prelude::*;

use crate::app::App;
use crate::i18n;

/// From here on a clock shows that it is short of time.
const SHORT_OF_TIME_MS: u32 = 10_000;

pub fn caption(app: App, seat: Seat) -> View {
    let left =
        app.select(move |session| session.round().time_left(seat).filter(|_| !session.round().is_over()));
    let has_clock = create_selector(move || left.get().is_some());
    let time = create_selector(move || left.get().map(i18n::clock).unwrap_or_default());
    let is_short = create_selector(move || left.get() <= Some(SHORT_OF_TIME_MS));
    let timer = move || {
        view! { small(class=if is_short.get() { "clock short" } else { "clock" }, "role"="timer") { (time.get_clone()) } }
    };
    let standing = create_selector(move || standing(app, seat));
    let change = app.select(move |session| {
        let has_result = session.matchup().seating.challenger() == Some(seat) && session.round().is_over();
        app.of_rating(|rating| rating.change_by(session.round().id())).filter(|_| has_result)
    });
    view! { (if has_clock.get() { timer() } else { view! { small { (standing.get_clone()) (change.get().map(rating_change)) } } }) }
}

fn rating_change(points: i32) -> View {
    let class = if points > 0 { "change up" } else { "change" };
    let points = if points == 0 { "±0".into() } else { i18n::signed(points) };
    view! { " " b(class=class) { (points) } }
}

/// A computer's face stands in place of its letter, so the letter is here.
fn standing(app: App, seat: Seat) -> String {
    let (matchup, is_rated) = app.session.with(|session| (session.matchup(), session.round().is_rated()));
    let level = matchup.played_level();
    match (matchup.seating.is_computer(seat), level.is_main()) {
        (true, true) => format!("{seat} · {}", i18n::level(level)),
        (true, false) if app.shows_ratings() => format!("{seat} · {}", level.rating()),
        (true, false) => seat.to_string(),
        (false, _) => app.of_rating(|rating| is_rated.then(|| i18n::rating(rating))).unwrap_or_default(),
    }
}
