//! Holds the session, sends it events, and has the host carry its effects out.

mod appearance;
mod feedback;
mod saving;
mod searches;
mod sharing;
mod warm_up;

use std::cell::RefCell;

use dots_engine::Record;
use dots_engine::coach::{Lesson, Puzzle};
use dots_engine::protocol::Answer;
use dots_engine::session::{Effect, Event, Preferences, Saved, Session, Trouble};
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use sycamore::prelude::*;
use wasm_bindgen_futures::spawn_local;

pub use searches::{Pace, Search};

use crate::host::Host;
use crate::later::{self, Later};
use crate::words::{self, Cast};

#[derive(Clone, PartialEq)]
pub enum Screen {
    Game,
    Review(Record, Cast),
    Lesson(Lesson),
    Puzzle(Puzzle),
}

#[derive(Clone, PartialEq)]
pub enum Sheet {
    Settings,
    Learn,
    Puzzles,
    Progress,
    Menu,
    Preferences,
    Help,
    Open,
    Data,
    Erase,
    /// The clipboard refused this text, so it is shown to be selected.
    CopyByHand(String),
}

/// A handle on all the UI's state. It lives as long as the page, so any task may hold it.
#[derive(Clone, Copy)]
pub struct App {
    pub session: Signal<Session>,
    pub screen: Signal<Screen>,
    pub sheet: Signal<Option<Sheet>>,
    /// Set before any sheet or other screen is.
    pub later: Signal<Option<Later>>,
    /// One sentence for the player, shown above the game.
    pub notice: Signal<Option<String>>,
    is_hidden: Signal<bool>,
    host: &'static dyn Host,
    inner: &'static Inner,
}

#[derive(Default)]
struct Inner {
    thinking: RefCell<Option<Search>>,
    saving: saving::Saving,
    speaker: feedback::Speaker,
    notice_timer: RefCell<Option<Timeout>>,
}

impl App {
    pub fn start(host: &'static dyn Host, saved: Saved, trouble: Option<Trouble>) -> Self {
        let random_word = || (js_sys::Math::random() * f64::from(u32::MAX)) as u64;
        let app = Self {
            session: create_signal(Session::new(saved, random_word() << 32 | random_word())),
            screen: create_signal(Screen::Game),
            sheet: create_signal(None),
            later: create_signal(None),
            notice: create_signal(None),
            is_hidden: create_signal(document().hidden()),
            host,
            inner: Box::leak(Box::default()),
        };
        appearance::follow_preferences(app);
        app.report_trouble(trouble);
        host.connect(Box::new(move |event| app.send(event)));

        spawn_local(app.warm_up());

        let settings = app.select(Session::settings);
        create_effect(move || host.show_in_address(settings.get()));
        EventListener::new(&document(), "visibilitychange", move |_| app.is_hidden.set(document().hidden()))
            .forget();
        let is_game_visible = create_selector(move || {
            !app.is_hidden.get() && app.screen.with(|screen| *screen == Screen::Game)
        });
        create_effect(on(is_game_visible, move || {
            untrack(|| app.send(Event::Visible(is_game_visible.get())))
        }));
        app
    }

    pub fn send(self, event: Event) {
        let now = (js_sys::Date::now() / 1000.0) as u64;
        for effect in self.session.update(|session| session.apply(event, now)) {
            match effect {
                Effect::Cancel => drop(self.inner.thinking.take()),
                Effect::Think(ticket, request) => {
                    let search = self.search(&request, Pace::Followable, move |answer| {
                        self.send(Event::Answer(
                            ticket,
                            if let Answer::Line(line) = answer { Some(line) } else { None },
                        ));
                    });
                    self.inner.thinking.replace(Some(search));
                }
                Effect::Drew(drawn) => {
                    let (is_over, is_own) = self.session.with_untracked(|session| {
                        (session.game().is_over(), !session.play().settings.is_computer(drawn.seat()))
                    });
                    self.signal_line(drawn, is_own, is_over);
                }
                Effect::Save => self.save(),
            }
        }
    }

    /// A part of the session, which notifies only when that part changes.
    pub fn select<T: PartialEq>(self, part: impl Fn(&Session) -> T + 'static) -> ReadSignal<T> {
        create_selector(move || self.session.with(&part))
    }

    pub fn preferences(self) -> Preferences {
        self.session.with_untracked(|session| session.preferences().clone())
    }

    pub fn prefer(self, change: impl FnOnce(&mut Preferences)) {
        let mut preferences = self.preferences();
        change(&mut preferences);
        self.send(Event::Prefer(preferences));
    }

    pub fn open(self, sheet: Sheet) {
        self.once_loaded(move || self.sheet.set(Some(sheet)));
    }

    pub fn show(self, screen: Screen) {
        self.sheet.set(None);
        self.once_loaded(move || self.screen.set(screen));
    }

    /// Nearly always that is now, since the warm-up has loaded [`Later`].
    fn once_loaded(self, action: impl FnOnce() + 'static) {
        if self.later.with_untracked(Option::is_some) {
            return action();
        }
        spawn_local(async move {
            self.load_later().await;
            if self.later.with_untracked(Option::is_some) { action() } else { self.warn(t!("load-failed")) }
        });
    }

    async fn load_later(self) {
        self.later.set(later::load().await.ok());
    }

    /// Tells the player something that stays until they dismiss it.
    pub fn warn(self, sentence: String) {
        self.inner.notice_timer.take();
        self.notice.set(Some(sentence));
    }

    /// Tells the player something in passing.
    pub fn mention(self, sentence: String) {
        self.warn(sentence);
        self.inner.notice_timer.replace(Some(Timeout::new(4000, move || self.notice.set(None))));
    }

    fn report_trouble(self, trouble: Option<Trouble>) {
        let Some(trouble) = trouble else { return };
        self.warn(words::trouble(trouble));
        match trouble {
            Trouble::Newer | Trouble::Blocked => self.inner.saving.expect_failure(),
            // Saving sets the damaged file aside, so that the player is told only once.
            Trouble::PartsLost | Trouble::Restored | Trouble::StartedAfresh => self.save(),
        }
    }
}
