//! A game of the library, as a card.

use dots_engine::{Outcome, Start};
use dots_state::library::{Against, Colour, Kind, Round, Standing};
use dots_state::matchup::TimeControl;
use dots_state::play::{Event, LinkGame, LinkStatus};
use sycamore::prelude::*;

use super::picture;
use crate::app::{App, Screen, Sheet};
use crate::i18n::{self, Participants};
use crate::widgets::colours::tinted;
use crate::widgets::controls::{Button, Label};
use crate::widgets::icons::Icon;

/// A few games under a title, with the way to all of them. `if_none` says how to fill it.
pub fn game_list(app: App, title: impl Label, rounds: ReadSignal<Vec<Round>>, if_none: impl Label) -> View {
    let all = Button::new("games", || t!("all-games")).class("quiet").does(move || app.go_to(Sheet::Games));
    let cards = move || {
        let card = |round: Round| {
            let (id, card) = (round.id().to_string(), game_card(app, round));
            view! { div("data-game"=id) { (card) } }
        };
        let (rounds, note) = (rounds.get_clone(), if_none());
        if rounds.is_empty() {
            return view! { p(class="note") { (note) } };
        }
        untrack(|| rounds.into_iter().map(card).collect::<Vec<_>>().into())
    };
    view! { div(class="section") { h2 { (title()) } (all) } div(class="list") { (cards) } }
}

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
    let (details, when) = (details(&round, &participants), round.date().map(i18n::day_of));
    let can_go_on = !round.is_over() && round.kind() != Kind::Study;
    let left = can_go_on.then(|| t!("lines-left", left = game.lines_left(), all = game.board().line_count()));
    let copy = round.clone();
    let is_repeat = app.select(move |session| session.library().is_repeat(&copy));
    let more = [when, standing, left].into_iter().flatten().collect::<Vec<_>>().join(" · ");
    let mark = round.own_seat().and(round.outcome()).map(|outcome| mark(outcome, round.standing()));
    let turn = round.is_pending().then(|| whose_move(&round, &participants));
    let colours = participants.colours;
    let node = if colours == Colour::OF_SEATS { create_node_ref() } else { tinted(move || colours) };
    let action = match round.kind() {
        _ if round.is_over() => "past-game",
        Kind::Link => "link-game",
        Kind::Played => "unfinished-game",
        Kind::Study | Kind::Deleted => "study",
    };
    let picture = picture(game, 0);
    view! {
        button(r#type="button", class="entry", r#ref=node, "data-action"=action, on:click=move |_| open(app, &round)) {
            (picture)
            span {
                b { bdi { (title) } } small { (details) } small { (more) } (turn)
                (is_repeat.get().then(|| view! { small { (t!("earned-repeat")) } }))
            }
            (mark)
        }
    }
}

/// Against whom, on which board, with which clock, and what has been added to it.
fn details(round: &Round, participants: &Participants) -> String {
    let (matchup, study) = (round.matchup(), round.study());
    let against = match Against::of(round) {
        Against::Computer(level) => Some(t!("against-level", level = i18n::level(level))),
        Against::Nobody if !round.is_over() => None,
        other => Some(i18n::against(other)),
    };
    let parts = [
        against,
        round.stop().map(|_| t!("journey")),
        Some(i18n::size(matchup.board)),
        (matchup.start != Start::Empty && round.stop().is_none()).then(|| i18n::start(matchup.start)),
        matchup.head_start.map(|start| i18n::head_start(start, participants)),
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
        Kind::Link => app.go_to(Screen::LinkGame(round.seed())),
        _ => app.review(round),
    }
}

fn whose_move(round: &Round, participants: &Participants) -> View {
    let seat = round.game().to_move();
    let (class, words) = match LinkGame::of(round).map(|game| game.status()) {
        Some(LinkStatus::ToSend) => ("tag", t!("not-sent")),
        _ if participants.you() == Some(seat) => ("tag", t!("your-move")),
        _ => ("tag waiting", t!("move-of", name = participants.in_sentence(seat))),
    };
    view! { i(class=class) { (words) } }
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
