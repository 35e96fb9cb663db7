//! Undo, hints and chains, each of which costs a game its win.

use dots_state::library::Prefs;
use dots_state::play::{Aid, Event, Favour, Price};
use gloo_events::EventListener;
use sycamore::prelude::*;
use sycamore::web::queue_microtask;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use crate::app::{App, Asking};

#[derive(Clone, Copy)]
pub struct Help {
    app: App,
    pub aid: Signal<Aid>,
    pub asking: Asking,
    /// For the hint that is given.
    pub reason: Signal<String>,
    /// What was asked for, while the player is told what it costs.
    pub unconfirmed: Signal<Option<Favour>>,
}

impl Help {
    pub fn new(app: App) -> Self {
        let seed = app.select(|session| session.round().seed());
        let stand =
            app.select(|session| (session.round().seed(), session.game().clone(), session.round().is_over()));
        let aid = create_signal(app.session.with_untracked(|session| Aid::new(session.round())));
        create_effect(on(stand, move || {
            aid.update(|aid| app.session.with_untracked(|session| aid.follow(session.round())))
        }));
        let unconfirmed = create_signal(None);
        // The computer waits for the answer: it could otherwise end the game that was to be undone.
        let is_asking = create_selector(move || unconfirmed.get().is_some());
        create_effect(move || {
            if is_asking.get() {
                queue_microtask(move || app.send(Event::Hold(true)));
                on_cleanup(move || queue_microtask(move || app.send(Event::Hold(false))));
            }
        });
        // The question lapses once the player plays on.
        let own_lines = app.select(|session| {
            let seating = session.matchup().seating;
            session.game().moves().iter().filter(|drawn| !seating.is_computer(drawn.seat())).count()
        });
        create_effect(on((seed, own_lines), move || unconfirmed.set(None)));
        let help =
            Self { app, aid, asking: Asking::new(), reason: create_signal(String::new()), unconfirmed };
        help.undo_by_keys();
        help
    }

    pub fn ask_for(self, favour: Favour) {
        match (self.app.session.with(|session| self.aid.with(|aid| aid.price(favour, session))), favour) {
            (Price::Nothing, _) => self.grant(favour),
            (Price::Warning, _) => self.unconfirmed.set(Some(favour)),

            (Price::Unavailable, Favour::Chains) => self.app.mention(t!("no-chains")),
            (Price::Unavailable, Favour::Undo | Favour::Hint) => {}
        }
    }

    pub fn confirm(self) {
        self.app.send(Event::Prefer(Prefs::KNOWS_COST.to(true)));
        self.unconfirmed.take().into_iter().for_each(|favour| self.ask_for(favour));
    }

    fn grant(self, favour: Favour) {
        if favour == Favour::Hint {
            self.asking.retry();
            self.app.wants_later.set(true);
        }
        self.aid.update(|aid| aid.grant(favour)).into_iter().for_each(|event| self.app.send(event));
    }

    fn undo_by_keys(self) {
        let listener = EventListener::new(&document(), "keydown", move |event| {
            let is_undo = |key: &KeyboardEvent| {
                (key.ctrl_key() || key.meta_key()) && !key.shift_key() && key.key().eq_ignore_ascii_case("z")
            };
            if event.dyn_ref().is_some_and(is_undo) && self.app.stack.with(|stack| stack.sheet().is_none()) {
                self.ask_for(Favour::Undo);
            }
        });
        on_cleanup(move || drop(listener));
    }
}
