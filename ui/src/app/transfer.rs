//! Exports the library to a file, and imports one.

use std::cell::Cell;

use dots_state::library::{Introductions, Library};
use dots_state::play::{Event, Session};
use dots_state::storage::{self, FileError, Report};
use gloo_timers::future::TimeoutFuture;
use js_sys::{Date, Uint8Array};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::File;

use super::{App, Sheet};
use crate::host::{Export, Pending, Shared};
use crate::i18n;

/// Work that has gone on for this long lets the screen be painted.
const STRETCH_MS: f64 = 40.0;

impl App {
    pub fn export(self) {
        self.transferring(async move |report| {
            let (json, is_whole) = self.export_text(report).await;
            match self.host.export(json).await {
                Ok(Export::Declined) => {}
                Ok(_) if !is_whole => self.warn(t!("exported-in-part")),
                Ok(Export::Written) => self.mention(t!("exported")),
                Ok(Export::Downloading) => self.mention(t!("downloading")),
                Err(_) => self.warn(t!("export-failed")),
            }
        });
    }

    pub fn share_data(self) {
        self.transferring(async move |report| {
            let (json, is_whole) = self.export_text(report).await;
            self.share(Shared::File(json));
            if !is_whole {
                self.warn(t!("exported-in-part"));
            }
        });
    }

    /// Reads the file, and asks who its people are unless nobody is here yet.
    pub fn import(self, file: File) {
        self.transferring(async move |report| {
            let file = match open(&file, report).await {
                Ok(file) => file,
                Err(cause) => return self.warn(i18n::import_error(cause.into())),
            };
            let (who, is_unused) = self.session.with(|session| {
                (
                    session.library().introductions(&file),
                    session.library().is_unused() && !session.unread().results,
                )
            });
            if is_unused {
                return self.take_in(file, &who, report).await;
            }
            self.inner.incoming.replace(Some(file));
            self.introductions.set(Some(who));
            self.go_to(Sheet::Import);
        });
    }

    /// Imports the file that waits, once the player has said who is who.
    pub fn finish_import(self, who: Introductions) {
        if let Some(file) = self.inner.incoming.take() {
            self.transferring(async move |report| self.take_in(file, &who, report).await);
        }
    }

    pub fn drop_import(self) {
        self.inner.incoming.take();
        self.introductions.set_silent(None);
    }

    async fn export_text(self, report: Report<'_>) -> (String, bool) {
        storage::export(self.session.with(Session::export), self.host.store(), report).await
    }

    /// It is stored first, so that the player never sees what would be gone at the next start.
    async fn take_in(self, file: Library, who: &Introductions, report: Report<'_>) {
        let own = self.session.with(|session| session.library().clone());
        match storage::import(file, who, own, self.host.store(), report).await {
            Ok(news) => {
                let added = news.contents();
                self.send(Event::Imported(Box::new(news)));
                self.rewind_archive();
                self.warn(i18n::imported(added));
            }
            Err(cause) => self.warn(i18n::import_error(cause.into())),
        }
    }

    /// Runs one transfer at a time, and shows how far it has come.
    fn transferring(self, work: impl AsyncFnOnce(Report<'_>) + 'static) {
        self.close_sheets();
        if self.transfer.get_untracked().is_some() {
            return;
        }
        self.notice.set(None);
        self.transfer.set(Some(0.0));
        spawn_local(async move {
            let painted = Cell::new(Date::now());
            let report = |share: f64| -> Pending<()> {
                // Out of sight there is nothing to paint, and a timer would wait for a second.
                let is_due = Date::now() - painted.get() > STRETCH_MS && !self.is_hidden.get();
                let pause = is_due.then(|| {
                    painted.set(Date::now());
                    self.transfer.set(Some(share));
                    TimeoutFuture::new(0)
                });
                Box::pin(async {
                    if let Some(pause) = pause {
                        pause.await;
                    }
                })
            };
            work(&report).await;
            self.transfer.set(None);
        });
    }
}

async fn open(file: &File, report: Report<'_>) -> Result<Library, FileError> {
    if file.size() > storage::MAX_BYTES as f64 {
        return Err(FileError::TooLarge);
    }
    storage::open(&read_file(file, storage::MAX_BYTES).await.ok_or(FileError::Damaged)?, report).await
}

/// At most the first `limit` bytes.
pub async fn read_file(file: &File, limit: usize) -> Option<Vec<u8>> {
    let part = file.slice_with_f64_and_f64(0.0, limit as f64).ok()?;
    Some(Uint8Array::new(&JsFuture::from(part.array_buffer()).await.ok()?).to_vec())
}
