//! Does ahead what is slow only the first time, so that the first line is as quick as the rest.

use std::hint::black_box;

use dots_state::library::{Library, Prefs};
use dots_state::play::{Effect, Event, Session};
use gloo_timers::future::TimeoutFuture;

use super::App;
use crate::i18n::{self, Participants};

/// The first frame is painted first.
pub const HEAD_START_MS: u32 = 150;
/// Each step is a task of its own, so that a tap can come between them.
const PAUSE_MS: u32 = 20;

impl App {
    pub(super) async fn warm_up(self) {
        TimeoutFuture::new(HEAD_START_MS).await;
        if self.host.opens_sound_early() && self.pref(&Prefs::SOUND) {
            self.inner.speaker.warm_up();
        }
        // Browsers compile a wasm function when it is first called, so a line is drawn in a spare session.
        let mut spare = Session::new(Library::default(), None, 0);
        let Some(line) = spare.game().position().undrawn().first() else { return };
        for effect in spare.apply(Event::Draw(line), 0) {
            TimeoutFuture::new(PAUSE_MS).await;
            black_box(match effect {
                Effect::Drew(drawn) => i18n::drew(drawn, &Participants::default()),
                Effect::Think(_, question) => serde_json::to_string(&question).unwrap_or_default(),
                Effect::Keep(change) => change.to_json(),
                Effect::Cancel => continue,
            });
        }
    }
}
