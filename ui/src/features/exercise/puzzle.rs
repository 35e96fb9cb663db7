//! A single position to solve: a puzzle, today's, one of the player's mistakes, or a line from a review.

use dots_engine::Game;
use dots_engine::coach::{Goal, Puzzle};
use dots_state::library::{Day, Mistake};
use dots_state::practice::{Assignment, Drill};
use dots_state::progress::{Credit, Daily, Mistakes, PuzzleProgress};
use sycamore::prelude::*;

use super::attempt::Attempt;
use super::{Frame, analyse_button, missing, screen, talk};
use crate::app::{App, Place, Route, Screen, Sheet, today};
use crate::i18n;
use crate::widgets::controls::{Button, Label};

/// Where the next puzzle comes from.
#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    /// Near the player's rating, with its theme hidden.
    Stream,
    Pack,
}

pub fn rated(app: App, route: Route, id: &str, source: Source) -> View {
    let Some(puzzle) = Puzzle::find(id) else { return missing(app) };
    let Some(attempt) = begin(app, route, Assignment::Puzzle(puzzle)) else { return missing(app) };
    let progress = app.select_from_log(PuzzleProgress::of);
    let next = move || {
        let progress = progress.get_clone();
        match source {
            Source::Stream => progress.next_rated().map(|next| Screen::Puzzle(next.id().into())),
            Source::Pack => progress.next_in(puzzle.topic()).map(|next| Screen::PackPuzzle(next.id().into())),
        }
    };
    let onward = move || vec![analyse_button(attempt), next_button(attempt, next, Place::Puzzles.into())];
    let title = move || if source == Source::Pack { i18n::topic(puzzle.topic()) } else { t!("puzzle") };
    let said = move |credit| praise(attempt, credit, t!("puzzle-theme", topic = i18n::topic(puzzle.topic())));
    let frame = Frame {
        badge: rating_badge(app, puzzle, progress),
        praise: Box::new(said),
        ..frame(attempt, title, onward)
    };
    screen(attempt, frame, View::new())
}

pub fn daily(app: App, route: Route, day: Day) -> View {
    let Some(attempt) = begin(app, route, Assignment::Daily(day)) else { return missing(app) };
    let daily = app.select_from_log(Daily::of);
    let share = move || daily.with(|daily| daily.share(day)).map(i18n::daily_result);
    let onward = move || {
        let button =
            Button::new("share-daily", || t!("share")).class("primary").enabled(move || share().is_some());
        vec![
            analyse_button(attempt),
            button.does(move || app.send_text(app.with_site(share().unwrap_or_default()))),
        ]
    };
    let said =
        move |credit| praise(attempt, credit, t!("streak", days = daily.with(|daily| daily.streak(day))));
    let rating =
        Daily::puzzle(day).map(|puzzle| rating_badge(app, puzzle, app.select_from_log(PuzzleProgress::of)));
    let badge = view! { span(class="badge") { (i18n::short_date(day)) } (rating) };
    screen(
        attempt,
        Frame { badge, praise: Box::new(said), ..frame(attempt, || t!("daily-puzzle"), onward) },
        View::new(),
    )
}

pub fn mistake(app: App, route: Route, id: &str) -> View {
    let Some(mistake) = app.session.with(|session| Mistakes::find(session.log(), id)) else {
        return missing(app);
    };
    let Mistake { lesson, goal, .. } = mistake;
    let Some(attempt) = begin(app, route, Assignment::Mistake(mistake)) else { return missing(app) };
    let next = move || {
        let mistakes = app.session.with(|session| Mistakes::of(session.log(), today()));
        mistakes.due().first().map(|next| Screen::Mistake(next.id.clone()))
    };
    let onward = move || vec![analyse_button(attempt), next_button(attempt, next, Sheet::Mistakes.into())];
    let badge = lesson.map(|lesson| {
        Button::new("its-lesson", || t!("its-lesson"))
            .class("quiet")
            .does(move || app.go_to(Screen::Lesson(lesson)))
    });
    let frame = Frame {
        badge: badge.into(),
        brief: Box::new(move || t!("mistake-brief", goal = goal.to_string())),
        praise: Box::new(
            |credit| if credit == Credit::Unaided { t!("mistake-found") } else { t!("mistake-returns") },
        ),
        ..frame(attempt, || t!("my-mistakes"), onward)
    };
    screen(attempt, frame, View::new())
}

/// Shows what is wrong with the game's last line, and then lets the player find a better one.
pub fn why(app: App, route: Route, game: Game) -> View {
    let number = game.moves().len();
    let Some(attempt) = begin(app, route, Assignment::Why(game)) else { return missing(app) };
    let onward = move || {
        vec![Button::new("back-to-review", || t!("back-to-review")).class("primary").does(move || app.back())]
    };
    let frame = Frame {
        praise: Box::new(|_| t!("why-found")),
        ..frame(attempt, move || t!("line-number", number = number), onward)
    };
    screen(attempt, frame, View::new())
}

/// `next` is asked only at the press, by when the log has this solve. With none left, it leads to the `list`.
fn next_button(attempt: Attempt, next: impl Fn() -> Option<Screen> + 'static, list: Route) -> View {
    Button::new("next", || t!("next")).class("primary").does(move || {
        attempt
            .app
            .go_on_to(next().filter(|_| attempt.is_solved()).map_or_else(|| list.clone(), Route::from));
    })
}

fn praise(attempt: Attempt, credit: Credit, more: String) -> String {
    [Some(i18n::credit(credit)), talk::ending(attempt), Some(more)]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" ")
}

fn begin(app: App, route: Route, assignment: Assignment) -> Option<Attempt> {
    let progress = app.step_at(&route).unwrap_or_default();
    Attempt::new(app, route, assignment, progress)
}

fn frame(attempt: Attempt, title: impl Label, onward: impl Fn() -> Vec<View> + 'static) -> Frame {
    let goal = attempt.task.with(|task| task.drill().map_or(Goal::Best, Drill::goal));
    let letter = attempt.start().to_move().letter();
    Frame {
        title: Box::new(title),
        badge: View::new(),
        layer: View::new(),
        remark: |_| None,
        brief: Box::new(move || t!("puzzle-brief", letter = letter, goal = goal.to_string())),
        praise: Box::new(i18n::credit),
        onward: Box::new(onward),
    }
}

/// The player's puzzle rating once it is shown, and how this puzzle has moved it.
fn rating_badge(app: App, puzzle: Puzzle, progress: ReadSignal<PuzzleProgress>) -> View {
    // Only a first attempt moves it.
    let is_first = progress.with_untracked(|progress| progress.rating().change_by(puzzle).is_none());
    let text = create_selector(move || {
        let figures = progress.with(|progress| {
            (progress.rating().shown(), progress.rating().change_by(puzzle).filter(|_| is_first))
        });
        match figures {
            (Some(points), Some(change)) => Some(format!("{points} ({})", i18n::change(change))),
            (Some(points), None) => Some(points.to_string()),
            (None, change) => change.map(|change| t!("rated-at", rating = i18n::change(change))),
        }
        .filter(|_| app.shows_ratings())
    });
    view! { (text.get_clone().map(|text| view! { span(class="badge", "data-figure"="puzzle-rating") { (text) } })) }
}
