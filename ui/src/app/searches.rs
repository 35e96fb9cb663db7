//! Searches as values: one runs for as long as its handle is kept.

use std::cell::Cell;
use std::rc::Rc;

use dots_engine::protocol::{Answer, Request};
use gloo_timers::future::TimeoutFuture;
use sycamore::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::App;
use crate::host::Host;

/// The least time between two of the computer's lines, thinking included.
const LINE_MS: u32 = 350;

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

impl App {
    /// Starts a search. One that fails is answered with [`Answer::Unknown`].
    pub fn search(self, request: &Request, pace: Pace, then: impl FnOnce(Answer) + 'static) -> Search {
        LAST_NUMBER.set(LAST_NUMBER.get() + 1);
        let search =
            Search { host: self.host, number: LAST_NUMBER.get(), is_awaited: Rc::new(Cell::new(true)) };
        let (answer, is_awaited) = (self.host.think(search.number, request), Rc::clone(&search.is_awaited));
        let pause = (pace == Pace::Followable && self.allows_motion()).then(|| TimeoutFuture::new(LINE_MS));
        spawn_local(async move {
            let answer = answer.await.unwrap_or(Answer::Unknown);
            if let Some(pause) = pause {
                pause.await;
            }
            if is_awaited.take() {
                then(answer);
            }
        });
        search
    }

    /// Searches for whatever `question` currently asks, while the current view lasts and is in sight.
    pub fn keep_asking(
        self,
        question: impl Fn() -> Option<(Request, Pace)> + 'static,
        then: impl Fn(&Request, Answer) + Copy + 'static,
    ) {
        let question = create_selector(move || question().filter(|_| !self.is_hidden.get()));
        create_effect(move || {
            if let Some((request, pace)) = question.get_clone() {
                let search = self.search(&request.clone(), pace, move |answer| then(&request, answer));
                on_cleanup(move || drop(search));
            }
        });
    }
}
