//! Which view each sheet has, and the frame round it.

use sycamore::prelude::*;
use sycamore::web::queue_microtask;
use wasm_bindgen::JsCast;
use web_sys::Element;

use crate::app::{App, Route, Sheet, Stack};
use crate::features::learn::{self, course, glossary, how_to_play};
use crate::features::me::{about, data, games, preferences, progress};
use crate::features::play::{menu, opponents, settings};
use crate::features::puzzles::{daily, mistakes, packs};
use crate::features::review::play_from_here;
use crate::features::sharing::{link_games, open, share};
use crate::i18n;
use crate::widgets::controls::Button;
use crate::widgets::icons::Icon;

pub fn framed(app: App, sheet: Sheet) -> View {
    let (title, content): (Box<dyn Fn() -> String>, View) = match sheet.clone() {
        Sheet::Settings => (Box::new(|| t!("settings")), settings::sheet(app)),
        Sheet::Opponents => (Box::new(|| t!("opponents")), opponents::sheet(app)),
        Sheet::Learn => (Box::new(|| t!("learn")), learn::sheet(app)),
        Sheet::Puzzles => (Box::new(|| t!("puzzles")), packs::sheet(app)),
        Sheet::Chapter(chapter) => {
            (Box::new(move || i18n::chapter_title(chapter)), course::chapter(app, chapter))
        }
        Sheet::Calendar => (Box::new(|| t!("daily-puzzle")), daily::calendar(app)),
        Sheet::Mistakes => (Box::new(|| t!("my-mistakes")), mistakes::sheet(app)),
        Sheet::Glossary => (Box::new(|| t!("glossary")), glossary::sheet()),
        Sheet::Term(term) => (Box::new(|| t!("glossary")), glossary::explanation(term)),
        Sheet::Progress => (Box::new(|| t!("progress")), progress::sheet(app)),
        Sheet::Menu => (Box::new(|| t!("menu")), menu::sheet(app)),
        Sheet::Resign => (Box::new(|| t!("resign")), menu::confirm_resigning(app)),
        Sheet::Games => (Box::new(|| t!("your-games")), games::sheet(app)),
        Sheet::Preferences => (Box::new(|| t!("preferences")), preferences::sheet(app)),
        Sheet::Help => (Box::new(|| t!("how-to-play")), how_to_play::sheet()),
        Sheet::About => (Box::new(|| t!("about")), about::sheet()),
        Sheet::Open => (Box::new(|| t!("open-game")), open::sheet(app)),
        Sheet::LinkGames => (Box::new(|| t!("by-link")), link_games::sheet(app)),
        Sheet::Share(record, step) => (Box::new(|| t!("share")), share::sheet(app, *record, step)),
        Sheet::PlayFromHere(subject) => {
            (Box::new(|| t!("play-from-here")), play_from_here::sheet(app, *subject))
        }
        Sheet::Data => (Box::new(|| t!("your-data")), data::sheet(app)),
        Sheet::Erase => (Box::new(|| t!("erase")), data::confirm_erasing(app)),
        Sheet::CopyByHand(text) => (Box::new(|| t!("copy-by-hand")), menu::copy_by_hand(text)),
    };
    let foot = match sheet {
        Sheet::Settings => settings::foot(app),
        Sheet::Games => games::foot(app),
        _ => View::new(),
    };
    let badge = (sheet == Sheet::Opponents).then(|| opponents::own_rating(app));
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
            div(class="top") { (up) h2(id="sheet-title", tabindex="-1") { (title()) } (badge) (close) }
            (content) (foot)
        }
    }
}

/// Back returns to the same place in a long list. One with a suggestion opens at that.
fn scrolling(app: App, route: Route, content: View) -> View {
    let scroll = app.stack.with(|stack| stack.visit(&route).map_or(0, |visit| visit.scroll));
    let node = create_node_ref();
    let on_scroll = move |_| {
        let scroll = node.get().unchecked_into::<Element>().scroll_top();
        app.stack.update_silent(|stack| stack.visit_mut(&route).map(|visit| visit.scroll = scroll));
    };
    let view = view! { div(class="content", r#ref=node, on:scroll=on_scroll) { (content) } };
    let element: Element = node.get().unchecked_into();
    // Once the dialog is open and has a height.
    let place = move || {
        element.set_scroll_top(if scroll > 0 { scroll } else { to_suggestion(&element).unwrap_or(0) })
    };
    queue_microtask(move || queue_microtask(place));
    view
}

fn to_suggestion(list: &Element) -> Option<i32> {
    let suggested = list.query_selector("[data-suggested]").ok()??.get_bounding_client_rect();
    let list = list.get_bounding_client_rect();
    Some((suggested.top() - list.top() - (list.height() - suggested.height()) / 2.0) as i32)
}
