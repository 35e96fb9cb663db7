//! Three minutes of quick puzzles.

use dots_engine::Outcome;
use dots_engine::coach::Puzzle;
use dots_state::play::Event;
use dots_state::practice::{Lap, Sprint};
use gloo_timers::callback::Timeout;
use sycamore::prelude::*;
use sycamore::web::queue_microtask;

use super::missing;
use crate::app::{App, Asking, Pace, Route};
use crate::board::{self, Notes};
use crate::i18n::{self, Participants};
use crate::parts::{Shown, cards, header, retry_button, status};
use crate::widgets::controls::Button;
use crate::widgets::icons::Icon;
use crate::widgets::tap_guard::{self, Extent};

/// How long a right line stays on show, and a wrong one beside the line that was to be drawn.
const RIGHT_MS: u32 = 500;
const WRONG_MS: u32 = 1800;
const NOTED_EVERY_MS: u32 = 3000;

pub fn screen(app: App, route: Route) -> View {
    let fresh = move || Sprint::new(app.new_id().0 as u32);
    let kept: Option<(Sprint, bool)> = app.step_at(&route);
    let Some((sprint, has_begun)) = kept.or_else(|| Some((fresh()?, false))) else { return missing(app) };
    let (sprint, has_begun, asking) = (create_signal(sprint), create_signal(has_begun), Asking::new());
    // A tick is not worth a write, so the time is noted only now and then.
    let noted_time = create_selector(move || sprint.with(Sprint::left_ms) / NOTED_EVERY_MS);
    let lines = create_selector(move || {
        sprint.with(|sprint| (sprint.game().clone(), sprint.lap(), sprint.is_over()))
    });
    app.keep_step(route, move || {
        lines.track();
        noted_time.track();
        (sprint.get_clone_untracked(), has_begun.get())
    });
    let (lap, is_over) = (
        create_selector(move || lines.with(|lines| lines.1)),
        create_selector(move || lines.with(|lines| lines.2)),
    );
    let is_running = create_selector(move || has_begun.get() && !is_over.get());
    let record = create_signal(app.session.with_untracked(|session| Sprint::best_score(session.log())));
    app.follow_time(move |passed| {
        if is_running.get() {
            sprint.update(|sprint| sprint.spend(passed))
        }
    });
    asking.keep(
        app,
        move || sprint.with(Sprint::question).map(|question| (question, Pace::AtOnce)),
        move |verdict| sprint.update(|sprint| sprint.learn(verdict)),
    );
    go_on_by_itself(app, sprint, lap, is_over);

    let puzzle = create_selector(move || sprint.with(Sprint::puzzle));
    let start = create_selector(move || puzzle.get().map(Puzzle::game));
    tap_guard::after_changes(Extent::Everything, move || (puzzle.get(), is_running.get()));
    let game =
        create_selector(
            move || if has_begun.get() { lines.get_clone().0 } else { lines.get_clone().0.after(0) },
        );
    let shown = Shown {
        game,
        participants: create_selector(move || {
            Participants::alone(start.get_clone().unwrap_or_else(|| game.get_clone()).to_move())
        }),
        notes: create_selector(move || match lap.get() {
            Lap::Wrong(better) => Notes {
                advised: better,
                played: game.get_clone().moves().last().map(|last| (last.line(), true)),
                ..Notes::default()
            },
            _ => Notes::default(),
        }),
    };
    let takes_lines = create_selector(move || is_running.get() && lap.get() == Lap::Yours);
    let draw = move |line| {
        sprint
            .update(|sprint| sprint.draw(line))
            .into_iter()
            .for_each(|drawn| app.signal_line(drawn, true, None))
    };
    let given =
        create_selector(move || start.with(|start| start.as_ref().map_or(0, |start| start.moves().len())));
    let stage = board::playable(shown.on_board_after(app, given), takes_lines, draw);
    let score = create_selector(move || sprint.with(Sprint::score));
    let status = status(app, shown, move || match (lap.get(), puzzle.get()) {
        _ if asking.has_failed() => t!("search-failed"),
        _ if !has_begun.get() => t!("sprint-rules"),
        _ if is_over.get() && Some(score.get()) > record.get() && score.get() > 0 => {
            t!("sprint-record", score = score.get())
        }
        _ if is_over.get() => t!("sprint-over", score = score.get(), best = record.get().unwrap_or(0)),
        (Lap::Right, _) => t!("right"),
        (Lap::Wrong(_), _) => t!("sprint-miss"),
        (_, puzzle) => t!(
            "puzzle-brief",
            letter = shown.participants.get_clone().you().map_or("", |seat| seat.letter()),
            goal = puzzle.map(|puzzle| puzzle.goal().to_string()).unwrap_or_default()
        ),
    });
    let begin = move || {
        record.set(app.session.with(|session| Sprint::best_score(session.log())));
        fresh().into_iter().for_each(|next| sprint.set(next));
        has_begun.set(true);
    };
    let start_button = move || {
        Button::new("start", move || if has_begun.get() { t!("play-again") } else { t!("start") })
            .class("primary")
            .does(begin)
    };
    let action = move || {
        if asking.has_failed() { retry_button(asking) } else { (!is_running.get()).then(start_button).into() }
    };
    let parts = View::from(vec![header(app, || t!("sprint"), gauges(sprint, score)), cards(shown), stage]);
    view! {
        div(class="screen exercise sprint", "data-phase"=phase_name(lap.get(), is_running.get())) {
            (parts)
            div(class="below") { div(class="say raised") { (status) } div(class="actions") { (action) } }
        }
    }
}

fn go_on_by_itself(app: App, sprint: Signal<Sprint>, lap: ReadSignal<Lap>, is_over: ReadSignal<bool>) {
    create_effect(on(lap, move || {
        let (pause, outcome) = match lap.get() {
            _ if is_over.get_untracked() => return,
            Lap::Right => (RIGHT_MS, Outcome::Win),
            Lap::Wrong(_) => (WRONG_MS, Outcome::Loss),
            Lap::Yours | Lap::Judging => return,
        };
        app.signal_outcome(outcome);
        let timer = Timeout::new(pause, move || sprint.update(Sprint::next));
        on_cleanup(move || drop(timer));
    }));
    let mut was_over = is_over.get_untracked();
    create_effect(on(is_over, move || {
        let has_just_ended = !std::mem::replace(&mut was_over, is_over.get());
        let note = sprint.with_untracked(Sprint::note).filter(|_| has_just_ended);
        queue_microtask(move || note.into_iter().for_each(|note| app.send(Event::Note(note))));
    }));
}

/// The time, the score and the misses.
fn gauges(sprint: Signal<Sprint>, score: ReadSignal<usize>) -> View {
    let time = create_selector(move || i18n::clock(sprint.with(Sprint::left_ms)));
    let misses = create_selector(move || sprint.with(Sprint::misses));
    let cross = move |miss: usize| view! { (Icon::CLOSE.view_as(if miss < misses.get() { "icon missed" } else { "icon" })) };
    let (crosses, tick): (Vec<View>, View) = ((0..Sprint::MISSES).map(cross).collect(), Icon::DONE.view());
    view! {
        span(class="badge gauge", "role"="timer") { (time.get_clone()) }
        span(class="badge gauge", "role"="img", "data-figure"="score", "aria-label"=t!("sprint-score", score = score.get(), misses = misses.get())) {
            (tick) (score.get().to_string()) (crosses)
        }
    }
}

fn phase_name(lap: Lap, is_running: bool) -> &'static str {
    match lap {
        _ if !is_running => "resting",
        Lap::Yours => "yours",
        Lap::Judging => "waiting",
        Lap::Right => "solved",
        Lap::Wrong(_) => "wrong",
    }
}
