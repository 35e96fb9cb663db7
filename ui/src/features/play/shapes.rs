//! The shapes that a new game can have.

use dots_engine::journey::{Shape, surprise};
use dots_engine::{Board, Game};
use dots_state::play::Session;
use sycamore::prelude::*;

use super::choices::{choices, keep_choices};
use crate::app::App;
use crate::board;
use crate::features::review::setup;
use crate::i18n;
use crate::widgets::controls::Button;
use crate::widgets::icons::Icon;

/// On a smaller one, a game is over before it has begun.
const FEWEST_BOXES: u8 = 10;

pub fn sheet(app: App) -> View {
    let tile = |board: Board| {
        let (picture, id) = (board::silhouette(board), Shape::of(board).map_or("own", |shape| shape.id));
        let is_current = (choices(app).board == board).then_some("true");
        view! {
            button(r#type="button", class="raised", "data-shape"=id, "aria-current"=is_current, on:click=move |_| choose(app, board)) {
                (picture) span { (i18n::size(board)) }
            }
        }
    };
    let ours: Vec<View> = Shape::all()
        .iter()
        .map(|shape| shape.board)
        .filter(|board| board.box_count() >= FEWEST_BOXES)
        .map(tile)
        .collect();
    let own: Vec<View> = app.session.with(Session::own_shapes).into_iter().map(tile).collect();
    let own = (!own.is_empty())
        .then(|| view! { h3 { (t!("your-shapes")) } div(class="shapes") { (own) } h3 { (t!("shapes")) } });
    let buttons = View::from(vec![
        Button::new("surprise", || t!("surprise-me"))
            .class("soft")
            .icon(Icon::SURPRISE)
            .does(move || choose(app, surprise(app.new_id().0))),
        Button::new("draw-shape", || t!("draw-a-shape"))
            .class("soft")
            .icon(Icon::EDIT)
            .does(move || setup::draw_shape(app, Game::new(Board::square(5)))),
    ]);
    view! { div(class="actions") { (buttons) } (own) div(class="shapes") { (ours) } }
}

fn choose(app: App, board: Board) {
    let mut choices = choices(app);
    choices.board = board;
    keep_choices(app, &choices);
    app.back();
}
