//! A lesson, step by step.

use std::collections::BTreeMap;

use dots_engine::coach::{Guidance, Lesson};
use dots_state::play::{Event, Session};
use dots_state::practice::{Assignment, Exercise, Progress};
use dots_state::progress::Credit;
use sycamore::prelude::*;
use sycamore::web::queue_microtask;

use super::attempt::Attempt;
use super::{Frame, missing, nimbers, screen};
use crate::app::{App, Route, Screen, Sheet};
use crate::i18n;
use crate::parts::pips;
use crate::widgets::controls::Button;
use crate::widgets::tap_guard::{self, Extent};

pub fn view(app: App, route: Route, lesson: Lesson, aside: fn(App) -> View) -> View {
    // As it was when the step on show began.
    let progress: Signal<Progress> =
        create_signal(app.step_at(&route).or_else(|| left_lessons(app).remove(&lesson)).unwrap_or_default());
    tap_guard::after_changes(Extent::Everything, move || progress.get_clone());
    let current = move || {
        let (route, begun) = (route.clone(), progress.get_clone());
        let has_begun = begun != Progress::default();
        untrack(|| match Attempt::new(app, route, Assignment::Lesson(lesson), begun) {
            Some(attempt) => step(attempt, lesson, progress, aside(app)),
            None if has_begun => {
                queue_microtask(move || progress.set(Progress::default()));
                View::new()
            }
            None => missing(app),
        })
    };
    view! { (current) }
}

fn step(attempt: Attempt, lesson: Lesson, progress: Signal<Progress>, aside: View) -> View {
    let Attempt { app, exercise, .. } = attempt;
    let (index, guidance, is_last) =
        exercise.with(|exercise| (exercise.step(), exercise.guidance(), exercise.is_last_step()));
    keep_bookmark(attempt);
    let onward = move || match exercise.with(Exercise::onward) {
        Some(next) => {
            vec![Button::new("next", || t!("next")).class("primary").does(move || progress.set(next.clone()))]
        }
        None if attempt.is_solved() => after_the_lesson(app, lesson),
        None => vec![Button::new("list", || t!("back")).class("soft").does(move || app.back())],
    };
    let frame = Frame {
        title: Box::new(move || i18n::lesson_title(lesson)),
        badge: pips(index, lesson.steps().len(), move || attempt.is_solved()),
        layer: (lesson == Lesson::Nimbers).then(|| nimbers::layer(attempt)).into(),
        remark: if lesson == Lesson::Nimbers { nimbers::remark } else { |_| None },
        brief: Box::new(move || {
            if lesson == Lesson::Nimbers {
                nimbers::brief(&attempt.start(), guidance)
            } else {
                i18n::step(lesson, guidance)
            }
        }),
        praise: Box::new(move |credit| match credit {
            Credit::Helped => format!("{} {}", t!("right-with-help"), i18n::lesson_praise(lesson)),
            _ if is_last || guidance == Guidance::Shown => {
                format!("{} {}", t!("right"), i18n::lesson_praise(lesson))
            }
            _ => format!("{} {}", t!("right"), t!("one-more")),
        }),
        onward: Box::new(onward),
    };
    screen(attempt, frame, aside)
}

/// Those that the person left in the middle.
fn left_lessons(app: App) -> BTreeMap<Lesson, Progress> {
    app.session.with_untracked(|session| session.library().detail(session.person(), &Progress::OF_LESSONS))
}

/// So that they go on from here, however they leave and return.
fn keep_bookmark(Attempt { app, exercise, .. }: Attempt) {
    let (person, bookmark) = (
        app.session.with_untracked(Session::person),
        create_selector(move || exercise.with(Exercise::bookmark)),
    );
    create_effect(move || {
        let Some((lesson, progress)) = bookmark.get_clone() else { return };
        queue_microtask(move || {
            let mut left = left_lessons(app);
            match progress {
                Some(progress) => left.insert(lesson, progress),
                None => left.remove(&lesson),
            };
            app.send(Event::Describe(person, Progress::OF_LESSONS.to(left)));
        });
    });
}

/// A chapter ends with the opponent whom it teaches one to beat.
fn after_the_lesson(app: App, lesson: Lesson) -> Vec<View> {
    let (chapter, level) = (lesson.chapter(), lesson.chapter().level());
    let ends_chapter = lesson.ends_chapter();
    let next = lesson.next().map(|next| {
        Button::new("next-lesson", || t!("next-lesson"))
            .class(if ends_chapter { "soft" } else { "primary" })
            .does(move || app.go_on_to(Screen::Lesson(next)))
    });
    if ends_chapter {
        let play =
            Button::new("play-level", move || t!("play-level", name = i18n::level(level))).class("primary");
        vec![next.into(), play.does(move || app.challenge(level))]
    } else {
        let list = Button::new("list", || t!("see-all")).class("soft");
        vec![list.does(move || app.go_on_to(Sheet::Chapter(chapter))), next.into()]
    }
}
