//! Holds the session, sends it events, and has the host carry its effects out. It knows no screen.

mod appearance;
mod archive;
mod clock;
mod feedback;
mod learning;
mod links;
mod navigation;
mod rating;
mod route;
mod saving;
mod searches;
mod sharing;
mod stack;
mod transfer;
mod warm_up;

use std::cell::{Cell, RefCell};

use dots_engine::questions::Question;
use dots_state::library::{GameId, Introductions, Library, Pref, Round, Today};
use dots_state::play::{Effect, Event, Session};
use dots_state::progress::Ladder;
use dots_state::storage::Trouble;
use gloo_events::EventListener;
use gloo_timers::callback::{Interval, Timeout};
use serde::de::DeserializeOwned;
use sycamore::prelude::*;
use wasm_bindgen_futures::spawn_local;

pub use appearance::{follow_media, load_catalog};

pub use route::{Place, Printout, Route, Screen, Sheet, Subject};
pub use searches::{Asking, Pace};
pub use stack::Stack;
pub use transfer::read_file;
pub use warm_up::HEAD_START_MS;

use crate::host::Host;
use crate::i18n::Catalog;
use navigation::Bookmark;
use searches::Search;

/// A handle on all the UI's state. It lives as long as the page, so any task may hold it.
#[derive(Clone, Copy)]
pub struct App {
    pub session: Signal<Session>,
    pub stack: Signal<Stack>,
    /// One sentence for the player, shown above the game.
    pub notice: Signal<Option<String>>,
    /// `None` until the first screen is up.
    pub ladder: Signal<Option<Ladder>>,
    /// Whether something other than a screen or a sheet waits for the code that loads later.
    pub wants_later: Signal<bool>,
    /// Something could not be saved, and waits for the next try.
    pub is_unsaved: Signal<bool>,
    /// How far an export or an import has come, from 0 to 1.
    pub transfer: Signal<Option<f64>>,
    /// Who the people of a file seem to be here, while the player is asked.
    pub introductions: Signal<Option<Introductions>>,
    /// How often all has been erased. What was begun before that must not come back.
    erasures: Signal<u32>,
    /// The browser may clear what is kept, and the player has yet to be told.
    pub is_at_risk: Signal<bool>,
    catalog: Signal<Catalog>,
    today: Signal<Today>,
    is_hidden: Signal<bool>,
    host: &'static dyn Host,
    inner: &'static Inner,
}

#[derive(Default)]
struct Inner {
    thinking: RefCell<Option<Search>>,
    clock: RefCell<Option<Interval>>,
    saving: saving::Saving,
    reading: archive::Reading,
    /// The file that waits for its introductions.
    incoming: RefCell<Option<Library>>,
    speaker: feedback::Speaker,
    notice_timer: RefCell<Option<Timeout>>,
    has_told_too_old: Cell<bool>,
}

impl App {
    pub fn start(
        host: &'static dyn Host,
        library: Library,
        trouble: Option<Trouble>,
        catalog: Catalog,
    ) -> Self {
        let bookmark = Bookmark::read(host);
        let app = Self {
            session: create_signal(Session::new(library, bookmark.round.clone(), random())),
            stack: create_signal(Stack::default()),
            notice: create_signal(None),
            ladder: create_signal(None),
            wants_later: create_signal(false),
            is_unsaved: create_signal(false),
            transfer: create_signal(None),
            introductions: create_signal(None),
            erasures: create_signal(0),
            is_at_risk: create_signal(false),
            catalog: create_signal(catalog),
            today: create_signal(learning::today()),
            is_hidden: create_signal(document().hidden()),
            host,
            inner: Box::leak(Box::default()),
        };
        appearance::follow_preferences(app);
        app.open_storage(trouble);
        app.arrive(bookmark);
        app.run_clock();
        app.follow_calendar();
        host.connect(Box::new(move |event| app.hear(event)));
        host.follow_releases(Box::new(move |release| app.hear_of(release)));
        spawn_local(app.warm_up());

        EventListener::new(&document(), "visibilitychange", move |_| app.is_hidden.set(document().hidden()))
            .forget();
        let is_game_visible =
            create_selector(move || !app.is_hidden.get() && app.stack.with(|stack| stack.screen().is_none()));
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
                Effect::Think(ticket, question) => {
                    let answer =
                        move |line: Result<_, _>| self.send(Event::Answer(ticket, line.ok().flatten()));
                    let search = self.search(question.then(|line| line), Pace::Followable, answer);
                    self.inner.thinking.replace(Some(search));
                }
                Effect::Drew(drawn) => {
                    let (outcome, is_own) = self.session.with_untracked(|session| {
                        (session.round().outcome(), !session.matchup().seating.is_computer(drawn.seat()))
                    });
                    self.signal_line(drawn, is_own, outcome);
                }
                Effect::Keep(change) => self.keep(*change),
            }
        }
    }

    /// A part of the session, which notifies only when that part changes.
    pub fn select<T: PartialEq>(self, part: impl Fn(&Session) -> T + 'static) -> ReadSignal<T> {
        create_selector(move || self.session.with(&part))
    }

    pub fn pref<T: DeserializeOwned>(self, pref: &Pref<T>) -> T {
        self.session.with_untracked(|session| session.library().prefs().get(pref))
    }

    pub fn follow_pref<T: DeserializeOwned + PartialEq>(self, pref: Pref<T>) -> ReadSignal<T> {
        self.select(move |session| session.library().prefs().get(&pref))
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

    /// An id that no other game or sitting has.
    pub fn new_id(self) -> GameId {
        GameId(random())
    }

    /// Has a draft's round kept, if there is one.
    pub fn keep_round(self, round: Option<Round>) {
        if let Some(round) = round {
            self.send(Event::Keep(Box::new(round)));
        }
    }
}

fn random() -> u64 {
    let word = || (js_sys::Math::random() * f64::from(u32::MAX)) as u64;
    word() << 32 | word()
}
