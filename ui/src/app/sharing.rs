//! Takes results, games and data out of the app, and brings data in.

use dots_state::library::Library;
use dots_state::play::{Event, Session};
use dots_state::storage::{self, Condition, FileError};
use js_sys::Uint8Array;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::File;

use super::App;
use super::route::Sheet;
use crate::host::{Export, Shared};
use crate::i18n;

impl App {
    /// While a game is under way, that is the result of the one before it.
    pub fn result_text(self) -> String {
        let (summary, matchup) = self.session.with_untracked(|session| {
            let round = session.last_finished().unwrap_or(session.round());
            (i18n::summary(round, session), round.matchup())
        });
        let link = self.host.site().map(|site| site + &matchup.to_query());
        [summary].into_iter().chain(link).collect::<Vec<_>>().join("\n")
    }

    pub fn game_text(self) -> String {
        self.session.with_untracked(Session::record).to_string()
    }

    pub fn export_text(self) -> String {
        self.session.with_untracked(Session::export).to_json()
    }

    pub fn has_share_sheet(self) -> bool {
        self.host.has_share_sheet()
    }

    pub fn share(self, shared: Shared) {
        self.close_sheets();
        let sharing = self.host.share(shared);
        spawn_local(async move {
            if sharing.await.is_err() {
                self.warn(t!("share-failed"));
            }
        });
    }

    /// By the share sheet, or else by the clipboard.
    pub fn send_text(self, text: String) {
        if self.has_share_sheet() {
            self.share(Shared::Text(text))
        } else {
            self.copy_saying(text, t!("copied-to-send"))
        }
    }

    pub fn send_picture(self, png: Option<Vec<u8>>) {
        match png {
            Some(png) => self.share(Shared::Picture(png)),
            None => self.warn(t!("share-failed")),
        }
    }

    pub fn copy(self, text: String) {
        self.copy_saying(text, t!("copied"));
    }

    fn copy_saying(self, text: String, done: String) {
        self.close_sheets();
        let copied = self.host.copy(text.clone());
        spawn_local(async move {
            match copied.await {
                Ok(()) => self.mention(done),
                Err(_) => self.go_to(Sheet::CopyByHand(text)),
            }
        });
    }

    pub fn export(self) {
        self.close_sheets();
        let exported = self.host.export(self.export_text());
        spawn_local(async move {
            match exported.await {
                Ok(Export::Written) => self.mention(t!("exported")),
                Ok(Export::Downloading) => self.mention(t!("downloading")),
                Ok(Export::Declined) => {}
                Err(_) => self.warn(t!("export-failed")),
            }
        });
    }

    pub fn import(self, file: File) {
        self.close_sheets();
        spawn_local(async move {
            match read(&file).await {
                Ok((library, condition)) => self.take_in(library, condition).await,
                Err(FileError::TooLarge) => self.warn(t!("import-too-large")),
                Err(FileError::Damaged) => self.warn(t!("import-damaged")),
                Err(FileError::Foreign) => self.warn(t!("import-foreign")),
                Err(FileError::Newer) => self.warn(t!("import-newer")),
            }
        });
    }

    /// It is stored first, so that the player never sees what would be gone at the next start.
    async fn take_in(self, file: Library, condition: Condition) {
        let news = self.session.with_untracked(|session| session.library().news_in(file));
        if self.host.keep(news.clone()).await.is_err() {
            return self.warn(t!("import-not-kept"));
        }
        self.send(Event::Imported(Box::new(news)));
        if condition == Condition::PartsLost {
            self.warn(t!("imported-in-part"))
        } else {
            self.mention(t!("imported"))
        }
    }
}

async fn read(file: &File) -> Result<(Library, Condition), FileError> {
    if file.size() > Library::MAX_BYTES as f64 {
        return Err(FileError::TooLarge);
    }
    storage::read(&read_file(file, Library::MAX_BYTES).await.ok_or(FileError::Damaged)?)
}

/// At most the first `limit` bytes.
pub async fn read_file(file: &File, limit: usize) -> Option<Vec<u8>> {
    let part = file.slice_with_f64_and_f64(0.0, limit as f64).ok()?;
    Some(Uint8Array::new(&JsFuture::from(part.array_buffer()).await.ok()?).to_vec())
}
