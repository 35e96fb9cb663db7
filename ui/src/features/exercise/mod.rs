//! A position to solve on the board: a step of a lesson, a puzzle, or a mistake of the player's own.

mod attempt;
pub mod lesson;
mod nimbers;
pub mod puzzle;
pub mod sprint;
mod talk;

use dots_engine::{Record, Seat, Square};
use dots_state::practice::{Ask, Exercise, Input, Stage, Task};
use dots_state::progress::Credit;
use sycamore::prelude::*;

use crate::app::{App, Screen};
use crate::board::{self, Notes, staging};
use crate::i18n::Participants;
use crate::parts::{Shown, cards, header, retry_button, status};
use crate::widgets::controls::Button;
use crate::widgets::icons::Icon;
use crate::widgets::tap_guard::{self, Extent};
use attempt::Attempt;

/// What tells one exercise from another.
struct Frame {
    title: Box<dyn Fn() -> String>,
    /// Beside the title.
    badge: View,
    /// Over the board.
    layer: View,
    remark: talk::Remark,
    /// What the player is asked to do, and what they are told when it is done.
    brief: Box<dyn Fn() -> String>,
    praise: Box<dyn Fn(Credit) -> String>,
    /// The buttons for when it is over.
    onward: Box<dyn Fn() -> Vec<View>>,
}

/// Which buttons there are.
#[derive(Clone, Copy, PartialEq)]
enum Offer {
    Help,
    Answer,
    Seats,
    Skip,
    AfterMistake,
    Onward,
    Retry,
}

fn screen(
    attempt: Attempt,
    Frame { title, badge, layer, remark, brief, praise, onward }: Frame,
    aside: View,
) -> View {
    let (app, task, stage) = (attempt.app, attempt.task, attempt.stage);
    let game = create_selector(move || task.with(Task::shown));
    let (seat, given) = (attempt.start().to_move(), attempt.start().moves().len());
    let former = attempt.exercise.with_untracked(Exercise::former_line);
    let shown = Shown {
        game,
        participants: *create_signal(Participants::alone(seat)),
        notes: create_selector(move || {
            let (notes, is_at_start) = (task.with(notes), game.with(|game| game.moves().len() == given));
            Notes {
                played: notes.played.or(former.filter(|_| is_at_start).map(|line| (line, true))),
                ..notes
            }
        }),
    };
    let takes_lines = create_selector(move || stage.get() == Stage::Yours);
    let props = shown.on_board(app, given);
    let parts = View::from(vec![
        header(app, title, badge),
        cards(shown),
        board::playable_under(View::from(vec![layer, marks(attempt)]), props, takes_lines, move |line| {
            attempt.take(Input::Line(line))
        }),
    ]);
    let status = status(app, shown, move || match attempt.exercise.with(Exercise::solved) {
        _ if attempt.asking.has_failed() => t!("search-failed"),
        Some(credit) => praise(credit),
        _ => talk::sentence(attempt, &shown.participants.get_clone(), &brief, remark),
    });
    let offer = create_selector(move || match (stage.get(), task.get_clone()) {
        _ if attempt.asking.has_failed() => Offer::Retry,
        (Stage::Solved(_) | Stage::Unchecked, _) => Offer::Onward,
        (Stage::Showing, _) => Offer::Skip,
        (Stage::Telling, _) => Offer::AfterMistake,
        (_, Task::Quiz(quiz)) if quiz.ask() == Ask::Favoured => Offer::Seats,
        (_, Task::Quiz(_)) => Offer::Answer,
        (_, Task::Drill(_)) => Offer::Help,
    });
    tap_guard::after_changes(Extent::Controls, move || offer.get());
    let actions = move || {
        let offer = offer.get();
        View::from(untrack(|| if offer == Offer::Onward { onward() } else { buttons(attempt, offer) }))
    };
    view! {
        div(class="screen exercise", "data-phase"=phase_name(stage.get()), "data-mood"=attempt.is_solved().then_some("win")) {
            (parts)
            div(class="below") { div(class="say raised") { (status) } div(class="actions") { (actions) } (aside) }
        }
    }
}

fn buttons(attempt: Attempt, offer: Offer) -> Vec<View> {
    let gives = move |button: Button, input: Input| button.does(move || attempt.take(input.clone()));
    let has_turn = move || attempt.stage.get() == Stage::Yours;
    let answer = || {
        gives(
            Button::new("show-answer", || t!("show-answer")).class("soft").enabled(has_turn),
            Input::ShowAnswer,
        )
    };
    let retry = || gives(Button::new("retry", || t!("try-again")).class("primary"), Input::Retry);
    let seat = |(name, seat): (&'static str, Seat)| {
        let is_marked =
            attempt.task.with(|task| matches!(task, Task::Quiz(quiz) if quiz.marked_seat() == Some(seat)));
        let button = Button::new(name, move || t!("player-lettered", letter = seat.letter()));
        gives(button.class(if is_marked { "primary" } else { "soft" }), Input::Seat(seat))
    };
    match offer {
        Offer::Help => vec![
            gives(
                Button::new("nudge", || t!("nudge-me")).class("soft").icon(Icon::HINT).enabled(has_turn),
                Input::Nudge,
            ),
            answer(),
        ],
        Offer::Answer => vec![answer()],
        Offer::Seats => [("seat-a", Seat::A), ("seat-b", Seat::B)].map(seat).into(),
        Offer::Skip => vec![gives(Button::new("skip", || t!("skip")).class("soft"), Input::Skip), retry()],
        Offer::AfterMistake => vec![
            gives(Button::new("watch-again", || t!("watch-again")).class("soft"), Input::WatchAgain),
            retry(),
        ],
        Offer::Retry | Offer::Onward => vec![retry_button(attempt.asking)],
    }
}

/// To the analysis board, with the lines that were just played.
fn analyse_button(attempt: Attempt) -> View {
    Button::new("analyse", || t!("analysis")).class("soft").does(move || {
        attempt
            .app
            .go_to(Screen::Review(Box::new(Record::from(attempt.exercise.with(Exercise::as_played)).into())));
    })
}

fn notes(task: &Task) -> Notes {
    let (advised, mistake, chains) = match task {
        Task::Drill(drill) => {
            let sight = drill.sight();
            (sight.answer, sight.mistake, sight.chains)
        }
        Task::Quiz(quiz) => (quiz.marked_line(), None, quiz.outlined()),
    };
    let bands = staging::bands_of(&chains, task.shown().position());
    Notes { advised, played: mistake.map(|line| (line, true)), bands, ..Notes::default() }
}

/// The area of a nudge, and the boxes of a question that is answered by tapping them.
fn marks(attempt: Attempt) -> View {
    let task = attempt.task;
    let area = create_selector(move || match task.get_clone() {
        Task::Drill(drill) => drill.sight().area,
        Task::Quiz(_) => Vec::new(),
    });
    let squares = create_selector(move || match task.get_clone() {
        Task::Quiz(quiz) if quiz.ask() == Ask::LongChains => quiz.game().board().squares().collect(),
        _ => Vec::new(),
    });
    let label = |square: Square| t!("tap-box", row = square.row() + 1, column = square.column() + 1);
    let tap = move |square: Square| attempt.take(Input::Box(square.row(), square.column()));
    View::from(vec![board::area(area), board::box_buttons(squares, label, tap)])
}

fn phase_name(stage: Stage) -> &'static str {
    match stage {
        Stage::Yours => "yours",
        Stage::Judging | Stage::Defending => "waiting",
        Stage::Showing => "showing",
        Stage::Telling => "wrong",
        Stage::Solved(_) => "solved",
        Stage::Unchecked => "unchecked",
    }
}

/// For a place that another release left the player at, and that this one lacks.
fn missing(app: App) -> View {
    sycamore::web::queue_microtask(move || app.back());
    View::new()
}
