//! The lessons and puzzles, with those solved marked.

use dots_engine::Game;
use dots_engine::coach::{FirstGame, Lesson, Puzzle, Topic};
use sycamore::prelude::*;

use super::games::picture;
use crate::app::App;
use crate::controls::Button;
use crate::icons::Icon;
use crate::route::{Screen, Sheet};

/// One box taken and the next on offer, as the first game goes.
const FIRST_GAME_PICTURE: &str = "2x2 b1 a2 d1 c2 b3 d5";

pub fn sheet(app: App) -> View {
    let puzzles = Puzzle::all();
    let daily = puzzles.get(Puzzle::of_the_day(today(), puzzles.len())).map(|puzzle| {
        let text = view! { b { (t!("daily-puzzle")) } span(class="call") { (t!("solve")) } };
        entry(app, "entry daily", puzzle.id(), Screen::Puzzle(puzzle.id()), set_up(&puzzle.game), text)
    });
    let solved = puzzles.iter().filter(|puzzle| is_solved(app, &puzzle.id())).count();
    let all = puzzles.len();
    let links = View::from(vec![
        Button::new("puzzles", move || t!("puzzles-solved", solved = solved, all = all))
            .class("raised")
            .icon(Icon::PUZZLE)
            .does(move || app.go_to(Sheet::Puzzles)),
        Button::new("progress", || t!("progress"))
            .class("raised")
            .icon(Icon::TROPHY)
            .does(move || app.go_to(Sheet::Progress)),
    ]);
    let course = course(app);
    view! { (daily) div(class="totals") { (links) } h3 { (t!("lessons")) } (course) }
}

/// The guided game, and then the lessons.
pub fn course(app: App) -> View {
    let first = FIRST_GAME_PICTURE.parse().ok().map(|game: Game| {
        let text = view! { b { (t!("first-game")) } small { (t!("welcome-note")) } };
        entry(app, "entry", FirstGame::ID.into(), Screen::FirstGame, picture(&game, 0), text)
    });
    let lesson = |(number, &lesson): (u32, &Lesson)| {
        let text = view! { b { (t!("lesson-title", lesson = lesson.word())) } small { (t!("lesson-number", number = number)) } };
        entry(app, "entry", lesson.id(), Screen::Lesson(lesson), set_up(&lesson.game()), text)
    };
    let lessons: Vec<View> = (1..).zip(Lesson::ALL).map(lesson).collect();
    view! { (first) (lessons) }
}

pub fn puzzles(app: App) -> View {
    let puzzles: Vec<(usize, Puzzle)> = (1..).zip(Puzzle::all()).collect();
    let section = |&topic: &Topic| {
        let tile = |&(number, ref puzzle): &(usize, Puzzle)| {
            entry(
                app,
                "entry",
                puzzle.id(),
                Screen::Puzzle(puzzle.id()),
                set_up(&puzzle.game),
                number.to_string().into(),
            )
        };
        let tiles: Vec<View> = puzzles.iter().filter(|(_, puzzle)| puzzle.topic == topic).map(tile).collect();
        view! { h3 { (t!("topic-name", topic = topic.word())) } div(class="grid") { (tiles) } }
    };
    let sections: Vec<View> = Topic::ALL.iter().map(section).collect();
    view! { p(class="note") { (t!("puzzles-note")) } (sections) }
}

fn set_up(game: &Game) -> View {
    picture(game, game.moves().len())
}

fn entry(app: App, class: &'static str, id: String, screen: Screen, picture: View, text: View) -> View {
    let is_solved = is_solved(app, &id);
    let mark = is_solved.then(|| {
        let icon = Icon::DONE.view();
        view! { i(class="solved") { (icon) span(class="unseen") { (t!("solved")) } } }
    });
    let is_current = app.stack.with_untracked(|stack| stack.screen() == Some(&screen));
    // From beside a lesson, Back is still to lead to the list.
    let open = move |_| {
        if app.stack.with(|stack| stack.sheet().is_some()) {
            app.go_to(screen.clone())
        } else if !is_current {
            app.go_on_to(screen.clone())
        }
    };
    view! {
        button(
            r#type="button", class=class, "data-exercise"=id, "data-solved"=is_solved.then_some(""),
            "aria-current"=is_current.then_some("true"), on:click=open,
        ) {
            (picture) span { (text) } (mark)
        }
    }
}

pub fn is_solved(app: App, id: &str) -> bool {
    app.room.with_untracked(|room| room.profile().log().has_solved(id))
}

/// Days since 1970 by the player's own calendar.
fn today() -> u64 {
    let now = js_sys::Date::new_0();
    ((now.get_time() / 60_000.0 - now.get_timezone_offset()) / (24.0 * 60.0)) as u64
}
