//! The session history, with one entry for each level of the app's stack, so that the browser's Back pops it.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_events::EventListener;
use sycamore::web::window;
use wasm_bindgen::JsValue;

#[derive(Default)]
pub struct History {
    /// The depth of the current entry, which is its state.
    depth: Cell<usize>,
    /// The address for each depth from 0, where the page has one.
    wanted: RefCell<Vec<Option<String>>>,
    /// It is on its way to an earlier entry, and can do nothing else until it arrives.
    is_travelling: Cell<bool>,
}

impl History {
    /// The depth at which the player left this entry. One that a link has just made has none.
    pub fn returned_to() -> Option<usize> {
        Some(window().history().ok()?.state().ok()?.as_f64()? as usize)
    }

    /// `moved` is told the new depth whenever the player goes back or forward. A link that differs from the
    /// page's address only after the `#` loads nothing, so it is told that too.
    pub fn connect(moved: impl Fn(usize, Option<String>) + 'static) -> Rc<Self> {
        let history = Rc::new(Self { depth: Cell::new(Self::returned_to().unwrap_or(0)), ..Self::default() });
        let this = Rc::clone(&history);
        let arrive = move |_: &_| {
            this.depth.set(Self::returned_to().unwrap_or(0));
            if !this.is_travelling.take() {
                moved(
                    this.depth.get(),
                    window().location().href().ok().filter(|_| Self::returned_to().is_none()),
                );
            }
            this.catch_up();
        };
        EventListener::new(&window(), "popstate", arrive).forget();
        history
    }

    pub fn show(&self, addresses: Vec<Option<String>>) {
        self.wanted.replace(addresses);
        self.catch_up();
    }

    fn catch_up(&self) {
        // A sandboxed page may not touch its history, and plays as well without.
        let _ = self.try_to_catch_up();
    }

    fn try_to_catch_up(&self) -> Result<(), JsValue> {
        let history = window().history()?;
        let addresses = self.wanted.borrow();
        let wanted = addresses.len().saturating_sub(1);
        let address = |depth: usize| addresses.get(depth)?.as_deref();
        if self.is_travelling.get() {
            return Ok(());
        }
        if let Some(steps @ 1..) = self.depth.get().checked_sub(wanted) {
            history.go_with_delta(-(steps as i32))?;
            self.is_travelling.set(true);
            return Ok(());
        }
        history.replace_state_with_url(&self.depth.get().into(), "", address(self.depth.get()))?;
        for depth in self.depth.get() + 1..=wanted {
            history.push_state_with_url(&depth.into(), "", address(depth))?;
            self.depth.set(depth);
        }
        Ok(())
    }
}
