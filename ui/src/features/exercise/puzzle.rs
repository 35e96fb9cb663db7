//! A single position to solve: a puzzle, today's, one of the player's mistakes, or a line from a review.

use dots_engine::Game;
use dots_engine::coach::{Goal, Puzzle, Topic};
use dots_state::library::{Day, Log, Mistake, Round, Timing};
use dots_state::play::Event;
use dots_state::practice::{Assignment, Drill};
use dots_state::progress::{Credit, Daily, DailyFive, Mistakes, PuzzleProgress};
use sycamore::prelude::*;
use sycamore::web::queue_microtask;

use super::attempt::Attempt;
use super::{Frame, analyse_button, missing, screen, talk};
use crate::app::{App, Route, Screen};
use crate::i18n;
use crate::parts::pips;
use crate::widgets::controls::{Button, Label};

/// What an exercise is one of, which decides what comes next.
#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    /// Puzzles near the player's rating, with their theme hidden.
    Stream,
    Pack,
    Mistakes,
    /// With its index among that day's five.
    Five(Day, usize),
}

pub fn rated(app: App, route: Route, id: &str, source: Source) -> View {
    let Some(puzzle) = Puzzle::find(id) else { return missing(app) };
    let Some(attempt) = begin(app, route, Assignment::Puzzle(puzzle)) else { return missing(app) };
    let onward = move || vec![analyse_button(attempt), next_button(attempt, source, Some(puzzle.topic()))];
    let title = move || match source {
        Source::Pack => i18n::topic(puzzle.topic()),
        Source::Five(..) => t!("daily-five"),
        _ => t!("puzzle"),
    };
    let said = move |credit| praise(attempt, credit, t!("puzzle-theme", topic = i18n::topic(puzzle.topic())));
    let badge = View::from(vec![rating_badge(app, puzzle), place_in_five(attempt, source)]);
    screen(attempt, Frame { badge, praise: Box::new(said), ..frame(attempt, title, onward) }, View::new())
}

/// One of a day's five, which are noted when the first is opened.
pub fn one_of_five(app: App, route: Route, day: Day, index: usize) -> View {
    let (five, note) = app.session.with_untracked(|session| {
        let five = DailyFive::of(session.log(), day);
        let note = five.begin(session.log(), day);
        (five, note)
    });
    queue_microtask(move || note.into_iter().for_each(|note| app.send(Event::Note(note))));
    match five.exercise(index) {
        Some(id) if Puzzle::find(id).is_some() => rated(app, route, id, Source::Five(day, index)),
        Some(id) => mistake(app, route, id, Source::Five(day, index)),
        None => missing(app),
    }
}

pub fn daily(app: App, route: Route, day: Day) -> View {
    let (daily, today) = (app.select_from_log(Daily::of), untrack(|| app.today()));
    let Some(timing) = daily.with_untracked(|daily| daily.timing(day, today)) else {
        queue_microtask(move || app.warn(t!("day-to-come")));
        return missing(app);
    };
    let Some(attempt) = begin(app, route, Assignment::Daily(day, timing)) else { return missing(app) };
    let share = move || daily.get_clone().share(day, app.today()).map(i18n::daily_result);
    let onward = move || {
        let button =
            Button::new("share-daily", || t!("share")).class("primary").enabled(move || share().is_some());
        vec![
            analyse_button(attempt),
            button.does(move || app.send_text(app.with_site(share().unwrap_or_default()))),
        ]
    };
    let is_late = timing == Timing::Late;
    let said = move |credit| {
        praise(
            attempt,
            credit,
            if is_late { String::new() } else { t!("streak", days = daily.get_clone().streak(app.today())) },
        )
    };
    let rating = Daily::puzzle(day).map(|puzzle| rating_badge(app, puzzle));
    let badge = view! { span(class="badge") { (i18n::short_date(day)) } (rating) };
    let title = move || if is_late { t!("puzzle") } else { t!("daily-puzzle") };
    screen(attempt, Frame { badge, praise: Box::new(said), ..frame(attempt, title, onward) }, View::new())
}

pub fn mistake(app: App, route: Route, id: &str, source: Source) -> View {
    let (mistake, round) = app.session.with(|session| {
        (Mistakes::find(session.log(), id), Mistakes::source(session.log(), id, session.games()).cloned())
    });
    let Some(mistake @ Mistake { lesson, goal, drawn, .. }) = mistake else { return missing(app) };
    let Some(attempt) = begin(app, route, Assignment::Mistake(mistake)) else { return missing(app) };
    let origin = round.as_ref().map(|round| (round.matchup().level, round.date()));
    let onward = move || {
        let its_game = |round: Round| {
            Button::new("its-game", || t!("its-game")).class("soft").does(move || app.review(&round))
        };
        vec![
            round.clone().map_or_else(|| analyse_button(attempt), its_game),
            next_button(attempt, source, None),
        ]
    };
    let brief = move || {
        let game = origin.map(|(level, date)| {
            t!("mistake-origin", name = i18n::level(level), date = date.map(i18n::day_of).unwrap_or_default())
        });
        let line = drawn.to_string();
        let task = if goal == Goal::Best {
            t!("mistake-brief-boxes", line = line)
        } else {
            t!("mistake-brief", goal = goal.to_string(), line = line)
        };
        game.into_iter().chain([task]).collect::<Vec<_>>().join(" ")
    };
    let lesson = lesson.filter(|_| source == Source::Mistakes).map(|lesson| {
        Button::new("its-lesson", || t!("its-lesson"))
            .class("quiet")
            .does(move || app.go_to(Screen::Lesson(lesson)))
    });
    let frame = Frame {
        badge: View::from(vec![lesson.into(), place_in_five(attempt, source)]),
        brief: Box::new(brief),
        praise: Box::new(
            |credit| if credit == Credit::Unaided { t!("mistake-found") } else { t!("mistake-returns") },
        ),
        ..frame(
            attempt,
            move || if source == Source::Mistakes { t!("my-mistakes") } else { t!("daily-five") },
            onward,
        )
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

/// A position that a friend has sent.
pub fn shared(app: App, route: Route, game: Game, badge: View) -> View {
    let letter = game.to_move().letter();
    let Some(attempt) = begin(app, route, Assignment::Shared(game)) else { return missing(app) };
    let onward = move || {
        vec![
            analyse_button(attempt),
            Button::new("done", || t!("done")).class("primary").does(move || app.back()),
        ]
    };
    let frame = Frame {
        badge,
        brief: Box::new(move || t!("shared-puzzle-brief", letter = letter)),
        praise: Box::new(|_| t!("why-found")),
        ..frame(attempt, || t!("puzzle"), onward)
    };
    screen(attempt, frame, View::new())
}

/// What comes next is asked only at the press, by when the log has this solve. With nothing left, it leads back.
fn next_button(attempt: Attempt, source: Source, topic: Option<Topic>) -> View {
    let app = attempt.app;
    let next = move |log: &Log, today: Day| match source {
        Source::Stream => PuzzleProgress::of(log).next_rated().map(|next| Screen::Puzzle(next.id().into())),
        Source::Pack => {
            PuzzleProgress::of(log).next_in(topic?).map(|next| Screen::PackPuzzle(next.id().into()))
        }
        Source::Mistakes => {
            Mistakes::of(log, today).due().first().map(|next| Screen::Mistake(next.id.clone()))
        }
        Source::Five(day, _) => DailyFive::of(log, day).next().map(|index| Screen::Five(day, index)),
    };
    Button::new("next", || t!("next")).class("primary").does(move || {
        let today = app.today().day;
        match app.session.with(|session| next(session.log(), today)).filter(|_| attempt.is_solved()) {
            Some(next) => app.go_on_to(next),
            None => app.back(),
        }
    })
}

fn place_in_five(attempt: Attempt, source: Source) -> View {
    let Source::Five(_, index) = source else { return View::new() };
    pips(index, DailyFive::SIZE, move || attempt.is_solved())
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
fn rating_badge(app: App, puzzle: Puzzle) -> View {
    let progress = app.select_from_log(PuzzleProgress::of);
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
