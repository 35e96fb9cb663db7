//! The ladder: every opponent, the player's stars, and the even match.

use dots_engine::players::Level;
use dots_state::play::{Event, Session};
use dots_state::progress::{Ladder, score_against};
use strum::VariantArray;
use sycamore::prelude::*;

use crate::app::{App, Sheet};
use crate::i18n;
use crate::parts::stars;
use crate::widgets::faces::face;
use crate::widgets::icons::Icon;

pub fn sheet(app: App) -> View {
    let suggested = app.ladder.with(|ladder| ladder.as_ref().map(Ladder::suggestion));
    let rows: Vec<View> =
        Level::VARIANTS.iter().map(|&level| row(app, level, Some(level) == suggested)).collect();
    let note =
        app.shows_ratings().then(|| t!("ratings-note")).map(|note| view! { p(class="note") { (note) } });
    view! { (rows) p(class="note") { (t!("stars-note")) } (note) }
}

/// For the top of the sheet.
pub fn own_rating(app: App) -> View {
    let rating = app.of_rating(|rating| Some(t!("your-rating-is", rating = rating.shown()?.to_string())));
    rating.map(|rating| view! { span(class="badge") { (rating) } }).into()
}

/// The opponent in play, as a way to all the others.
pub fn link(app: App) -> View {
    let matchup = app.select(Session::matchup);
    let note = move || match matchup.get() {
        matchup if matchup.played_level() < matchup.level => t!("level-capped"),
        matchup => i18n::style(matchup.level),
    };
    let chevron = Icon::FORWARD.view();
    view! {
        button(r#type="button", class="entry opponent", "data-action"="opponents", disabled=!matchup.get().seating.has_computer(),
            on:click=move |_| app.go_to(Sheet::Opponents)) {
            (face(matchup.get().level))
            span {
                b { (t!("opponent-of-all", name = i18n::level(matchup.get().level), count = Level::VARIANTS.len())) }
                small(class="level-note") { (note) }
            }
            (chevron)
        }
    }
}

fn row(app: App, level: Level, is_suggested: bool) -> View {
    let (wins, is_current) = app.session.with(|session| {
        let matchup = session.matchup();
        (
            score_against(session.library().log(), level).won,
            matchup.level == level && matchup.seating.has_computer(),
        )
    });
    let rating = if app.shows_ratings() { level.rating().to_string() } else { String::new() };
    let has_begun =
        app.ladder.with(|ladder| ladder.as_ref().is_some_and(|ladder| ladder.rating().has_begun()));
    let tag = if has_begun { t!("even-match") } else { t!("suggested") };
    let tag = is_suggested.then(|| view! { span(class="tag") { (tag) } });
    let (face, stars, name, style) = (face(level), stars(wins), i18n::level(level), i18n::style(level));
    let [suggested, current] = [is_suggested, is_current].map(|is_so| is_so.then_some("true"));
    view! {
        button(r#type="button", class="entry opponent", "data-level"=level.to_string(), "data-suggested"=suggested, "aria-current"=current,
            on:click=move |_| challenge(app, level)) {
            (face)
            span {
                span(class="heading") { b { (name) } " " span(class="rating") { (rating) } " " (tag) (stars) }
                small { (style) }
            }
        }
    }
}

/// To choose the opponent of the game in play goes back to that game.
fn challenge(app: App, level: Level) {
    let (matchup, is_over) = app.session.with(|session| (session.matchup(), session.round().is_over()));
    let chosen = matchup.against(level);
    if chosen != matchup || is_over {
        app.send(Event::Start(chosen));
    }
    app.go_to_game();
}
