//! The ways to pass a game or a position on.

use dots_engine::{Record, notation};
use dots_state::play::Opening;
use sycamore::prelude::*;

use crate::app::{App, Route};
use crate::board::{self, staging};
use crate::host::Shared;
use crate::widgets::controls::{Button, switch};
use crate::widgets::icons::Icon;

/// The link holds the whole game, and opens after `step` lines. The pictures are of that position. The step of `route`
/// tells whether the solver has judged it.
pub fn sheet(app: App, route: &Route, record: Record, step: usize) -> View {
    let position = record.game.after(step);
    let (has_names, gives_names) =
        (record.names.iter().any(|name| name.get().is_some()), create_signal(false));
    let record =
        create_memo(move || if gives_names.get() { record.clone() } else { record.game.clone().into() });
    let link = move || app.link_to(&Opening::fragment(&record.get_clone(), step));
    let row = |button: Button, icon: Icon| button.class("row").icon(icon);
    let (scene, has_sheet) = (staging::scene(&position, 0), app.has_share_sheet());
    let puzzle = (app.step_at(route) == Some(true) && Opening::can_be_puzzle(&position)).then(|| {
        let text =
            format!("{}\n{}", t!("puzzle-greeting"), app.link_to(&notation::puzzle_fragment(&position)));
        row(Button::new("share-puzzle", || t!("share-puzzle")), Icon::PUZZLE)
            .does(move || app.send_text(text.clone()))
    });
    let (preview, picture) =
        (board::thumbnail(&scene, &Default::default()), notation::picture(&position.into()));
    let rows = View::from(vec![
        has_sheet
            .then(|| {
                row(Button::new("share-link", || t!("share-game")), Icon::SHARE)
                    .does(move || app.share(Shared::Text(link())))
            })
            .into(),
        row(Button::new("copy-link", || t!("copy-link")), Icon::COPY).does(move || app.copy(link())),
        puzzle.into(),
        row(Button::new("copy-record", || t!("copy-record")), Icon::COPY)
            .does(move || app.copy(record.with(Record::to_string))),
        row(Button::new("copy-picture", || t!("copy-picture")), Icon::COPY)
            .does(move || app.copy(picture.clone())),
        row(
            Button::new(
                "share-picture",
                move || if has_sheet { t!("share-picture") } else { t!("save-picture") },
            ),
            Icon::PICTURE,
        )
        .does(move || app.send_picture(board::png(&scene))),
    ]);
    let names = has_names.then(|| {
        let switch =
            switch("with-names", || t!("with-names"), *gives_names, move |is_on| gives_names.set(is_on));
        view! { div(class="group") { (switch) } }
    });
    view! {
        div(class="shared") { (preview) p(class="note") { (t!("share-note")) } }
        (names)
        div(class="group") { (rows) }
    }
}
