//! Which view each sheet has, and the frame round it.

use sycamore::prelude::*;

use super::scrolling::scrolling;
use crate::app::{App, Sheet, Stack};
use crate::features::game::more;
use crate::features::learn::{course, glossary, how_to_play};
use crate::features::me::{about, data, games, people, preferences};
use crate::features::play::{new_game, seat, shapes};
use crate::features::puzzles::{daily, mistakes};
use crate::features::review::play_from_here;
use crate::features::sharing::{invite, link_sheets, open, share};
use crate::i18n;
use crate::widgets::controls::Button;
use crate::widgets::icons::Icon;

pub fn framed(app: App, sheet: Sheet) -> View {
    let (title, content): (Box<dyn Fn() -> String>, View) = match sheet.clone() {
        Sheet::NewGame => (Box::new(|| t!("new-game")), new_game::sheet(app)),
        Sheet::Seat(seat) => (Box::new(|| t!("who-plays")), seat::sheet(app, seat)),
        Sheet::Shapes => (Box::new(|| t!("shapes")), shapes::sheet(app)),
        Sheet::People => (Box::new(|| t!("who-is-playing")), people::list(app)),
        Sheet::Person(id) => (Box::new(move || people::editor_title(app, id)), people::editor(app, id)),
        Sheet::Import => (Box::new(|| t!("who-is-who")), data::introductions(app)),
        Sheet::Chapter(chapter) => {
            (Box::new(move || i18n::chapter_title(chapter)), course::chapter(app, chapter))
        }
        Sheet::Calendar => (Box::new(|| t!("daily-puzzle")), daily::calendar(app)),
        Sheet::Mistakes => (Box::new(|| t!("my-mistakes")), mistakes::sheet(app)),
        Sheet::Glossary => (Box::new(|| t!("glossary")), glossary::sheet()),
        Sheet::Term(term) => (Box::new(|| t!("glossary")), glossary::explanation(term)),

        Sheet::ThisGame => (Box::new(|| t!("this-game")), more::sheet(app)),
        Sheet::Resign => (Box::new(|| t!("resign")), more::confirm_resigning(app)),
        Sheet::Games => (Box::new(|| t!("all-games")), games::sheet(app)),
        Sheet::Preferences => (Box::new(|| t!("preferences")), preferences::sheet(app)),
        Sheet::Help => (Box::new(|| t!("how-to-play")), how_to_play::sheet()),
        Sheet::About => (Box::new(|| t!("about")), about::sheet()),
        Sheet::Open => (Box::new(|| t!("open-game")), open::sheet(app)),
        Sheet::Invite => (Box::new(|| t!("invite-a-friend")), invite::sheet(app)),
        Sheet::LinkGame(id) => (Box::new(|| t!("this-game")), link_sheets::more(app, id)),
        Sheet::LinkCode(id) => (Box::new(|| t!("code-title")), link_sheets::code(app, id)),
        Sheet::ResignByLink(id) => (Box::new(|| t!("resign")), link_sheets::confirm_resigning(app, id)),
        Sheet::Share(record, step) => {
            (Box::new(|| t!("share")), share::sheet(app, &sheet.clone().into(), *record, step))
        }
        Sheet::PlayFromHere(subject) => {
            (Box::new(|| t!("play-from-here")), play_from_here::sheet(app, *subject))
        }
        Sheet::Data => (Box::new(|| t!("your-data")), data::sheet(app)),
        Sheet::Erase => (Box::new(|| t!("erase")), data::confirm_erasing(app)),
        Sheet::CopyByHand(text) => (Box::new(|| t!("copy-by-hand")), more::copy_by_hand(text)),
    };
    let foot = match sheet {
        Sheet::NewGame => new_game::foot(app),
        Sheet::Person(id) => people::editor_foot(app, id),
        Sheet::Games => games::foot(app),
        Sheet::Invite => invite::foot(app),
        _ => View::new(),
    };

    let up = app.stack.with(Stack::has_sheet_below).then(|| {
        Button::new("up", || t!("back")).class("round quiet").icon(Icon::BACK).does(move || app.back())
    });
    let close = Button::new("close", || t!("close"))
        .class("round quiet")
        .icon(Icon::CLOSE)
        .does(move || app.close_sheets());
    let content = scrolling(app, sheet.into(), content);
    view! {
        div(class="sheet") {
            div(class="top") { (up) h2(id="sheet-title", tabindex="-1") { (title()) }  (close) }
            (content) (foot)
        }
    }
}
