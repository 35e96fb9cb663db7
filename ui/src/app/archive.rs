//! Reads the archive behind the first screen: all of its results, and its games as far as a list wants them.

use std::cell::{Cell, RefCell};

use dots_state::library::Library;
use dots_state::play::Event;
use dots_state::storage::{self, Cursor, PageKind, Unread};
use gloo_timers::future::TimeoutFuture;
use wasm_bindgen_futures::spawn_local;

use super::App;
use crate::host::Refused;
use crate::i18n;

/// A start reads this many pages of games, among which a link or a record that is opened again finds its game.
const FIRST_PAGES: usize = 4;

#[derive(Default)]
pub struct Reading {
    is_running: Cell<bool>,
    /// Pages may have come or gone.
    is_stale: Cell<bool>,
    /// Of games.
    wanted_pages: Cell<usize>,
    /// Put away between two runs.
    paused: RefCell<Option<Paused>>,
}

struct Paused {
    cursor: Cursor,
    /// The games that were touched after this are on show, so a new page that has any is read at once.
    depth: Option<u64>,
    erasures: u32,
}

impl App {
    pub(super) fn open_archive(self) {
        self.send(Event::Loaded(Box::default(), Unread { results: true, games: None }));
        self.inner.reading.is_running.set(true);
        spawn_local(async move {
            // The first screen is painted first.
            TimeoutFuture::new(0).await;
            if let Ok((old, trouble)) = storage::migrate(self.host.store()).await
                && self.erasures.get() == 0
            {
                self.send(Event::Merge(Box::new(old)));
                trouble.into_iter().for_each(|trouble| self.warn(i18n::trouble(trouble)));
            }
            self.inner.reading.is_running.set(false);
            self.refresh_archive();
        });
    }

    pub(super) fn refresh_archive(self) {
        self.inner.reading.is_stale.set(true);
        self.read_soon();
    }

    /// After an import, which may have brought far more games than are worth reading.
    pub(super) fn rewind_archive(self) {
        self.inner.reading.paused.borrow_mut().iter_mut().for_each(|paused| paused.depth = Some(u64::MAX));
        self.read_more_games();
        self.refresh_archive();
    }

    pub fn read_more_games(self) {
        self.inner.reading.wanted_pages.update(|pages| pages.max(1));
        self.read_soon();
    }

    fn read_soon(self) {
        if !self.inner.reading.is_running.replace(true) {
            spawn_local(async move {
                if self.read().await.is_err() {
                    // The rest waits for the next start, and the screens go on without it.
                    self.send(Event::Loaded(Box::default(), Unread::default()));
                    self.warn_once_of_blocked_storage();
                }
                self.inner.reading.is_running.set(false);
            });
        }
    }

    async fn read(self) -> Result<(), Refused> {
        let (reading, store) = (&self.inner.reading, self.host.store());
        loop {
            let erasures = self.erasures.get_untracked();
            let paused = reading.paused.take().filter(|paused| paused.erasures == erasures);
            let Paused { mut cursor, mut depth, .. } = paused.unwrap_or_else(|| {
                reading.is_stale.set(true);
                reading.wanted_pages.set(FIRST_PAGES);
                Paused { cursor: Cursor::default(), depth: Some(u64::MAX), erasures }
            });
            if reading.is_stale.take() {
                cursor.refresh(store).await?;
            }
            let unread = cursor.unread();
            let wanted = reading.wanted_pages.take();
            if unread.games.is_some() {
                reading.wanted_pages.set(wanted.saturating_sub(1));
            }
            let wants_games = wanted > 0 && unread.games.is_some() || unread.games > depth;
            let kind = wants_games.then_some(PageKind::Games).or(unread.results.then_some(PageKind::Results));
            let page = match kind {
                Some(kind) => cursor.next(kind, store).await?,
                None => Library::default(),
            };
            let (unread, trouble) = (cursor.unread(), cursor.trouble.take());
            depth = depth.min(unread.games);
            reading.paused.replace(Some(Paused { cursor, depth, erasures }));
            if erasures == self.erasures.get_untracked() {
                self.send(Event::Loaded(Box::new(page), unread));
                trouble.into_iter().for_each(|trouble| self.warn(i18n::trouble(trouble)));
            }
            if kind.is_none() && !reading.is_stale.get() && reading.wanted_pages.get() == 0 {
                return Ok(());
            }
        }
    }
}
