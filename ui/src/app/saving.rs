//! Keeps one write in flight. Changes that come meanwhile, or that could not be written, go with the next.

use std::cell::{Cell, RefCell};

use dots_state::library::{Library, Prefs};
use dots_state::play::Event;
use dots_state::storage::{Save, Trouble};
use gloo_timers::callback::Timeout;
use gloo_timers::future::TimeoutFuture;
use wasm_bindgen_futures::spawn_local;

use super::{App, Stack};
use crate::i18n;

const RETRY_MS: u32 = 10_000;
/// With this many results, a player has something to lose.
const RESULTS_TO_LOSE: usize = 3;

#[derive(Default)]
pub struct Saving {
    /// Taken out while it writes.
    save: Cell<Save>,
    is_writing: Cell<bool>,
    unsaved: RefCell<Option<Library>>,
    /// Tabs share no lock, so one that wrote at the same instant may have overwritten this.
    last_change: RefCell<Option<Library>>,
    needs_erasing: Cell<bool>,
    /// The player has been told why saving fails, and is not told again until it has worked.
    has_told: Cell<bool>,
    has_asked_to_protect: Cell<bool>,
    /// A failed save may hold a win, with no later line to save it again.
    retry: RefCell<Option<Timeout>>,
}

impl App {
    pub(super) fn open_storage(self, trouble: Option<Trouble>) {
        match trouble {
            Some(Trouble::Newer | Trouble::Blocked) => self.inner.saving.has_told.set(true),
            // To write the mended save at once has the player told only once.
            Some(_) => self.keep(Library::default()),
            // An earlier release left it so. The first line is not to pay for that.
            None if self.session.with(|session| Save::is_full(session.library())) => {
                self.keep(Library::default())
            }
            None => {}
        }
        trouble.into_iter().for_each(|trouble| self.warn(i18n::trouble(trouble)));
        if trouble != Some(Trouble::Newer) {
            self.open_archive();
        }
    }

    pub(super) fn warn_once_of_blocked_storage(self) {
        if !self.inner.saving.has_told.replace(true) {
            self.warn(i18n::trouble(Trouble::Unreadable));
        }
    }

    pub(super) fn keep(self, change: Library) {
        self.hold(change);
        self.write_soon();
    }

    pub fn erase(self) {
        self.forget();
        self.inner.saving.needs_erasing.set(true);
        self.write_soon();
    }

    /// Takes in what another tab has done.
    pub(super) fn hear(self, event: Event) {
        let Event::Merge(stored) = event else { return self.forget() };
        if let Some(change) = self.inner.saving.last_change.take() {
            let mut both = (*stored).clone();
            both.merge(change.clone());
            if both != *stored {
                self.keep(change);
            }
        }
        self.send(Event::Merge(stored));
        self.refresh_archive();
    }

    /// Drops all that this window has of the player's.
    fn forget(self) {
        self.erasures.set(self.erasures.get_untracked() + 1);
        self.stack.set(Stack::default());
        self.inner.saving.unsaved.take();
        self.inner.saving.last_change.take();
        self.is_unsaved.set(false);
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
        let (saving, store) = (&self.inner.saving, self.host.store());
        let mut save = saving.save.take();
        loop {
            if saving.needs_erasing.take() {
                match store.erase().await {
                    Ok(()) => self.mention(t!("erased")),
                    Err(_) => self.warn(t!("erase-failed")),
                }
            }
            let Some(change) = saving.unsaved.take() else { break };
            let erasures = self.erasures.get();
            let kept = save.keep(change.clone(), store).await;
            if erasures != self.erasures.get() {
                // This write may have come after another tab's erasure.
                saving.needs_erasing.set(true);
                continue;
            }
            self.report(kept.is_ok());
            let Ok(has_new_pages) = kept else {
                self.hold(change);
                break;
            };
            if has_new_pages {
                self.refresh_archive();
            }
            if change.result_count() > 0 {
                self.protect();
            }
            saving.last_change.replace(Some(change));
        }
        saving.save.set(save);
        saving.is_writing.set(false);
    }

    fn report(self, has_saved: bool) {
        let saving = &self.inner.saving;
        saving.retry.replace((!has_saved).then(|| Timeout::new(RETRY_MS, move || self.write_soon())));
        if self.is_unsaved.get() != has_saved {
            return;
        }
        self.is_unsaved.set(!has_saved);
        match (has_saved, saving.has_told.replace(!has_saved)) {
            (true, _) => self.mention(t!("saving-again")),
            (false, false) => self.warn(t!("save-failed")),
            (false, true) => {}
        }
    }

    /// Not before there is something to lose, since a browser may put the question to the player.
    fn protect(self) {
        let has_enough = self.session.with(|session| session.library().result_count() >= RESULTS_TO_LOSE);
        if has_enough && !self.inner.saving.has_asked_to_protect.replace(true) {
            spawn_local(async move {
                if !self.host.protect_store().await && !self.pref(&Prefs::KNOWS_RISK) {
                    self.is_at_risk.set(true);
                }
            });
        }
    }
}
