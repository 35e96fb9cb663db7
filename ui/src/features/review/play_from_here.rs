//! Asks for the seat and the opponent with which to play a position on.

use dots_engine::Seat;
use dots_engine::players::Level;

use dots_state::play::{Event, Session};
use strum::VariantArray;
use sycamore::prelude::*;

use crate::app::{App, Route, Subject};
use crate::i18n;
use crate::widgets::controls::{Button, Segmented, choice, select};

/// It offers the game's own. For a game from elsewhere, that is the mover's seat and the opponent now set.
pub fn sheet(app: App, Subject { record, seating, level, .. }: Subject) -> View {
    let (current, mover) = (app.session.with(Session::matchup), record.game.to_move());
    let seat = create_signal(seating.challenger().unwrap_or(mover));
    let level =
        create_signal(level.map_or(Some(current.level), |level| seating.has_computer().then_some(level)));
    let seat_name = move |seat: Seat| {
        t!("seat-here", letter = seat.letter(), turn = if seat == mover { "moves" } else { "waits" })
    };
    let seats = choice(
        "seat",
        || t!("seat"),
        &[Seat::A, Seat::B],
        seat_name,
        move || seat.get(),
        move |chosen| seat.set(chosen),
    );
    let seats = Segmented { is_enabled: create_selector(move || level.get().is_some()), ..seats }.view();
    let name = |level: Option<Level>| level.map_or_else(|| t!("two-people"), i18n::level);
    let levels: Vec<Option<Level>> = Level::VARIANTS.iter().copied().map(Some).chain([None]).collect();
    let levels = select(
        "level",
        || t!("opponent"),
        levels,
        name,
        move || level.get(),
        move |chosen| level.set(chosen),
    );
    let play = Button::new("play-it", || t!("play")).class("primary").does(move || {
        let matchup = current.seated(seat.get(), level.get());
        let in_play = app.session.with(|session| session.round().id());
        app.send(Event::Practise(Box::new(record.clone()), matchup));
        app.go_on_to(Route::Practice(in_play));
    });
    view! { (seats) (levels) p(class="note") { (t!("play-from-here-note")) } div(class="actions") { (play) } }
}
