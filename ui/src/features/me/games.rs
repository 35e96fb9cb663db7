//! Games as cards: those on the shelf, and those that are over.

use dots_engine::Outcome;
use dots_state::library::{Prefs, Round, Standing};
use dots_state::play::{Event, Session};
use sycamore::prelude::*;

use crate::app::App;
use crate::i18n::{self, Participants};
use crate::parts::picture;
use crate::widgets::icons::Icon;

pub fn shelf(app: App) -> View {
    let rounds = app.select(|session| session.shelf().cloned().collect::<Vec<_>>());
    view! {
        p(class="note") { (if rounds.with(Vec::is_empty) { t!("shelf-empty") } else { t!("shelf-note") }) }
        (rounds.get_clone().into_iter().map(|round| card(app, round)).collect::<Vec<_>>())
    }
}

/// The last `count` finished games.
pub fn past(session: &Session, count: usize) -> Vec<Round> {
    session.library().games().finished().into_iter().take(count).cloned().collect()
}

/// A press reviews a finished game, and goes on with any other.
pub fn card(app: App, round: Round) -> View {
    let participants = app.session.with_untracked(|session| Participants::of(&round, session));
    let game = round.game();
    let title = if round.is_over() {
        i18n::turn(game, &participants)
    } else {
        i18n::scores(game, &participants, Participants::in_sentence)
    };
    let when = match round.ended() {
        Some(ended) => day(ended.date()),
        None => t!("lines-left", left = game.lines_left(), all = game.board().line_count()),
    };
    let practice = (round.standing() == Standing::Practice).then(|| t!("practice"));
    let is_owed = app.session.with_untracked(|session| session.library().log().is_owed(round.seed()));
    let owed = (is_owed && app.pref(&Prefs::RATINGS)).then(|| t!("shelf-owed"));
    let mark = round.matchup().seating.challenger().and(round.outcome()).map(mark);
    let details = [i18n::setup(round.matchup()), when]
        .into_iter()
        .chain(practice)
        .chain(owed)
        .collect::<Vec<_>>()
        .join(" · ");
    let action = if round.is_over() { "past-game" } else { "shelved-game" };
    let picture = picture(game, 0);
    let open = move |_| {
        if round.is_over() {
            app.review(&round);
        } else {
            app.send(Event::Resume(round.id()));
            app.go_to_game();
        }
    };
    view! { button(r#type="button", class="entry", "data-action"=action, on:click=open) { (picture) span { b { (title) } small { (details) } } (mark) } }
}

/// The card's title says the same in words.
fn mark(outcome: Outcome) -> View {
    match outcome {
        Outcome::Win => Icon::TROPHY.view_as("icon outcome win"),
        Outcome::Tie => Icon::TIE.view_as("icon outcome"),
        Outcome::Loss => Icon::LOSS.view_as("icon outcome"),
    }
}

fn day(seconds: u64) -> String {
    let date = js_sys::Date::new(&(seconds as f64 * 1000.0).into());
    date.to_locale_date_string(i18n::language_tag(), &js_sys::Object::new()).into()
}
