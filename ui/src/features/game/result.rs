//! What a finished game earned, and what to do next.

use dots_engine::Outcome;
use dots_state::matchup::Matchup;
use dots_state::play::{Earned, Event, NextStep, Session};

use sycamore::prelude::*;

use crate::app::{App, Screen};
use crate::i18n::{self, Participants};
use crate::parts::earned_stars;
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
    let (earned, stars) = (app.select(earned), app.select(|session| session.round().stars()));
    let suggestion = create_selector(move || app.suggestion());
    let step = create_selector(move || {
        let level = suggestion.get();
        app.session.with(|session| NextStep::after(session, level))
    });
    let actions = move || {
        let step = step.get();
        untrack(|| actions(app, step))
    };
    view! {
        span(class="emblem", "aria-hidden"="true") { (emblem) }
        p(class="earned") { ((stars.get() > 0).then(|| earned_stars(stars.get()))) (earned.get_clone()) }
        div(class="actions") { (actions) }
    }
}

fn earned(session: &Session) -> String {
    let (round, Matchup { level, board, .. }) = (session.round(), session.matchup());
    match Earned::by(round, session.library()) {
        Earned::Win(wins) => {
            t!("earned-win", wins = wins, level = i18n::level(level), size = i18n::size(board))
        }
        Earned::Stars(next) => t!("earned-stars", boxes = next.unwrap_or(0)),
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

fn actions(app: App, step: NextStep) -> View {
    let round = app.session.with(|session| session.round().clone());
    let last = round.matchup();
    let label = move || match step {
        NextStep::EvenMatch(even) if even.board == last.board => {
            t!("next-opponent", name = i18n::level(even.level))
        }
        NextStep::EvenMatch(even) => {
            t!("next-opponent-on", name = i18n::level(even.level), size = i18n::size(even.board))
        }
        NextStep::EmptyBoard(_) => t!("next-empty-board"),
        NextStep::Swap(_) => t!("next-swap"),
        NextStep::Review => t!("review"),
        NextStep::Stop(stop) => t!("next-opponent", name = i18n::size(stop.board())),
        NextStep::Map => t!("map"),
        NextStep::Rematch | NextStep::NewGame => t!("new-game"),
    };
    let is_again_first = matches!(step, NextStep::Rematch | NextStep::Map);
    let next = Button::new("next-step", label).class(if is_again_first { "soft" } else { "primary" }).does(
        move || match step {
            NextStep::EvenMatch(next) | NextStep::EmptyBoard(next) | NextStep::Swap(next) => {
                app.send(Event::Start(next))
            }
            NextStep::Review => app.review(&round),
            NextStep::Stop(_) | NextStep::Map => app.go_to(Screen::Journey),
            NextStep::Rematch | NextStep::NewGame => app.plan(last),
        },
    );
    let again =
        Button::new("again", || t!("play-again")).class(if is_again_first { "primary" } else { "soft" });
    View::from(vec![again.does(move || app.send(Event::Restart)), next])
}
