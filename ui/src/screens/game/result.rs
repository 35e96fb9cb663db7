//! What a finished game earned, and what to do next.

use dots_engine::climb::Climb;
use dots_engine::matchup::{Matchup, Seating};
use dots_engine::players::Rival;
use dots_engine::room::{Event, Room};
use dots_engine::round::{Footing, Forfeit, Round};
use dots_engine::{Board, Outcome, Start};
use sycamore::prelude::*;

use crate::app::App;
use crate::controls::Button;
use crate::icons::Icon;
use crate::route::Sheet;
use crate::words::{self, Cast};

const CONFETTI: usize = 14;

#[derive(Debug, Clone, Copy, PartialEq)]
enum NextStep {
    Stronger(Rival),
    Gentler(Rival),
    /// From a start that left somebody no line.
    EmptyBoard,
    Larger(Board),
    Swap(Seating),
    Review,
    Settings,
}

/// For the style sheet, which has a flourish for each.
pub fn mood(round: &Round) -> Option<&'static str> {
    round.outcome().map(|outcome| match outcome {
        Outcome::Win => "win",
        Outcome::Tie => "tie",
        Outcome::Loss => "loss",
    })
}

pub fn view(app: App) -> View {
    let outcome = app.select(|room| room.round().outcome());
    let emblem = move || match outcome.get() {
        Some(Outcome::Win) => View::from(vec![
            Icon::TROPHY.view(),
            (0..CONFETTI).map(|_| view! { i {} }).collect::<Vec<_>>().into(),
        ]),
        Some(Outcome::Tie) => Icon::TIE.view(),
        _ => Icon::LOSS.view(),
    };
    let earned = app.select(earned);
    let again = Button::new("again", || t!("play-again"))
        .class("soft")
        .does(move || app.send(Event::Start(app.room.with(Room::matchup))));
    let step = app.select(move |room| {
        next_step(room.round(), app.climb.with(|climb| climb.as_ref().map(Climb::suggestion)))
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

fn earned(room: &Room) -> String {
    let (round, matchup) = (room.round(), room.matchup());
    match (round.footing(), matchup.seating.challenger().and(round.outcome())) {
        (Footing::Fair, Some(Outcome::Win)) => {
            let wins = room.profile().log().wins_in(matchup);
            t!(
                "earned-win",
                wins = wins,
                level = words::rival(matchup.rival),
                size = words::size(matchup.board)
            )
        }
        (footing @ (Footing::Unplayed | Footing::Practice), _) | (footing, Some(Outcome::Win)) => {
            t!("earned-nothing", footing = footing.word())
        }
        (_, Some(Outcome::Tie)) => t!("earned-tie"),
        (_, Some(Outcome::Loss)) => t!("earned-loss"),
        (_, None) => match round.forfeit().and(round.winners().pop()) {
            Some(winner) => t!("earned-by-forfeit", name = Cast::of(round, room).in_sentence(winner)),
            None => t!("earned-at-table"),
        },
    }
}

/// After a rated game it is the `suggested` opponent, if that lies the way that the game went.
fn next_step(round: &Round, suggested: Option<Rival>) -> NextStep {
    let Matchup { board, rival, seating, .. } = round.matchup();
    let suggested = suggested.filter(|_| round.is_rated());
    let stronger = suggested.or(Rival::ALL.iter().copied().find(|&other| other > rival));
    let larger = Board::new(board.rows() + 1, board.columns() + 1).ok().map(NextStep::Larger);
    let has_resigned = matches!(round.forfeit(), Some((_, Forfeit::Resigned)));
    match (seating.swapped(), round.outcome()) {
        _ if round.footing() == Footing::Unplayed => NextStep::EmptyBoard,
        (None, _) => NextStep::Settings,
        _ if round.footing() == Footing::Practice || has_resigned => NextStep::Review,
        (Some(swapped), _) if !seating.has_computer() => NextStep::Swap(swapped),
        (Some(swapped), Some(Outcome::Win)) => match stronger {
            Some(other) if other > rival => NextStep::Stronger(other),
            _ => larger.filter(|_| rival == Rival::Master).unwrap_or(NextStep::Swap(swapped)),
        },
        (_, Some(Outcome::Loss)) => {
            suggested.filter(|&other| other < rival).map_or(NextStep::Review, NextStep::Gentler)
        }
        _ => NextStep::Review,
    }
}

fn label(step: NextStep) -> String {
    match step {
        NextStep::Stronger(rival) => t!("next-step", step = words::rival(rival)),
        NextStep::Gentler(rival) => t!("next-gentler", name = words::rival(rival)),
        NextStep::Larger(board) => t!("next-step", step = words::size(board)),
        NextStep::EmptyBoard => t!("next-empty-board"),
        NextStep::Swap(_) => t!("next-swap"),
        NextStep::Review => t!("next-review"),
        NextStep::Settings => t!("next-settings"),
    }
}

fn take(app: App, step: NextStep) {
    let round = app.room.with(|room| room.round().clone());
    let matchup = round.matchup();
    match step {
        NextStep::Stronger(rival) | NextStep::Gentler(rival) => {
            app.send(Event::Start(Matchup { rival, ..matchup }))
        }
        NextStep::Larger(board) => app.send(Event::Start(Matchup { board, ..matchup })),
        NextStep::EmptyBoard => app.send(Event::Start(Matchup { start: Start::Empty, ..matchup })),
        NextStep::Swap(seating) => app.send(Event::Start(Matchup { seating, ..matchup })),
        NextStep::Review => app.review(&round),
        NextStep::Settings => app.go_to(Sheet::Settings),
    }
}
