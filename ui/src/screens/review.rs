//! A game, line by line, with what each line cost.

use dots_engine::coach::{Outlook, Review, Study};
use dots_engine::matchup::Seating;
use dots_engine::room::{Event, Room};
use dots_engine::{Game, Record};
use gloo_events::EventListener;
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::{Shown, cards::cards, chart::chart, header, retry_button};
use crate::app::{App, Asking, Pace};
use crate::board::{self, Notes};
use crate::controls::{Button, input_of};
use crate::icons::Icon;
use crate::route::{Route, Screen};
use crate::words::{self, Cast};

pub fn screen(app: App, record: Record, seating: Seating) -> View {
    let route = Route::from(Screen::Review(Box::new(record.clone()), seating));
    let mut study = Study::new(record.game);
    study.go_to(app.step_at(&route).unwrap_or(usize::MAX));
    let study = create_signal(study);
    app.keep_step(route, move || study.with(Study::step));
    let asking = app.keep_asking(
        move || study.with(Study::request).map(|request| (request, Pace::AtOnce)),
        move |answer| study.update(|study| study.learn(answer)),
    );
    step_by_keys(study);
    let shown = Shown {
        game: create_selector(move || study.with(Study::shown)),
        cast: *create_signal(Cast { names: record.names, seating, ..Cast::default() }),
        notes: create_selector(move || study.with(notes)),
    };
    let place = create_selector(move || place(&study.get_clone(), &shown.cast.get_clone(), asking));
    let comment = move || {
        if asking.has_failed() {
            t!("search-failed")
        } else {
            comment(&study.get_clone(), &shown.cast.get_clone())
        }
    };
    let parts = View::from(vec![
        header(app, || t!("review"), progress(study, asking)),
        cards(shown, |_| View::new()),
        board::picture(shown.on_board(0)),
    ]);
    let chart = chart(study, move || place.get_clone());
    let (turns, bar) = (turning_points(study, shown.cast), bar(app, study, shown));
    view! {
        div(class="screen review") {
            (parts)
            div(class="below") {
                (chart)
                div(class="say raised") {
                    div(class="status", "role"="status", tabindex="0") { p(class="long") { b { (place.get_clone()) } " " (comment) } }
                }
                (turns) (bar)
            }
        }
    }
}

fn bar(app: App, study: Signal<Study>, Shown { game, cast, .. }: Shown) -> View {
    let practise = move || {
        let record = Record { game: game.get_clone(), names: cast.get_clone().names };
        app.send(Event::Practise(Box::new(record), app.room.with(Room::matchup)));
        app.go_to_game();
    };
    let go_by = move |steps| move || study.update(|study| study.go_by(steps));
    let buttons = View::from(vec![
        Button::new("previous", || t!("previous")).icon(Icon::BACK).repeats().does(go_by(-1)),
        Button::new("next", || t!("next")).icon(Icon::FORWARD).repeats().does(go_by(1)),
        Button::new("turning-point", || t!("turning-point"))
            .icon(Icon::FLAG)
            .enabled(move || study.with(|study| !study.review().turning_points().is_empty()))
            .does(move || study.update(Study::go_to_turning_point)),
        Button::new("play-from-here", || t!("play-from-here"))
            .icon(Icon::PLAY)
            .enabled(move || !game.with(Game::is_over))
            .does(practise),
    ]);
    view! { div(class="bar") { (buttons) } }
}

fn notes(study: &Study) -> Notes {
    let advised = study
        .review()
        .verdict(study.step())
        .and_then(|(_, verdict)| verdict.better)
        .map(|advice| advice.line);
    let played =
        study.review().game().moves().get(study.step()).map(|drawn| (drawn.line(), advised.is_some()));
    Notes { played, advised, margins: study.margins().to_vec(), ..Notes::default() }
}

/// Where in the game this is, and who wins from here.
fn place(study: &Study, cast: &Cast, asking: Asking) -> String {
    let outlook = match study.outlook() {
        Outlook::Over => return words::turn(study.review().game(), cast),
        Outlook::Ahead(seat, margin) => {
            t!("outlook-ahead", who = cast.who(seat), name = cast.in_sentence(seat), margin = margin)
        }
        Outlook::Tie => t!("outlook-tie"),
        Outlook::Solving if asking.has_failed() => t!("outlook-unsolved"),
        Outlook::Solving => t!("outlook-solving"),
        Outlook::OutOfReach => t!("outlook-unknown"),
    };
    t!("review-place", step = study.step(), all = study.last_step(), outlook = outlook)
}

fn comment(study: &Study, cast: &Cast) -> String {
    let review = study.review();
    let Some(drawn) = review.game().moves().get(study.step()) else {
        return t!("review-summary", count = review.turning_points().len(), judged = review.judged());
    };
    let seat = drawn.seat();
    let next = t!(
        "review-next",
        who = cast.who(seat),
        name = cast.in_sentence(seat),
        line = drawn.line().to_string()
    );
    let Some((_, verdict)) = review.verdict(study.step()) else { return next };
    let better = verdict.better.map(|advice| {
        t!("review-better", line = advice.line.to_string(), reason = words::advice(&advice, seat, cast))
    });
    [next, words::verdict(&verdict)].into_iter().chain(better).collect::<Vec<_>>().join(" ")
}

fn step_by_keys(study: Signal<Study>) {
    let listener = EventListener::new(&document(), "keydown", move |event| {
        // The slider handles its own keys, and Alt with an arrow is the browser's Back or Forward.
        let Some(key) =
            event.dyn_ref::<KeyboardEvent>().filter(|key| input_of(event).is_none() && !key.alt_key())
        else {
            return;
        };
        let steps = match key.key().as_str() {
            "ArrowLeft" => -1,
            "ArrowRight" => 1,
            "Home" => isize::MIN,
            "End" => isize::MAX,
            _ => return,
        };
        study.update(|study| study.go_by(steps));
    });
    on_cleanup(move || drop(listener));
}

fn progress(study: Signal<Study>, asking: Asking) -> View {
    let judged = create_selector(move || study.with(|study| study.review().judged()));
    let is_busy = create_selector(move || study.with(|study| study.review().request().is_some()));
    let all = study.with(Study::last_step);
    let count = move || {
        view! {
            span(class="badge", "data-judged"=judged.get().to_string(), "data-busy"=is_busy.get().then_some("")) {
                (t!("review-progress", judged = judged.get(), all = all))
            }
        }
    };
    view! { (if asking.has_failed() { retry_button(asking) } else { count() }) }
}

/// Each line that threw away a win or a tie, as a button that goes there.
fn turning_points(study: Signal<Study>, cast: ReadSignal<Cast>) -> View {
    let points = create_selector(move || study.with(|study| Review::turning_points(study.review())));
    let button = move |index: usize| {
        let label = move || {
            let Some((drawn, verdict)) = study.with(|study| study.review().verdict(index)) else {
                return String::new();
            };
            let name = cast.get_clone().in_sentence(drawn.seat());
            format!("{}. {name}, {} · {}", index + 1, drawn.line(), words::verdict(&verdict))
        };
        Button::new("go-to-line", label)
            .class("row")
            .icon(Icon::FLAG)
            .pressed(move || study.with(Study::step) == index)
            .does(move || study.update(|study| study.go_to(index)))
    };
    view! { div(class="turning-points") { Keyed(list=points, view=button, key=|&index| index) } }
}
