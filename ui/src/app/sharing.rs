//! Takes results and games out of the app.

use dots_state::play::Session;
use wasm_bindgen_futures::spawn_local;

use super::App;
use super::route::Sheet;
use crate::host::Shared;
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

    pub fn can_print(self) -> bool {
        self.host.can_print()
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

    pub fn send_text(self, text: String) {
        self.send_text_then(text, || {});
    }

    /// By the share sheet, or else by the clipboard. `sent` is not called if the player closes the sheet.
    pub fn send_text_then(self, text: String, sent: impl FnOnce() + 'static) {
        if !self.has_share_sheet() {
            return self.copy_saying(text, t!("copied-to-send"), sent);
        }
        self.close_sheets();
        let sharing = self.host.share(Shared::Text(text.clone()));
        spawn_local(async move {
            match sharing.await {
                Ok(true) => sent(),
                Ok(false) => {}
                Err(_) => self.copy_saying(text, t!("copied-to-send"), sent),
            }
        });
    }

    pub fn send_picture(self, png: Option<Vec<u8>>) {
        match png {
            Some(png) => self.share(Shared::Picture(png)),
            None => self.warn(t!("share-failed")),
        }
    }

    pub fn copy(self, text: String) {
        self.copy_saying(text, t!("copied"), || {});
    }

    fn copy_saying(self, text: String, done: String, then: impl FnOnce() + 'static) {
        self.close_sheets();
        let copied = self.host.copy(text.clone());
        spawn_local(async move {
            match copied.await {
                Ok(()) => {
                    self.mention(done);
                    then();
                }
                Err(_) => self.go_to(Sheet::CopyByHand(text)),
            }
        });
    }
}
