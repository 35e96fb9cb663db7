//! The guided game: a hand shows each line, so it needs no reading.

use dots_engine::Move;
use dots_state::play::Event;
use dots_state::practice::{Cue, FirstGame};
use gloo_timers::callback::Timeout;
use sycamore::prelude::*;

use crate::app::{App, Screen};
use crate::board::{self, Notes};
use crate::i18n::{self, Participants};
use crate::parts::{Shown, cards, header, status};
use crate::widgets::controls::Button;
use crate::widgets::icons::Icon;
use crate::widgets::tap_guard::{self, Extent};

/// Slower than in a game: the learner is to see that they take turns.
const REPLY_MS: u32 = 900;

pub fn screen(app: App, aside: View) -> View {
    let resumed = app.step_at(&Screen::FirstGame.into()).and_then(FirstGame::resumed);
    let first = create_signal(resumed.unwrap_or_default());
    let game = create_selector(move || first.with(|first| first.game().clone()));
    app.keep_step(Screen::FirstGame.into(), move || game.get_clone());
    let cue = create_selector(move || first.with(FirstGame::cue));
    let notes = create_selector(move || match cue.get() {
        Cue::Draw(line) | Cue::Close(line) | Cue::Again(line) => {
            Notes { pointed_at: Some(line), ..Notes::default() }
        }
        Cue::Wait | Cue::Done => Notes::default(),
    });
    let shown = Shown { game, participants: *create_signal(Participants::alone(FirstGame::LEARNER)), notes };
    let drew = move |drawn: Option<Move>| {
        let Some(drawn) = drawn else { return };
        app.signal_line(drawn, drawn.seat() == FirstGame::LEARNER, first.with(FirstGame::outcome));
        if let Some(note) = first.with(FirstGame::note) {
            app.send(Event::Note(note));
        }
    };
    create_effect(on(game, move || {
        if cue.get_untracked() == Cue::Wait {
            let timer = Timeout::new(REPLY_MS, move || drew(first.update(FirstGame::reply)));
            on_cleanup(move || drop(timer));
        }
    }));
    let takes_lines = create_selector(move || notes.with(|notes| notes.pointed_at.is_some()));
    let sentence = move || match cue.get() {
        Cue::Draw(_) if game.with(|game| game.moves().is_empty()) => t!("cue-first"),
        Cue::Draw(_) => t!("cue-draw"),
        Cue::Close(_) => t!("cue-close"),
        Cue::Again(_) => t!("cue-again"),
        Cue::Wait => t!("cue-wait"),
        Cue::Done => t!("cue-done", result = i18n::turn(&game.get_clone(), &shown.participants.get_clone())),
    };
    let is_done = create_selector(move || cue.get() == Cue::Done);
    tap_guard::after_changes(Extent::Controls, move || is_done.get());
    let parts = View::from(vec![
        header(app, || t!("first-game"), View::new()),
        cards(shown),
        board::playable(shown.on_board(app, 0), takes_lines, move |line| {
            drew(first.update(|first| first.draw(line)))
        }),
    ]);
    let status = status(app, shown, sentence);
    view! {
        div(class="screen first-game", "data-mood"=is_done.get().then_some("win")) {
            (parts)
            div(class="below") { div(class="say") { (status) (is_done.get().then(|| onward(app))) } (aside) }
        }
    }
}

fn onward(app: App) -> View {
    let play = Button::new("play-for-real", || t!("play-for-real")).class("primary").icon(Icon::PLAY).does(
        move || {
            let level = app.suggestion();
            app.play(app.session.with(|session| session.even_match(level)));
        },
    );
    view! { div(class="actions") { (play) } }
}
