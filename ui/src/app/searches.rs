//! Searches as values: one runs for as long as its handle is kept.

use std::cell::Cell;
use std::rc::Rc;

use dots_engine::questions::Query;
use gloo_timers::future::TimeoutFuture;
use sycamore::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::App;
use crate::host::{Host, Refused};

/// The least time between two of the computer's lines, thinking included.
const LINE_MS: u32 = 350;
/// Longer, since lines that are shown are there to be understood.
const SHOWN_LINE_MS: u32 = 600;

thread_local!(static LAST_NUMBER: Cell<u32> = const { Cell::new(0) });

#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    AtOnce,
    /// Slow enough for the eye to follow a chain, unless motion is reduced.
    Followable,
}

/// Dropping it cancels the search, and its answer never arrives.
pub struct Search {
    host: &'static dyn Host,
    number: u32,
    is_awaited: Rc<Cell<bool>>,
}

impl Drop for Search {
    fn drop(&mut self) {
        if self.is_awaited.take() {
            self.host.cancel(self.number);
        }
    }
}

/// The searches of one view. After one has failed, they wait for a retry.
#[derive(Clone, Copy)]
pub struct Asking {
    has_failed: Signal<bool>,
}

impl Asking {
    pub fn new() -> Self {
        Self { has_failed: create_signal(false) }
    }

    /// Searches for whatever `question` currently asks, while the current view lasts and is in sight.
    pub fn keep<T: Clone + 'static>(
        self,
        app: App,
        question: impl Fn() -> Option<(Query<T>, Pace)> + 'static,
        then: impl Fn(T) + Copy + 'static,
    ) {
        let has_failed = self.has_failed;
        let question = create_selector(question);
        create_effect(on(question, move || has_failed.set(false)));
        let wanted = create_selector(move || {
            question.get_clone().filter(|_| !app.is_hidden.get() && !has_failed.get())
        });
        create_effect(move || {
            if let Some((query, pace)) = wanted.get_clone() {
                let search = app.search(query, pace, move |answer| {
                    answer.map_or_else(|Refused| has_failed.set(true), then)
                });
                on_cleanup(move || drop(search));
            }
        });
    }

    pub fn has_failed(self) -> bool {
        self.has_failed.get()
    }

    pub fn retry(self) {
        self.has_failed.set(false);
    }
}

impl App {
    /// How long a line stays on show before the next, when the board plays by itself.
    pub fn pause_ms(self) -> u32 {
        if self.allows_motion() { SHOWN_LINE_MS } else { SHOWN_LINE_MS / 4 }
    }

    /// Likewise, for lines that an opponent has drawn.
    pub fn line_ms(self) -> u32 {
        if self.allows_motion() { LINE_MS } else { 0 }
    }

    /// Starts a search. One that fails is refused, which says nothing about the position.
    pub(super) fn search<T: 'static>(
        self,
        query: Query<T>,
        pace: Pace,
        then: impl FnOnce(Result<T, Refused>) + 'static,
    ) -> Search {
        LAST_NUMBER.set(LAST_NUMBER.get() + 1);
        let search =
            Search { host: self.host, number: LAST_NUMBER.get(), is_awaited: Rc::new(Cell::new(true)) };
        let (answer, is_awaited) =
            (self.host.think(search.number, query.question()), Rc::clone(&search.is_awaited));
        let pause = (pace == Pace::Followable && self.allows_motion()).then(|| TimeoutFuture::new(LINE_MS));
        spawn_local(async move {
            let answer = answer.await;
            if let Some(pause) = pause {
                pause.await;
            }
            if is_awaited.take() {
                if answer.is_err()
                    && self.host.is_too_old_to_search()
                    && !self.inner.has_told_too_old.replace(true)
                {
                    self.warn(t!("search-too-old"));
                }
                then(answer.and_then(|json| query.read(json).map_err(|_| Refused)));
            }
        });
        search
    }
}
