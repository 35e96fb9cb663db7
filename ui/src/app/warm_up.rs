//! Does ahead what is slow only the first time, so that the first line is as quick as the rest.

use std::hint::black_box;

use dots_engine::profile::{Prefs, Profile};
use dots_engine::room::{Effect, Event, Room};
use gloo_timers::future::TimeoutFuture;

use super::App;
use crate::words::{self, Cast};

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
        // Browsers compile a wasm function when it is first called, so a line is drawn in a spare room.
        let mut spare = Room::new(Profile::default(), None, 0);
        let Some(line) = spare.game().position().undrawn().first() else { return };
        for effect in spare.apply(Event::Draw(line), 0) {
            TimeoutFuture::new(PAUSE_MS).await;
            black_box(match effect {
                Effect::Drew(drawn) => words::drew(drawn, &Cast::default()),
                Effect::Think(_, request) => serde_json::to_string(&request).unwrap_or_default(),
                Effect::Keep(change) => change.to_json(),
                Effect::Cancel => continue,
            });
        }
    }
}
