//! What a finished game earned, and what to do next.

use dots_engine::Outcome;
use dots_state::matchup::Matchup;
use dots_state::play::{Earned, Event, NextStep, Session};
use dots_state::progress::Ladder;
use sycamore::prelude::*;

use crate::app::{App, Sheet};
use crate::i18n::{self, Participants};
use crate::widgets::controls::Button;
use crate::widgets::icons::Icon;

const CONFETTI: usize = 14;

pub fn view(app: App) -> View {
    let outcome = app.select(|session| session.round().outcome());
    let had_help = app.select(|session| session.round().is_helped_result());
    let emblem = move || match outcome.get() {
        _ if had_help.get() => Icon::HINT.view(),
        Some(Outcome::Win) => View::from(vec![
            Icon::TROPHY.view(),
            (0..CONFETTI).map(|_| view! { i {} }).collect::<Vec<_>>().into(),
        ]),
        Some(Outcome::Tie) => Icon::TIE.view(),
        _ => Icon::LOSS.view(),
    };
    let earned = app.select(earned);
    let again =
        Button::new("again", || t!("play-again")).class("soft").does(move || app.send(Event::Restart));
    let step = app.select(move |session| {
        NextStep::after(session.round(), app.ladder.with(|ladder| ladder.as_ref().map(Ladder::suggestion)))
    });
    let next = Button::new("next-step", move || label(step.get()))
        .class("primary")
        .does(move || take(app, step.get()));
    view! {
        span(class="emblem", "aria-hidden"="true") { (emblem) }
        p(class="earned") { (earned.get_clone()) }
        div(class="actions") { (again) (next) }
    }
}

fn earned(session: &Session) -> String {
    let (round, Matchup { level, board, .. }) = (session.round(), session.matchup());
    match Earned::by(round, session.library().log()) {
        Earned::Win(wins) => {
            t!("earned-win", wins = wins, level = i18n::level(level), size = i18n::size(board))
        }
        Earned::Nothing(standing) => t!("earned-nothing", standing = standing.to_string()),
        Earned::Repeat => t!("earned-repeat"),
        Earned::Tie => t!("earned-tie"),
        Earned::Loss => t!("earned-loss"),
        Earned::ByForfeit(winner) => {
            t!("earned-by-forfeit", name = Participants::of(round, session).in_sentence(winner))
        }
        Earned::AtTable => t!("earned-at-table"),
    }
}

fn label(step: NextStep) -> String {
    match step {
        NextStep::Stronger(level) => t!("next-step", step = i18n::level(level)),
        NextStep::Gentler(level) => t!("next-gentler", name = i18n::level(level)),
        NextStep::Larger(board) => t!("next-step", step = i18n::size(board)),
        NextStep::EmptyBoard => t!("next-empty-board"),
        NextStep::Swap(_) => t!("next-swap"),
        NextStep::Review => t!("next-review"),
        NextStep::Settings => t!("next-settings"),
    }
}

fn take(app: App, step: NextStep) {
    let round = app.session.with(|session| session.round().clone());
    match step.matchup(round.matchup()) {
        Some(matchup) => app.send(Event::Start(matchup)),
        None if step == NextStep::Review => app.review(&round),
        None => app.go_to(Sheet::Settings),
    }
}
