//! A card in a list.

use dots_engine::Game;
use sycamore::prelude::*;

use crate::app::{App, Route};
use crate::board::{self, Notes, staging};

/// A card with a picture, that leads somewhere.
pub struct Entry {
    /// Its `data-exercise`.
    pub id: String,
    pub to: Route,
    pub picture: View,
    pub title: String,
    pub detail: String,
    /// At its end.
    pub mark: View,
    pub is_next: bool,
}

impl Entry {
    pub fn new(id: String, to: impl Into<Route>, game: &Game, title: String, detail: String) -> Self {
        let picture = picture(game, game.moves().len());
        Self { id, to: to.into(), picture, title, detail, mark: View::new(), is_next: false }
    }

    pub fn view(self, app: App) -> View {
        let Self { id, to, picture, title, detail, mark, is_next } = self;
        let is_current =
            app.stack.with_untracked(|stack| stack.screen().cloned().map(Route::from) == Some(to.clone()));
        // From beside a lesson, Back is still to lead to the list.
        let open = move |_| {
            if app.stack.with(|stack| stack.sheet().is_some() || stack.place().is_some()) {
                app.go_to(to.clone())
            } else if !is_current {
                app.go_on_to(to.clone())
            }
        };
        view! {
            button(r#type="button", class=if is_next { "entry next" } else { "entry" }, "data-exercise"=id,
                "aria-current"=is_current.then_some("true"), on:click=open) {
                (picture) span { b { (title) } small { (detail) } } (mark)
            }
        }
    }
}

pub fn picture(game: &Game, given: usize) -> View {
    board::thumbnail(&staging::scene(game, given), &Notes::default())
}
