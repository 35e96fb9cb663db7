//! The four places, with the bar that leads to each.

use dots_state::play::Session;
use dots_state::progress::Daily;
use strum::VariantArray;
use sycamore::prelude::*;

use super::notices::risk;
use super::scrolling::scrolling;
use crate::app::{App, Place, Sheet};
use crate::features::{learn, me, play, puzzles};
use crate::i18n;
use crate::parts::{Columns, avatar, own_name};
use crate::widgets::controls::Button;
use crate::widgets::icons::Icon;
use crate::widgets::tap_guard;

pub fn framed(app: App, place: Place) -> View {
    // A place reads these just once, and is made anew when they change.
    let facts =
        app.select(|session| (session.person(), session.people(), session.log().len(), i18n::language_tag()));
    let facts = tap_guard::between_presses(facts);
    let columns = move || {
        facts.track();
        app.today();
        let Columns { main, side } = untrack(|| match place {
            Place::Play => play::place(app),
            Place::Puzzles => puzzles::place(app),
            Place::Learn => learn::place(app),
            Place::Me => me::place(app),
        });
        let risk = untrack(|| risk(app));
        view! { div(class="column") { (main) (risk) } div(class="column") { (side) } }
    };
    let content = scrolling(app, place.into(), view! { (columns) });
    let daily = app.select_from_log(Daily::of);
    let tabs: Vec<View> = Place::VARIANTS.iter().map(|&each| tab(app, each, each == place, daily)).collect();
    let corner =
        if place == Place::Me { settings(app) } else { View::from(vec![streak(app, daily), switcher(app)]) };
    view! {
        div(class="place", "data-place"=place.to_string()) {
            div(class="top") { h1(tabindex="-1") { (title(place)) } (corner) }
            (content)
            nav(class="tabs") { (tabs) }
        }
    }
}

fn title(place: Place) -> String {
    match place {
        Place::Play => t!("place-play"),
        Place::Puzzles => t!("puzzles"),
        Place::Learn => t!("learn"),
        Place::Me => t!("me"),
    }
}

fn tab(app: App, place: Place, is_current: bool, daily: ReadSignal<Daily>) -> View {
    let is_due = create_selector(move || {
        let daily = daily.get_clone();
        place == Place::Puzzles && daily.credit_on(daily.current(app.today())).is_none()
    });
    let mark = || view! { span(class="due") { span(class="unseen") { (t!("daily-due")) } } };
    let icon = match place {
        Place::Play => Icon::BOARD,
        Place::Puzzles => Icon::PUZZLE,
        Place::Learn => Icon::LEARN,
        Place::Me => Icon::ME,
    };
    let icon = icon.view();
    view! {
        button(r#type="button", "data-action"=format!("to-{place}"), "data-repeats"="", "aria-current"=is_current.then_some("page"),
            on:click=move |_| app.go_to_place(place)) { i { (icon) } span { (title(place)) } (is_due.get().then(mark)) }
    }
}

fn settings(app: App) -> View {
    Button::new("preferences", || t!("preferences"))
        .class("round")
        .icon(Icon::SETTINGS)
        .does(move || app.go_to(Sheet::Preferences))
}

fn streak(app: App, daily: ReadSignal<Daily>) -> View {
    let days = create_selector(move || daily.get_clone().streak(app.today()));
    let badge = move || {
        let flame = Icon::STREAK.view();
        view! { span(class="raised flame", "role"="img", "aria-label"=t!("streak", days = days.get())) { (flame) (days.get().to_string()) } }
    };
    view! { ((days.get() > 0).then(badge)) }
}

fn switcher(app: App) -> View {
    let me = app.select(Session::profile);
    view! {
        button(r#type="button", class="round", "data-action"="people", "aria-label"=t!("switch-from", name = own_name(app, &me.get_clone())),
            on:click=move |_| app.go_to(Sheet::People)) { (avatar(&me.get_clone())) }
    }
}
