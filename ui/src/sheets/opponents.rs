//! The ladder: every opponent, the player's stars, and the even match.

use dots_engine::climb::Climb;
use dots_engine::matchup::{Matchup, Seating, Side};
use dots_engine::players::Rival;
use dots_engine::room::{Event, Room};
use sycamore::prelude::*;

use crate::app::App;
use crate::faces::face;
use crate::icons::Icon;
use crate::route::Sheet;
use crate::words;

/// A star for each win, up to this many.
const STARS: usize = 3;

pub fn sheet(app: App) -> View {
    let suggested = app.climb.with(|climb| climb.as_ref().map(Climb::suggestion));
    let rows: Vec<View> = Rival::ALL.iter().map(|&rival| row(app, rival, Some(rival) == suggested)).collect();
    let note =
        app.shows_ratings().then(|| t!("ratings-note")).map(|note| view! { p(class="note") { (note) } });
    view! { (rows) p(class="note") { (t!("stars-note")) } (note) }
}

/// For the top of the sheet.
pub fn own_rating(app: App) -> View {
    let rating = app.of_rating(|climb| Some(t!("your-rating-is", rating = words::rating(climb))));
    rating.map(|rating| view! { span(class="badge") { (rating) } }).into()
}

/// The opponent in play, as a way to all the others.
pub fn link(app: App) -> View {
    let matchup = app.select(Room::matchup);
    let note = move || match matchup.get() {
        matchup if matchup.played_rival() < matchup.rival => t!("level-capped"),
        matchup => words::style(matchup.rival),
    };
    let chevron = Icon::FORWARD.view();
    view! {
        button(r#type="button", class="entry rival", "data-action"="opponents", disabled=!matchup.get().seating.has_computer(),
            on:click=move |_| app.go_to(Sheet::Opponents)) {
            (face(matchup.get().rival))
            span {
                b { (t!("opponent-of-all", name = words::rival(matchup.get().rival), count = Rival::ALL.len())) }
                small(class="level-note") { (note) }
            }
            (chevron)
        }
    }
}

pub fn stars(wins: usize) -> View {
    let star = |place: usize| Icon::STAR.view_as(if place < wins { "icon won" } else { "icon" });
    let stars: Vec<View> = (0..STARS).map(star).collect();
    let label = t!("win-count", wins = wins);
    view! { span(class="stars", "role"="img", "aria-label"=label) { (stars) } }
}

fn row(app: App, rival: Rival, is_suggested: bool) -> View {
    let (wins, is_current) = app.room.with(|room| {
        let matchup = room.matchup();
        (
            room.profile().log().score_against(rival).won,
            matchup.rival == rival && matchup.seating.has_computer(),
        )
    });
    let rating = if app.shows_ratings() { rival.rating().to_string() } else { String::new() };
    let has_begun = app.climb.with(|climb| climb.as_ref().is_some_and(Climb::has_begun));
    let tag = if has_begun { t!("even-match") } else { t!("suggested") };
    let tag = is_suggested.then(|| view! { span(class="tag") { (tag) } });
    let (face, stars, name, style) = (face(rival), stars(wins), words::rival(rival), words::style(rival));
    let [suggested, current] = [is_suggested, is_current].map(|is_so| is_so.then_some("true"));
    view! {
        button(r#type="button", class="entry rival", "data-rival"=rival.word(), "data-suggested"=suggested, "aria-current"=current,
            on:click=move |_| challenge(app, rival)) {
            (face)
            span {
                span(class="heading") { b { (name) } " " span(class="rating") { (rating) } " " (tag) (stars) }
                small { (style) }
            }
        }
    }
}

/// To choose the opponent of the game in play goes back to that game.
fn challenge(app: App, rival: Rival) {
    let (matchup, is_over) = app.room.with(|room| (room.matchup(), room.round().is_over()));
    let seating = if matchup.seating.has_computer() { matchup.seating } else { Seating::Solo(Side::First) };
    let chosen = Matchup { rival, seating, ..matchup };
    if chosen != matchup || is_over {
        app.send(Event::Start(chosen));
    }
    app.go_to_game();
}
