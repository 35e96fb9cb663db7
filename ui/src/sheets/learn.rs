//! The lessons and puzzles, with those solved marked.

use dots_engine::coach::{Lesson, Puzzle, Topic};
use sycamore::prelude::*;

use super::link;
use crate::app::{App, Screen, Sheet};
use crate::controls::Button;
use crate::icons::Icon;

pub fn sheet(app: App) -> View {
    let puzzles = Puzzle::all();
    let daily = puzzles.get(Puzzle::of_the_day(today(), puzzles.len())).map(|puzzle| {
        entry(app, "row", puzzle.id(), Screen::Puzzle(puzzle.clone()), Icon::STAR.view(), || {
            t!("daily-puzzle")
        })
    });
    let list = link(
        app,
        Button::new("puzzles", move || puzzles_solved(app, &puzzles)),
        Icon::PUZZLE,
        Sheet::Puzzles,
    );
    let progress = link(app, Button::new("progress", || t!("progress")), Icon::REVIEW, Sheet::Progress);
    let lesson = |(number, &lesson): (u32, &Lesson)| {
        let number = view! { b(class="number") { (number) } };
        entry(app, "row", lesson.id(), Screen::Lesson(lesson), number, move || {
            t!("lesson-title", lesson = lesson.word())
        })
    };
    let lessons: Vec<View> = (1..).zip(Lesson::ALL).map(lesson).collect();
    view! { (daily) (list) (progress) h3 { (t!("lessons")) } (lessons) }
}

pub fn puzzles(app: App) -> View {
    let puzzles: Vec<(usize, Puzzle)> = (1..).zip(Puzzle::all()).collect();
    let section = |&topic: &Topic| {
        let tile = |(number, puzzle): (usize, Puzzle)| {
            entry(app, "tile", puzzle.id(), Screen::Puzzle(puzzle), View::new(), move || number.to_string())
        };
        let tiles: Vec<View> =
            puzzles.iter().filter(|(_, puzzle)| puzzle.topic == topic).cloned().map(tile).collect();
        view! { h3 { (t!("topic-name", topic = topic.word())) } div(class="tiles") { (tiles) } }
    };
    let sections: Vec<View> = Topic::ALL.iter().map(section).collect();
    view! { p(class="note") { (t!("puzzles-note")) } (sections) }
}

fn entry(
    app: App,
    class: &'static str,
    id: String,
    screen: Screen,
    lead: View,
    label: impl Fn() -> String + 'static,
) -> View {
    let is_solved = is_solved(app, &id);
    let mark = is_solved.then(|| {
        let icon = Icon::DONE.view();
        view! { span(class="solved") { (icon) span(class="unseen") { (t!("solved")) } } }
    });
    view! {
        button(r#type="button", class=class, "data-exercise"=id, "data-solved"=is_solved.then_some(""), on:click=move |_| app.show(screen.clone())) {
            (lead) span { (label()) } (mark)
        }
    }
}

pub fn puzzles_solved(app: App, puzzles: &[Puzzle]) -> String {
    let solved = puzzles.iter().filter(|puzzle| is_solved(app, &puzzle.id())).count();
    t!("puzzles-solved", solved = solved, all = puzzles.len())
}

pub fn is_solved(app: App, id: &str) -> bool {
    app.session.with_untracked(|session| session.progress().solved.contains(id))
}

/// Days since 1970 by the player's own calendar.
fn today() -> u64 {
    let now = js_sys::Date::new_0();
    ((now.get_time() / 60_000.0 - now.get_timezone_offset()) / (24.0 * 60.0)) as u64
}
