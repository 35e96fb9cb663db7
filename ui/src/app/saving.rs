//! Keeps one write in flight. Changes that come meanwhile, or that could not be written, go with the next.

use std::cell::{Cell, RefCell};

use dots_state::library::Library;
use dots_state::play::Event;
use gloo_timers::callback::Timeout;
use gloo_timers::future::TimeoutFuture;
use wasm_bindgen_futures::spawn_local;

use super::App;

const RETRY_MS: u32 = 10_000;

#[derive(Default)]
pub struct Saving {
    is_writing: Cell<bool>,
    unsaved: RefCell<Option<Library>>,
    needs_erasing: Cell<bool>,
    /// The player has been told that saving fails, and is not told again until it has worked.
    is_failing: Cell<bool>,
    /// A failed save may hold a win, with no later line to save it again.
    retry: RefCell<Option<Timeout>>,
}

impl Saving {
    pub fn expect_failure(&self) {
        self.is_failing.set(true);
    }
}

impl App {
    pub(super) fn keep(self, change: Library) {
        self.hold(change);
        self.write_soon();
    }

    pub fn erase(self) {
        self.forget();
        self.inner.saving.needs_erasing.set(true);
        self.write_soon();
    }

    /// Drops all that this window has of the player's.
    pub(super) fn forget(self) {
        self.go_to_game();
        self.inner.saving.unsaved.take();
        self.send(Event::Erase);
    }

    fn hold(self, change: Library) {
        self.inner.saving.unsaved.borrow_mut().get_or_insert_default().merge(change);
    }

    fn write_soon(self) {
        if !self.inner.saving.is_writing.replace(true) {
            spawn_local(self.write());
        }
    }

    async fn write(self) {
        // Not in the task that draws the line: a browser's storage can keep its caller waiting.
        TimeoutFuture::new(0).await;
        let saving = &self.inner.saving;
        loop {
            if saving.needs_erasing.take() {
                match self.host.erase().await {
                    Ok(()) => self.mention(t!("erased")),
                    Err(_) => self.warn(t!("erase-failed")),
                }
            }
            let Some(change) = saving.unsaved.take() else { break };
            let has_failed = self.host.keep(change.clone()).await.is_err();
            saving.retry.replace(has_failed.then(|| Timeout::new(RETRY_MS, move || self.write_soon())));
            match (saving.is_failing.replace(has_failed), has_failed) {
                (false, true) => self.warn(t!("save-failed")),
                (true, false) => self.mention(t!("saving-again")),
                _ => {}
            }
            if has_failed && !saving.needs_erasing.get() {
                self.hold(change);
                break;
            }
        }
        saving.is_writing.set(false);
    }
}
