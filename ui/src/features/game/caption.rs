//! What stands under a player's name: a clock, a head start or a rating.

use dots_engine::Seat;
use dots_state::play::Session;
use dots_state::progress::Rating;
use sycamore::prelude::*;

use crate::app::App;
use crate::i18n;
use crate::parts::rating_figure;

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
    let rating = app.select(move |session| {
        let is_rated = session.matchup().seating.challenger() == Some(seat) && session.round().is_rated();
        app.of_rating(Rating::shown).filter(|_| is_rated)
    });
    let change = app.select(move |session| {
        let has_result = session.matchup().seating.challenger() == Some(seat) && session.round().is_over();
        app.of_rating(|rating| has_result.then(|| rating.change_by(session.round().result_id()))?)
    });
    view! { (if has_clock.get() { timer() } else { view! { small { (standing.get_clone()) (rating.get().map(rating_figure)) (change.get().map(|points| rating_change(points, rating.get().is_some()))) } } }) }
}

/// With no rating beside it, it says what it is.
fn rating_change(points: i32, has_rating: bool) -> View {
    let class = if points > 0 { "change up" } else { "change" };
    let points =
        if has_rating { i18n::change(points) } else { t!("rated-at", rating = i18n::change(points)) };
    view! { " " b(class=class) { (points) } }
}

/// An opponent's rating, or a head start.
fn standing(app: App, seat: Seat) -> String {
    let matchup = app.session.with(Session::matchup);
    match matchup.head_start.filter(|start| start.seat() == seat) {
        Some(start) => i18n::signed(start.boxes().into()),
        None if matchup.seating.is_computer(seat) && app.of_rating(Rating::shown).is_some() => {
            matchup.played_level().rating().to_string()
        }
        None => String::new(),
    }
}
