//! Moves through the stack, and keeps it so that a reload or a kill returns to the same place.

use std::cell::RefCell;
use std::rc::Rc;

use dots_engine::{Board, notation};
use dots_state::library::{Prefs, Round, Standing};
use dots_state::matchup::{Matchup, PersonId};
use dots_state::play::{Event, NewGame, Session};
use gloo_events::{EventListener, EventListenerOptions};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::App;
use super::learning::day_named;
use super::route::{Place, Route, Screen, Sheet, Subject};
use super::stack::{GAMES_PAGE, Stack};
use crate::host::{History, Host};

const DAILY: &str = "#daily=";
const PAGE: &str = "#page=";
/// The shortcuts of the installed page and of the desktop entry lead to these two.
const TODAY: &str = "today";
const NEW_GAME_PAGE: &str = "new-game";

/// A tab's own game, person and place.
pub struct Bookmark {
    pub round: Option<Round>,
    person: Option<PersonId>,
    place: Value,
    had_games: bool,
}

impl Bookmark {
    pub fn read(host: &dyn Host) -> Self {
        let noted: Value = host.bookmark().and_then(|json| json.parse().ok()).unwrap_or_default();
        Self {
            round: Round::deserialize(&noted["game"]).ok(),
            person: PersonId::deserialize(&noted["person"]).ok(),
            place: noted["place"].clone(),
            had_games: noted["had-games"] == true,
        }
    }
}

impl App {
    pub fn go_to(self, route: impl Into<Route>) {
        self.stack.update(|stack| stack.go_to(route.into()));
    }

    /// Goes on to `route`, from which Back leads where it led from here.
    pub fn go_on_to(self, route: impl Into<Route>) {
        self.stack.update(|stack| stack.replace(route.into()));
    }

    pub fn back(self) {
        self.stack.update(Stack::back);
    }

    pub fn close_sheets(self) {
        self.stack.update(Stack::close_sheets);
    }

    pub fn go_to_game(self) {
        self.stack.update(Stack::go_to_game);
    }

    pub fn go_to_place(self, place: Place) {
        self.stack.update(|stack| stack.go_to_place(place));
    }

    /// Goes to `route`, as if the player had come as far as `step` there.
    pub fn go_to_step(self, route: impl Into<Route>, step: impl Serialize) {
        let route = route.into();
        self.stack.update(|stack| {
            stack.go_to(route.clone());
            stack.visit_mut(&route).map(|visit| visit.step = json!(step))
        });
    }

    pub fn play(self, matchup: Matchup) {
        self.send(Event::Start(matchup));
        self.go_to_game();
    }

    /// Opens New game with the choices of `matchup`.
    pub fn plan(self, matchup: Matchup) {
        self.go_to_step(Sheet::NewGame, self.session.with(|session| NewGame::like(matchup, session)));
    }

    /// Opens New game on `board`, with any choices that were made there on the way.
    pub fn plan_on(self, board: Board) {
        let (kept, level) = (self.step_at(&Sheet::NewGame.into()), self.suggestion());
        let mut choices = kept.unwrap_or_else(|| {
            self.session.with(|session| NewGame::like(session.even_match(level), session))
        });
        choices.board = board;
        self.go_to_step(Sheet::NewGame, choices);
    }

    pub fn review(self, round: &Round) {
        let subject = Box::new(self.session.with(|session| Subject::of(round, session.library())));
        self.go_to(if round.has_moments() { Screen::Moments(subject) } else { Screen::Review(subject) });
    }

    /// How far the player had come at `route`.
    pub fn step_at<T: DeserializeOwned>(self, route: &Route) -> Option<T> {
        self.stack.with_untracked(|stack| T::deserialize(&stack.visit(route)?.step).ok())
    }

    /// Notes `step` with `route`, for as long as the current view lasts.
    pub fn keep_step<T: Serialize + PartialEq + 'static>(self, route: Route, step: impl Fn() -> T + 'static) {
        let step = create_selector(step);
        create_effect(move || {
            let step = step.with(|step| json!(step));
            if self.stack.with_untracked(|stack| stack.visit(&route).is_some_and(|visit| visit.step != step))
            {
                // The view may be in the making, which a change to the stack must not interrupt.
                self.stack.update_silent(|stack| stack.visit_mut(&route).map(|visit| visit.step = step));
                untrack(|| self.note_place());
            }
        });
    }

    /// Follows a link, or returns to where the player was.
    pub(super) fn arrive(self, Bookmark { round, person, place, had_games }: Bookmark) {
        // Another tab may have switched to somebody else, and this one's place is its own person's.
        let is_other = |&id: &PersonId| {
            self.session
                .with(|session| id != session.person() && session.people().iter().any(|known| known.id == id))
        };
        person.filter(is_other).into_iter().for_each(|id| self.send(Event::Switch(id)));
        let depth = History::returned_to();
        let (has_own_game, query) = self
            .session
            .with(|session| (Some(session.round()) == round.as_ref(), session.matchup().to_query()));
        // An entry that the player returns to may have the address of an earlier game.
        let address = window().location().href().unwrap_or_default();
        let link = self.host.link().filter(|_| (depth.is_none() || !has_own_game) && !is_link(&address));
        let place = if self.host.is_installed() && link.is_none() { self.pref(&Prefs::PLACE) } else { place };
        let mut stack = Stack::read(&place);
        if had_games && !self.session.with(has_games) {
            // All was erased while this tab slept, and a place may hold a game.
            stack = Stack::default();
        } else if !self.host.is_installed() || link.is_some() {
            stack.truncate(depth.unwrap_or(0));
        }
        self.stack.set(stack);
        if let Some(matchup) = link.filter(|link| link.to_query() != query) {
            self.send(Event::Start(matchup.hosted_by(self.session.with(Session::person))));
        }
        // After a reload, the stack knows more than the address does.
        if self.stack.with(Stack::depth) == 0 || depth.is_none() {
            self.open_link(address);
        }
        self.host.follow_links(Box::new(move |address| self.open_link(address)));
        self.follow_history();
        self.go_back_on_request();
        self.end_practice_on_back();
        create_effect(on(
            self.select(|session| (session.round().clone(), session.person(), has_games(session))),
            move || untrack(|| self.set_bookmark()),
        ));
        create_effect(on(self.stack, move || untrack(|| self.note_place())));
    }

    fn open_link(self, address: String) {
        if address.len() > notation::MAX_BYTES {
            self.warn(t!("link-unreadable", cause = t!("too-long", limit = notation::MAX_BYTES / 1024)));
        } else if is_link(&address) {
            self.go_to(Screen::Link(address));
        } else if let Some((_, date)) = address.split_once(DAILY) {
            self.go_to_place(Place::Puzzles);
            let date = date.split('&').next().unwrap_or_default();
            match day_named(date).or((date == TODAY).then(|| self.today.get_untracked().day)) {
                Some(day) => self.go_to(Screen::Daily(day)),
                None => self.warn(t!("not-a-date")),
            }
        } else if let Some((_, page)) = address.split_once(PAGE) {
            let page = page.split('&').next().unwrap_or_default().to_lowercase();
            if page == GAMES_PAGE {
                self.go_to_place(Place::Me);
                self.go_to(Sheet::Games);
            } else if page == NEW_GAME_PAGE {
                self.go_to_place(Place::Play);
                self.go_to(Sheet::NewGame);
            } else if let Ok(place) = page.parse() {
                self.go_to_place(place);
            }
        }
    }

    /// A practice game with a line of the player's in it stays in the library.
    fn end_practice_on_back(self) {
        let place =
            create_selector(move || self.stack.with(|stack| (stack.put_aside(), stack.screen().is_some())));
        let mut before = place.get_untracked();
        create_effect(on(place, move || {
            let ((put_aside, _), (still_aside, has_screen)) =
                (std::mem::replace(&mut before, place.get()), before);
            let is_practice =
                self.session.with_untracked(|session| session.round().standing() == Standing::Practice);
            let has_left = |_: &_| has_screen && is_practice && put_aside != still_aside;
            put_aside.filter(has_left).into_iter().for_each(|id| untrack(|| self.send(Event::Resume(id))));
        }));
    }

    fn set_bookmark(self) {
        let (game, person, had_games) =
            self.session.with(|session| (session.round().clone(), session.person(), has_games(session)));
        let noted = json!({ "game": game, "person": person, "place": self.stack.get_clone(), "had-games": had_games });
        self.host.set_bookmark(&noted.to_string());
    }

    fn note_place(self) {
        self.set_bookmark();
        if self.host.is_installed() {
            // Not at once, since a view that reads the session may be in the making.
            sycamore::web::queue_microtask(move || {
                self.send(Event::Prefer(Prefs::PLACE.to(json!(self.stack.get_clone()))))
            });
        }
    }

    fn follow_history(self) {
        // The stack as it was before the player went back, for Forward.
        let furthest = Rc::new(RefCell::new(Stack::default()));
        // Forward must bring back nothing that was erased or deleted.
        let erased = Rc::clone(&furthest);
        create_effect(on((self.erasures, self.select(Session::deletions)), move || drop(erased.take())));
        let history = History::connect(move |depth, link| {
            let mut stack = self.stack.get_clone();
            let mut furthest = furthest.borrow_mut();
            if furthest.leads_through(&stack) {
                stack = furthest.clone();
            } else {
                *furthest = stack.clone();
            }
            stack.truncate(depth);
            self.stack.set(stack);
            link.into_iter().for_each(|address| self.open_link(address));
        });
        let (query, pages) = (
            self.select(|session| session.matchup().to_query()),
            create_selector(move || self.stack.with(Stack::pages)),
        );
        create_effect(move || {
            let (query, site) = (query.get_clone(), self.host.site());
            let address = |page: Option<String>| {
                Some(site.clone()? + &page.map_or(query.clone(), |page| format!("{PAGE}{page}")))
            };
            history.show(pages.get_clone().into_iter().map(address).collect());
        });
    }

    /// Escape, and the event that Android's Back sends. Only where that is not prevented does it leave the app.
    fn go_back_on_request(self) {
        for kind in ["keydown", "back"] {
            let on_request = move |event: &web_sys::Event| {
                let key = event.dyn_ref::<KeyboardEvent>();
                let is_back = key.is_none_or(|key| key.key() == "Escape" && !key.is_composing());
                let is_at_top = |stack: &Stack| stack.depth() <= usize::from(stack.place().is_some());
                if is_back && !event.default_prevented() && !self.stack.with(is_at_top) {
                    event.prevent_default();
                    if !key.is_some_and(KeyboardEvent::repeat) {
                        self.back();
                    }
                }
            };
            EventListener::new_with_options(
                &document(),
                kind,
                EventListenerOptions::enable_prevent_default(),
                on_request,
            )
            .forget();
        }
    }
}

fn is_link(address: &str) -> bool {
    address.len() > notation::MAX_BYTES || notation::has_link(address)
}

fn has_games(session: &Session) -> bool {
    session.library().game_in_play().is_some() || session.library().games().listed().next().is_some()
}
