//! Keeps one write in flight, so that saves land in order and the latest always lands.

use std::cell::{Cell, RefCell};

use dots_engine::session::{Event, Session};
use gloo_timers::callback::Timeout;
use gloo_timers::future::TimeoutFuture;
use wasm_bindgen_futures::spawn_local;

use super::App;

const RETRY_MS: u32 = 10_000;

#[derive(Default)]
pub struct Saving {
    is_writing: Cell<bool>,
    needs_save: Cell<bool>,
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
    pub(super) fn save(self) {
        self.inner.saving.needs_save.set(true);
        if !self.inner.saving.is_writing.replace(true) {
            spawn_local(self.write());
        }
    }

    pub fn erase(self) {
        self.inner.saving.needs_erasing.set(true);
        self.send(Event::Erase);
        self.save();
    }

    async fn write(self) {
        // Not in the task that draws the line: a browser's storage can keep its caller waiting.
        TimeoutFuture::new(0).await;
        let saving = &self.inner.saving;
        while saving.needs_save.take() {
            if saving.needs_erasing.take() {
                match self.host.erase().await {
                    Ok(()) => self.mention(t!("erased")),
                    Err(_) => self.warn(t!("erase-failed")),
                }
                continue;
            }
            let has_failed = self.host.save(self.session.with_untracked(Session::saved)).await.is_err();
            saving.retry.replace(has_failed.then(|| Timeout::new(RETRY_MS, move || self.save())));
            match (saving.is_failing.replace(has_failed), has_failed) {
                (false, true) => self.warn(t!("save-failed")),
                (true, false) => self.mention(t!("saving-again")),
                _ => {}
            }
        }
        saving.is_writing.set(false);
    }
}
