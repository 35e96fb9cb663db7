//! A game, line by line, with what each line cost.

use std::collections::BTreeMap;

use dots_engine::coach::Review;
use dots_engine::protocol::{Answer, Request};
use dots_engine::session::{Event, Session};
use dots_engine::{Game, Line, Record, Seat};
use gloo_events::EventListener;
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::{cards::cards, chart::chart, header};
use crate::app::{App, Pace, Screen};
use crate::board::{self, BoardProps, Notes};
use crate::controls::{Button, focus, input_of};
use crate::icons::Icon;
use crate::words::{self, Cast};

/// At each step the board shows that many moves, and the text is about the next.
#[derive(Clone, Copy)]
struct State {
    review: Signal<Review>,
    step: Signal<usize>,
    last: usize,
    /// The value of every undrawn line, for the steps that have been looked at.
    margins: Signal<BTreeMap<usize, Vec<(Line, i32)>>>,
    cast: ReadSignal<Cast>,
}

pub fn screen(app: App, Record { game, names }: Record, cast: Cast) -> View {
    let (last, cast) = (game.moves().len(), *create_signal(cast));
    let state = State {
        review: create_signal(Review::new(game)),
        step: create_signal(last),
        last,
        margins: create_signal(BTreeMap::new()),
        cast,
    };
    let game = create_selector(move || state.review.with(|review| review.game().after(state.step.get())));
    let props = BoardProps { game, cast, notes: create_selector(move || state.notes()) };
    keep_solving(app, state, game);
    step_by_keys(app, state);

    let practise = move || {
        let record = Record { game: game.get_clone(), names: names.clone() };
        app.send(Event::Practise(record, app.session.with(Session::settings)));
        app.show(Screen::Game);
    };
    let (header, cards, board) =
        (header(app, || t!("review"), progress(state)), cards(props), board::picture(props));
    let (chart, turns) = (chart(*state.review, state.step, move || state.place()), turning_points(state));
    let can_go_on = move || !game.with(Game::is_over);
    let buttons = View::from(vec![
        Button::new("previous", || t!("previous")).icon(Icon::BACK).does(move || state.go(-1)),
        Button::new("next", || t!("next")).icon(Icon::FORWARD).does(move || state.go(1)),
        Button::new("turning-point", || t!("turning-point"))
            .icon(Icon::FLAG)
            .enabled(move || !state.review.with(Review::turning_points).is_empty())
            .does(move || state.go_to_turning_point()),
        Button::new("play-from-here", || t!("play-from-here"))
            .icon(Icon::PLAY)
            .enabled(can_go_on)
            .does(practise),
    ]);
    view! {
        div(class="screen review") {
            (header) (cards) (board)
            div(class="below") {
                (chart)
                div(class="status", "role"="status", tabindex="0") { p(class="long") { b { (state.place()) } " " (state.comment()) } }
                (turns)
                div(class="bar") { (buttons) }
            }
        }
    }
}

impl State {
    fn go(self, by: isize) {
        self.step.set(self.step.get().saturating_add_signed(by).min(self.last));
    }

    /// Backward through the turning points, so that the first press finds the one that decided the game.
    fn go_to_turning_point(self) {
        let points = self.review.with(Review::turning_points);
        let earlier = points.iter().rfind(|&&point| point < self.step.get());
        earlier.or(points.last()).into_iter().for_each(|&point| self.step.set(point));
    }

    fn notes(self) -> Notes {
        let step = self.step.get();
        let advised = self.review.with(|review| Some(review.verdict(step)?.1.better?.line));
        let played =
            self.review.with(|review| Some((review.game().moves().get(step)?.line(), advised.is_some())));
        let margins = self.margins.with(|margins| margins.get(&step).cloned().unwrap_or_default());
        Notes { played, advised, margins, shows_chains: false }
    }

    /// Where in the game this is, and who wins from here.
    fn place(self) -> String {
        let (step, name) =
            (self.step.get(), |seat| self.cast.with(|cast| (cast.who(seat), cast.in_sentence(seat))));
        let ahead = |(who, name): (&'static str, String), margin: i32| {
            t!("outlook-ahead", who = who, name = name, margin = margin)
        };
        let (is_solving, margin) =
            self.review.with(|review| (review.request().is_some(), review.margin(step)));
        let outlook = match margin {
            _ if self.review.with(|review| step == self.last && review.game().is_over()) => {
                return self.review.with(|review| self.cast.with(|cast| words::turn(review.game(), cast)));
            }
            None if is_solving => t!("outlook-solving"),
            None => t!("outlook-unknown"),
            Some(0) => t!("outlook-tie"),
            Some(margin @ 1..) => ahead(name(Seat::A), margin),
            Some(margin) => ahead(name(Seat::B), -margin),
        };
        t!("review-place", step = step, all = self.last, outlook = outlook)
    }

    fn comment(self) -> String {
        let step = self.step.get();
        let Some(drawn) = self.review.with(|review| review.game().moves().get(step).copied()) else {
            return t!(
                "review-summary",
                count = self.review.with(Review::turning_points).len(),
                judged = self.review.with(Review::judged)
            );
        };
        let next = t!("review-next", letter = drawn.seat().letter(), line = drawn.line().to_string());
        let Some((_, verdict)) = self.review.with(|review| review.verdict(step)) else { return next };
        let better = verdict.better.map(|advice| {
            t!("review-better", line = advice.line.to_string(), reason = words::advice(&advice, drawn.seat()))
        });
        [next, words::verdict(&verdict)].into_iter().chain(better).collect::<Vec<_>>().join(" ")
    }
}

/// Judges the lines from the end backward, but first values the step on show, once that is in reach.
fn keep_solving(app: App, State { review, step, margins, last, .. }: State, game: ReadSignal<Game>) {
    let question = move || {
        let is_in_reach = step.get() == last || review.with(|review| review.margin(step.get()).is_some());
        let is_wanted = is_in_reach
            && !game.with(Game::is_over)
            && !margins.with(|margins| margins.contains_key(&step.get()));
        let request = if is_wanted {
            Some(Request::Values { game: game.get_clone() })
        } else {
            review.with(Review::request)
        };
        request.map(|request| (request, Pace::AtOnce))
    };
    app.keep_asking(question, move |request, answer| match (request, answer) {
        (Request::Values { game }, answer) => {
            let values = if let Answer::Values(values) = answer { values } else { Vec::new() };
            margins.update(|margins| margins.insert(game.moves().len(), values));
        }
        (_, answer) => review.update(|review| review.learn(answer)),
    });
}

fn step_by_keys(app: App, state: State) {
    let listener = EventListener::new(&document(), "keydown", move |event| {
        // The slider handles its own keys.
        let Some(key) = event.dyn_ref::<KeyboardEvent>().filter(|_| input_of(event).is_none()) else {
            return;
        };
        match key.key().as_str() {
            "ArrowLeft" => state.go(-1),
            "ArrowRight" => state.go(1),
            "Home" => state.step.set(0),
            "End" => state.step.set(state.last),
            "Escape" => app.show(Screen::Game),
            _ => {}
        }
    });
    on_cleanup(move || drop(listener));
}

fn progress(State { review, last, .. }: State) -> View {
    let judged = create_selector(move || review.with(Review::judged));
    view! {
        span(class="aside", "data-judged"=judged.get().to_string(), "data-busy"=review.with(Review::request).map(|_| "")) {
            (t!("review-progress", judged = judged.get(), all = last))
        }
    }
}

/// Each line that threw away a win or a tie, as a button that goes there.
fn turning_points(State { review, step, .. }: State) -> View {
    let points = create_selector(move || review.with(Review::turning_points));
    let button = move |index: usize| {
        let label = move || {
            let Some((drawn, verdict)) = review.with(|review| review.verdict(index)) else {
                return String::new();
            };
            format!("{}. {} {} · {}", index + 1, drawn.seat(), drawn.line(), words::verdict(&verdict))
        };
        let go = move || {
            step.set(index);
            focus(".status");
        };
        Button::new("go-to-line", label)
            .class("row")
            .icon(Icon::FLAG)
            .pressed(move || step.get() == index)
            .does(go)
    };
    view! { div(class="turning-points") { Keyed(list=points, view=button, key=|&index| index) } }
}
