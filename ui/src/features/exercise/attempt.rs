//! Runs an exercise: its searches, its sounds, and the lines that it plays by itself.

use dots_engine::{Game, Outcome};
use dots_state::play::Event;
use dots_state::practice::{Assignment, Drill, Exercise, Input, Progress, Reaction, Stage, Task};
use gloo_timers::callback::Timeout;
use sycamore::prelude::*;

use crate::app::{App, Asking, Pace, Route};

#[derive(Clone, Copy)]
pub struct Attempt {
    pub app: App,
    pub exercise: Signal<Exercise>,
    pub task: ReadSignal<Task>,
    pub stage: ReadSignal<Stage>,
    pub asking: Asking,
}

impl Attempt {
    /// Goes on from `progress`, and keeps its own at `route`.
    pub fn new(app: App, route: Route, assignment: Assignment, progress: Progress) -> Option<Self> {
        let today = untrack(|| app.today().day);
        let exercise = create_signal(
            app.session
                .with_untracked(|session| Exercise::new(assignment, progress, today, session.log()))?,
        );
        app.keep_step(route, move || exercise.with(|exercise| exercise.progress().clone()));
        let task = create_selector(move || exercise.with(|exercise| exercise.task().clone()));
        let stage = create_selector(move || exercise.with(|exercise| exercise.task().stage()));
        let attempt = Self { app, exercise, task, stage, asking: Asking::new() };
        attempt.defend();
        attempt.play_by_itself();
        Some(attempt)
    }

    pub fn start(self) -> Game {
        self.exercise.with_untracked(|exercise| exercise.start().clone())
    }

    pub fn take(self, input: Input) {
        let today = self.app.today().day;
        let Reaction { drew, has_solved, note } = self.exercise.update(|exercise| {
            self.app.session.with_untracked(|session| exercise.take(input, today, session.log()))
        });
        if let Some(note) = note {
            self.app.send(Event::Note(note));
        }
        if has_solved {
            self.app.signal_outcome(Outcome::Win);
        } else if let Some(drawn) = drew {
            self.app.signal_line(drawn, drawn.seat() == self.start().to_move(), None);
        }
    }

    pub fn is_solved(self) -> bool {
        matches!(self.stage.get(), Stage::Solved(_))
    }

    /// Has the player's lines judged, and draws the defence's.
    fn defend(self) {
        let question = move || {
            let pace = if self.stage.get() == Stage::Defending { Pace::Followable } else { Pace::AtOnce };
            Some((self.task.with(|task| task.drill()?.question())?, pace))
        };
        self.asking.keep(self.app, question, move |answer| self.take(Input::Learn(answer)));
    }

    fn play_by_itself(self) {
        create_effect(on(self.task, move || {
            if self.task.with(|task| task.drill().is_some_and(Drill::has_more_to_show)) {
                let timer = Timeout::new(self.app.pause_ms(), move || self.take(Input::ShowNext));
                on_cleanup(move || drop(timer));
            }
        }));
    }
}
