//! The game in play.

use dots_engine::Game;
use dots_engine::coach::{self, Advice};
use dots_engine::protocol::Request;
use dots_engine::session::{Arena, Event, Standing};
use gloo_events::EventListener;
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::{cards::cards, status::status};
use crate::app::{App, Pace, Screen, Sheet};
use crate::board::{self, BoardProps, Notes};
use crate::controls::{Button, focus};
use crate::icons::Icon;
use crate::words::{self, Cast};

#[derive(Clone, Copy, PartialEq)]
enum Hint {
    Off,
    Asked,
    Given(Advice),
}

/// The help that is on show. A hint lasts for one line, and the chains for one game.
#[derive(Clone, Copy)]
struct Help {
    hint: Signal<Hint>,
    shows_chains: Signal<bool>,
}

pub fn screen(app: App) -> View {
    let game = app.select(|session| session.game().clone());
    let help = help(app, game);
    let notes = create_selector(move || Notes {
        advised: if let Hint::Given(advice) = help.hint.get() { Some(advice.line) } else { None },
        shows_chains: help.shows_chains.get(),
        ..Notes::default()
    });
    let props = BoardProps { game, cast: app.select(|session| Cast::of(session.play(), session)), notes };
    undo_by_keys(app);

    let (top, cards) = (top(app), cards(props));
    let board = board::playable(props, app.select(|session| session.play().is_persons_turn()), move |line| {
        app.send(Event::Draw(line))
    });
    let status = status(props, move || match help.hint.get() {
        Hint::Off => words::turn(&game.get_clone(), &props.cast.get_clone()),
        Hint::Asked => t!("looking"),
        Hint::Given(advice) => words::advice(&advice, game.with(Game::to_move)),
    });
    let (offer, figures, bar) = (offer(app), figures(app), bar(app, help));
    view! {
        div(class="screen game") {
            (top) (cards) (board)
            div(class="below") {
                div(class="say") { (status) (offer) }
                (figures) (bar)
            }
        }
    }
}

fn help(app: App, game: ReadSignal<Game>) -> Help {
    let Help { hint, shows_chains } =
        Help { hint: create_signal(Hint::Off), shows_chains: create_signal(false) };
    let id = app.select(|session| session.play().id);
    create_effect(on((game, id), move || hint.set(Hint::Off)));
    create_effect(on(id, move || shows_chains.set(false)));
    app.keep_asking(
        move || {
            (hint.get() == Hint::Asked)
                .then(|| (Request::Hint { game: game.get_clone_untracked() }, Pace::AtOnce))
        },
        move |_, answer| hint.set(answer.advice(&game.get_clone_untracked()).map_or(Hint::Off, Hint::Given)),
    );
    Help { hint, shows_chains }
}

fn undo_by_keys(app: App) {
    let listener = EventListener::new(&document(), "keydown", move |event| {
        let is_undo = |key: &KeyboardEvent| {
            (key.ctrl_key() || key.meta_key()) && !key.shift_key() && key.key().eq_ignore_ascii_case("z")
        };
        if event.dyn_ref().is_some_and(is_undo) && app.sheet.with(Option::is_none) {
            app.send(Event::Undo);
        }
    });
    on_cleanup(move || drop(listener));
}

fn top(app: App) -> View {
    let settings = app.select(|session| session.play().settings);
    let chip = Button::new("settings", move || words::setup(&settings.get())).class("chip").icon(Icon::DOWN);
    let chip = chip.does(move || app.open(Sheet::Settings));
    let learn = Button::new("learn", || t!("learn"))
        .class("quiet")
        .icon(Icon::LEARN)
        .does(move || app.open(Sheet::Learn));
    view! { div(class="top") { h1(class="brand", tabindex="-1") { (t!("title")) } (chip) (learn) } }
}

/// The one button that stands beside the status when it is wanted.
fn offer(app: App) -> View {
    let state = app.select(|session| (session.game().is_over(), session.can_bring_back()));
    let then_play = move |event: Event| {
        move || {
            app.send(event.clone());
            focus("h1");
        }
    };
    view! {
        (match state.get() {
            (true, _) => Button::new("again", || t!("play-again")).class("primary").does(then_play(Event::Restart)),
            (false, true) => Button::new("bring-back", || t!("bring-back")).class("outlined").does(then_play(Event::BringBack)),
            (false, false) => View::new(),
        })
    }
}

fn figures(app: App) -> View {
    let lines = app.select(|session| {
        t!("lines-left", left = session.game().lines_left(), all = session.game().board().line_count())
    });
    let tally = app.select(|session| words::tally(session.tally(), &session.play().settings));
    let wins = app.select(|session| {
        let settings = session.play().settings;
        match session.play().standing {
            Standing::Practice => Some(t!("practice")),
            _ => settings
                .challenger()
                .map(|_| t!("wins-here", wins = session.progress().wins_in(Arena::from(settings)))),
        }
    });
    view! {
        p(class="figures") {
            span("data-figure"="lines") { (lines.get_clone()) }
            span("data-figure"="wins") { (wins.get_clone().unwrap_or_default()) }
            span("data-figure"="tally") { (tally.get_clone()) }
        }
    }
}

fn bar(app: App, help: Help) -> View {
    let (can_undo, is_over) =
        (app.select(|session| session.play().is_under_way()), app.select(|session| session.game().is_over()));
    let undo = Button::new("undo", || t!("undo"))
        .icon(Icon::UNDO)
        .enabled(move || can_undo.get())
        .does(move || app.send(Event::Undo));
    let restart =
        Button::new("restart", || t!("restart")).icon(Icon::RESTART).does(move || app.send(Event::Restart));
    let more = Button::new("menu", || t!("menu")).icon(Icon::MORE).does(move || app.open(Sheet::Menu));
    view! {
        div(class="bar") { (undo) (restart) (if is_over.get() { after_the_game(app) } else { during_the_game(app, help) }) (more) }
    }
}

fn during_the_game(app: App, Help { hint, shows_chains }: Help) -> View {
    let has_turn = app.select(|session| session.play().is_persons_turn());
    let ask = Button::new("hint", || t!("hint")).icon(Icon::HINT).enabled(move || has_turn.get());
    let chains =
        Button::new("chains", || t!("chains")).icon(Icon::CHAINS).pressed(move || shows_chains.get());
    View::from(vec![
        ask.does(move || if_coached(app, || with_help(app, || hint.set(Hint::Asked)))),
        chains.does(move || with_help(app, || shows_chains.set(!shows_chains.get()))),
    ])
}

fn after_the_game(app: App) -> View {
    let review = move || {
        let screen =
            app.session.with(|session| Screen::Review(session.record(), Cast::of(session.play(), session)));
        if_coached(app, || app.show(screen));
    };
    View::from(vec![
        Button::new("review", || t!("review")).icon(Icon::REVIEW).does(review),
        Button::new("copy-result", || t!("copy-result-short"))
            .icon(Icon::COPY)
            .does(move || app.copy_result()),
    ])
}

/// Gives help, which costs the game its win. The first time, it says so.
fn with_help(app: App, give: impl FnOnce()) {
    if app.session.with(|session| session.play().can_add_win()) {
        app.mention(t!("hint-costs-win"));
    }
    app.send(Event::Helped);
    give();
}

fn if_coached(app: App, action: impl FnOnce()) {
    if app.session.with(|session| coach::applies_to(session.game())) {
        action()
    } else {
        app.mention(t!("coach-needs-two"))
    }
}
