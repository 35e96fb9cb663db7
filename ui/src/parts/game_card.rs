//! A game of the library, as a card.

use dots_engine::{Outcome, Start};
use dots_state::library::{Against, Kind, Round, Standing};
use dots_state::matchup::TimeControl;
use dots_state::play::{Event, Opening};
use sycamore::prelude::*;

use super::picture;
use crate::app::{App, Screen};
use crate::i18n::{self, Participants};
use crate::widgets::icons::Icon;

/// A press goes on with an unfinished game, and reviews any other.
pub fn game_card(app: App, round: Round) -> View {
    let participants = app.session.with_untracked(|session| Participants::of(&round, session));
    let (game, study) = (round.game(), round.study());
    let standing = match round.kind() {
        _ if round.is_over() => i18n::turn(game, &participants),
        Kind::Study => t!("analysis"),
        _ => i18n::scores(game, &participants, Participants::in_sentence),
    };
    let (title, standing) =
        if study.name().is_empty() { (standing, None) } else { (study.name().to_owned(), Some(standing)) };
    let (details, when) = (details(&round), round.date().map(i18n::day_of));
    let left = (!round.is_over() && round.kind() != Kind::Study)
        .then(|| t!("lines-left", left = game.lines_left(), all = game.board().line_count()));
    let result = round.result_id();
    let is_repeat = app.select(move |session| session.library().log().is_repeat(result));
    let more = [when, standing, left].into_iter().flatten().collect::<Vec<_>>().join(" · ");
    let mark = round
        .matchup()
        .seating
        .challenger()
        .and(round.outcome())
        .map(|outcome| mark(outcome, round.standing()));
    let can_go_on = !round.is_over() && round.kind() != Kind::Study;
    let mark = mark.or(can_go_on.then(|| Icon::PLAY.view_as("icon outcome")));
    let action = match round.kind() {
        _ if round.is_over() => "past-game",
        Kind::Link => "link-game",
        Kind::Played => "unfinished-game",
        Kind::Study | Kind::Deleted => "study",
    };
    let picture = picture(game, 0);
    view! {
        button(r#type="button", class="entry", "data-action"=action, on:click=move |_| open(app, &round)) {
            (picture)
            span {
                b { bdi { (title) } } small { (details) } small { (more) }
                (is_repeat.get().then(|| view! { small { (t!("earned-repeat")) } }))
            }
            (mark)
        }
    }
}

/// Against whom, on which board, with which clock, and what has been added to it.
fn details(round: &Round) -> String {
    let (matchup, study) = (round.matchup(), round.study());
    let against = match Against::of(round) {
        Against::Computer(level) => Some(t!("against-level", level = i18n::level(level))),
        Against::Nobody if !round.is_over() => None,
        other => Some(i18n::against(other)),
    };
    let parts = [
        against,
        Some(i18n::size(matchup.board)),
        (matchup.start != Start::Empty).then(|| i18n::start(matchup.start)),
        (matchup.clock != TimeControl::Off).then(|| i18n::time_control(matchup.clock)),
        (round.kind() == Kind::Played && round.standing() == Standing::Practice).then(|| t!("practice")),
        (round.standing() == Standing::Helped && !round.is_helped_result()).then(|| t!("helped")),
        (!study.variations().is_empty()).then(|| t!("variation-count", count = study.variations().len())),
        (study.comment_count() > 0).then(|| t!("comment-count", count = study.comment_count())),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

fn open(app: App, round: &Round) {
    match round.kind() {
        Kind::Played if !round.is_over() => {
            app.send(Event::Resume(round.id()));
            app.go_to_game();
        }
        Kind::Link if !round.is_over() => app.go_to(Screen::Link(Opening::text_of(round))),
        _ => app.review(round),
    }
}

/// The card's title says the same in words.
fn mark(outcome: Outcome, standing: Standing) -> View {
    match outcome {
        Outcome::Win if standing == Standing::Fair => Icon::TROPHY.view_as("icon outcome win"),
        Outcome::Win => Icon::DONE.view_as("icon outcome"),
        Outcome::Tie => Icon::TIE.view_as("icon outcome"),
        Outcome::Loss => Icon::LOSS.view_as("icon outcome"),
    }
}
