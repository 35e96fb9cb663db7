//! The ways to pass a game or a position on.

use dots_engine::{Record, notation};
use sycamore::prelude::*;

use crate::app::App;
use crate::board::{self, staging};
use crate::host::Shared;
use crate::widgets::controls::Button;
use crate::widgets::icons::Icon;

/// The link holds the whole game, and opens after `step` lines. The pictures are of that position.
pub fn sheet(app: App, record: Record, step: usize) -> View {
    let shown = Record { game: record.game.after(step), names: record.names.clone() };
    let copy = |button: Button, text: String| {
        button.class("row").icon(Icon::COPY).does(move || app.copy(text.clone()))
    };
    let link = app.link(&record, step);
    let share = app.has_share_sheet().then(|| {
        let text = link.clone().unwrap_or_else(|| record.to_string());
        let button = Button::new("share-link", || t!("share-game")).class("row").icon(Icon::SHARE);
        button.does(move || app.share(Shared::Text(text.clone())))
    });
    let (scene, has_sheet) = (staging::scene(&shown.game, 0), app.has_share_sheet());
    let preview = board::thumbnail(&scene, &Default::default());
    let rows = View::from(vec![
        share.into(),
        link.map(|link| copy(Button::new("copy-link", || t!("copy-link")), link)).into(),
        copy(Button::new("copy-record", || t!("copy-record")), record.to_string()),
        copy(Button::new("copy-picture", || t!("copy-picture")), notation::picture(&shown)),
        Button::new(
            "share-picture",
            move || if has_sheet { t!("share-picture") } else { t!("save-picture") },
        )
        .class("row")
        .icon(Icon::PICTURE)
        .does(move || app.send_picture(board::png(&scene))),
    ]);
    view! { div(class="shared") { (preview) p(class="note") { (t!("share-note")) } } div(class="group") { (rows) } }
}
