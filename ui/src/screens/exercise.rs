//! A lesson or a puzzle, played on the board.

use dots_engine::Game;
use dots_engine::coach::{Aim, Exercise, Lesson, Phase, Puzzle};
use dots_engine::session::Event;
use sycamore::prelude::*;

use super::{cards::cards, header, status::status};
use crate::app::{App, Pace, Screen, Sheet};
use crate::board::{self, BoardProps, Notes};
use crate::controls::{Button, Label, focus};
use crate::words::{self, Cast};

/// What tells one exercise from another.
struct Task {
    id: String,
    start: Exercise,
    /// What the player is asked to do, and what they are told when it is done.
    brief: Box<dyn Fn() -> String>,
    praise: Box<dyn Fn() -> String>,
    next: Option<Screen>,
    list: Sheet,
}

pub fn lesson(app: App, lesson: Lesson) -> View {
    let task = Task {
        id: lesson.id(),
        start: Exercise::new(lesson.game(), Aim::Best),
        brief: Box::new(move || t!("lesson-brief", lesson = lesson.word())),
        praise: Box::new(move || t!("lesson-praise", lesson = lesson.word())),
        next: Lesson::ALL.iter().find(|&&other| other > lesson).copied().map(Screen::Lesson),
        list: Sheet::Learn,
    };
    screen(app, move || t!("lesson-title", lesson = lesson.word()), task)
}

pub fn puzzle(app: App, puzzle: &Puzzle) -> View {
    let all = Puzzle::all();
    let number = all.iter().position(|other| other == puzzle).map_or(0, |index| index + 1);
    let (letter, topic) = (puzzle.game.to_move().letter(), puzzle.topic);
    let task = Task {
        id: puzzle.id(),
        start: Exercise::new(puzzle.game.clone(), Aim::Win),
        brief: Box::new(move || {
            t!("puzzle-brief", letter = letter, topic = t!("topic-name", topic = topic.word()))
        }),
        praise: Box::new(|| t!("puzzle-praise")),
        next: all.get(number).cloned().map(Screen::Puzzle),
        list: Sheet::Puzzles,
    };
    screen(app, move || t!("puzzle-title", number = number), task)
}

fn screen(app: App, title: impl Label, Task { id, start, brief, praise, next, list }: Task) -> View {
    let (seat, exercise, shows_answer) = (start.seat(), create_signal(start.clone()), create_signal(false));
    let phase = create_selector(move || exercise.with(Exercise::phase));
    let game = create_selector(move || exercise.with(|exercise| exercise.game().clone()));
    let notes = create_selector(move || match phase.get() {
        Phase::Wrong { index, verdict } => Notes {
            played: game.with(|game| game.moves().get(index).map(|drawn| (drawn.line(), true))),
            advised: verdict.better.map(|advice| advice.line).filter(|_| shows_answer.get()),
            ..Notes::default()
        },
        _ => Notes::default(),
    });
    let props = BoardProps { game, cast: *create_signal(Cast::alone(seat)), notes };
    defend(app, exercise);
    create_effect(on(phase, move || {
        shows_answer.set(false);
        if phase.get() == Phase::Solved {
            app.send(Event::Solved(id.clone()));
        }
    }));

    let draw = move |line| {
        exercise
            .update(|exercise| exercise.draw(line))
            .into_iter()
            .for_each(|drawn| app.signal_line(drawn, true, game.with(Game::is_over)))
    };
    let board = board::playable(props, create_selector(move || phase.get() == Phase::Yours), draw);
    let status = status(props, move || match phase.get() {
        Phase::Solved => praise(),
        Phase::Unchecked => t!("exercise-unchecked"),
        Phase::Wrong { verdict, .. } => match verdict.better.filter(|_| shows_answer.get()) {
            Some(advice) => words::advice(&advice, seat),
            None => words::verdict(&verdict),
        },
        _ => brief(),
    });
    let (header, cards) = (header(app, title, View::new()), cards(props));
    let stage =
        create_selector(move || (matches!(phase.get(), Phase::Wrong { .. }), phase.get() == Phase::Solved));
    let actions = move || {
        let (start, next, list) = (start.clone(), next.clone(), list.clone());
        let all =
            Button::new("list", || t!("see-all")).class("outlined").does(move || app.open(list.clone()));
        View::from(match stage.get() {
            (true, _) => vec![
                Button::new("show-answer", || t!("show-answer"))
                    .class("outlined")
                    .does(move || shows_answer.set(true)),
                Button::new("retry", || t!("try-again"))
                    .class("primary")
                    .does(move || restart(exercise, Exercise::retry)),
            ],
            (_, true) => vec![
                all,
                next.map(|next| {
                    Button::new("next", || t!("next")).class("primary").does(move || app.show(next.clone()))
                })
                .into(),
            ],
            _ => vec![
                all,
                Button::new("start-over", || t!("start-over"))
                    .class("outlined")
                    .does(move || restart(exercise, |old| *old = start.clone())),
            ],
        })
    };
    view! {
        div(class="screen exercise", "data-phase"=phase_name(phase.get())) {
            (header) (cards) (board)
            div(class="below") { (status) div(class="actions") { (actions) } }
        }
    }
}

fn restart(exercise: Signal<Exercise>, how: impl FnOnce(&mut Exercise)) {
    exercise.update(how);
    focus("h1");
}

/// Has the player's lines judged, and draws the defence's.
fn defend(app: App, exercise: Signal<Exercise>) {
    let pace = |exercise: &Exercise| {
        if exercise.phase() == Phase::Judging { Pace::AtOnce } else { Pace::Followable }
    };
    app.keep_asking(
        move || exercise.with(|exercise| Some((exercise.request()?, pace(exercise)))),
        move |_, answer| {
            exercise
                .update(|exercise| exercise.learn(answer))
                .into_iter()
                .for_each(|drawn| app.signal_line(drawn, false, false))
        },
    );
}

fn phase_name(phase: Phase) -> &'static str {
    match phase {
        Phase::Yours => "yours",
        Phase::Judging | Phase::Defending => "waiting",
        Phase::Wrong { .. } => "wrong",
        Phase::Solved => "solved",
        Phase::Unchecked => "unchecked",
    }
}
