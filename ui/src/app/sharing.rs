//! Takes results, games and data out of the app, and brings data in.

use dots_engine::session::{Condition, Event, LoadError, Saved, Session};
use js_sys::Uint8Array;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::File;

use super::{App, Sheet};
use crate::words;

impl App {
    pub fn copy_result(self) {
        let summary = self.session.with_untracked(words::summary);
        self.copy([summary].into_iter().chain(self.host.address()).collect::<Vec<_>>().join("\n"));
    }

    pub fn copy_game(self) {
        self.copy(self.session.with_untracked(Session::record).to_string());
    }

    fn copy(self, text: String) {
        self.sheet.set(None);
        let copied = self.host.copy(text.clone());
        spawn_local(async move {
            match copied.await {
                Ok(()) => self.mention(t!("copied")),
                Err(_) => self.open(Sheet::CopyByHand(text)),
            }
        });
    }

    pub fn export(self) {
        self.sheet.set(None);
        let exported = self.host.export(self.session.with_untracked(Session::saved).to_json());
        spawn_local(async move {
            match exported.await {
                Ok(true) => self.mention(t!("exported")),
                Ok(false) => {}
                Err(_) => self.warn(t!("export-failed")),
            }
        });
    }

    pub fn import(self, file: File) {
        self.sheet.set(None);
        spawn_local(async move {
            match read(&file).await {
                Ok((saved, condition)) => {
                    self.send(Event::Import(Box::new(saved)));
                    if condition == Condition::PartsLost {
                        self.warn(t!("imported-in-part"))
                    } else {
                        self.mention(t!("imported"))
                    }
                }
                Err(LoadError::TooLarge) => self.warn(t!("import-too-large")),
                Err(LoadError::Unreadable) => self.warn(t!("import-unreadable")),
                Err(LoadError::Newer) => self.warn(t!("import-newer")),
            }
        });
    }
}

async fn read(file: &File) -> Result<(Saved, Condition), LoadError> {
    if file.size() > Saved::MAX_BYTES as f64 {
        return Err(LoadError::TooLarge);
    }
    let bytes = JsFuture::from(file.array_buffer()).await.map_err(|_| LoadError::Unreadable)?;
    Saved::from_json(&Uint8Array::new(&bytes).to_vec())
}
