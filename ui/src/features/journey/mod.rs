//! The Journey: a map of six worlds, which is a plain list to a screen reader.

mod scenery;

use dots_engine::journey::{Stop, World};
use dots_state::play::Event;
use dots_state::progress::Journey;
use strum::VariantArray;
use sycamore::prelude::*;
use sycamore::web::queue_microtask;
use web_sys::{MouseEvent, ScrollIntoViewOptions, ScrollLogicalPosition};

use crate::app::{App, Route, Screen};
use crate::board;
use crate::i18n;
use crate::parts::{earned_stars, header};
use crate::widgets::controls::Button;
use crate::widgets::faces::face;
use crate::widgets::focus;
use crate::widgets::icons::Icon;

/// The way in, from Play.
pub fn card(app: App) -> View {
    let journey = app.session.with_untracked(|session| Journey::of(session.log()));
    let shown = journey.next().or(Stop::all().next_back());
    let note = journey.next().map_or_else(
        || t!("journey-done"),
        |stop| t!("journey-note", world = world_name(stop.world()), stop = i18n::size(stop.board())),
    );
    let (world, picture, total) = (
        shown.map(|stop| stop.world().to_string()),
        shown.map(|stop| board::silhouette(stop.board())),
        total(journey),
    );
    view! {
        button(r#type="button", class="entry way-in", "data-action"="journey", "data-world"=world, on:click=move |_| app.go_to(Screen::Journey)) {
            (picture) span { b { (t!("journey")) } small { (note) } } (total)
        }
    }
}

pub fn screen(app: App) -> View {
    let journey = app.session.with_untracked(|session| Journey::of(session.log()));
    let Some(first) = journey.next().or(Stop::all().next_back()) else { return View::new() };
    let chosen = create_signal(first);
    let worlds: Vec<View> = World::VARIANTS.iter().map(|&each| world(app, each, journey, chosen)).collect();
    queue_microtask(show_chosen);
    let header = header(app, || t!("journey"), total(journey));
    let details = move || {
        let stop = chosen.get();
        let (face, stars) = (face(stop.opponent()), earned_stars(journey.stars(stop)));
        let words = format!(
            "{} {}",
            t!("against-name", name = i18n::level(stop.opponent())),
            t!("stop-tip", stop = stop.id())
        );
        view! { (face) div { h2 { (i18n::size(stop.board())) } small(id="stop-words") { (words) } } (stars) }
    };
    let is_open = move || journey.is_open(chosen.get());
    let play = Button::new("play-stop", move || if is_open() { t!("play") } else { t!("stop-locked") })
        .class("primary")
        .enabled(is_open)
        .does(move || travel(app, chosen.get()));
    view! {
        div(class="journey", "data-world"=chosen.get().world().to_string()) {
            (header)
            div(class="map") { (worlds) }
            div(class="raised chosen-stop") { div("aria-live"="polite") { (details) } (play) }
        }
    }
}

/// A game that is under way there goes on. Back leads from it to the map.
fn travel(app: App, stop: Stop) {
    let begun = app
        .session
        .with(|session| Some(session.pending_games().find(|round| round.stop() == Some(stop))?.id()));
    app.send(begun.map_or(Event::Travel(stop), Event::Resume));
    app.go_to(Route::Game);
}

fn world(app: App, world: World, journey: Journey, chosen: Signal<Stop>) -> View {
    let stops: Vec<View> = world.stops().map(|each| stop(each, journey, chosen)).collect();
    let lesson = Button::new("its-lesson", move || i18n::lesson_title(world.lesson()))
        .class("chip")
        .icon(Icon::LEARN)
        .does(move || app.go_to(Screen::Lesson(world.lesson())));
    let (scenery, id) = (scenery::of(world), world.to_string());
    view! {
        section("data-world"=id) {
            h2 { (world_name(world)) }
            p { (t!("world-idea", world = world.to_string())) }
            (lesson)
            div(class="trail") { (scenery) ol { (stops) } }
        }
    }
}

fn stop(stop: Stop, journey: Journey, chosen: Signal<Stop>) -> View {
    let (is_open, stars) = (journey.is_open(stop), journey.stars(stop));
    let label = move || {
        let state = if is_open { t!("stars-of-three", stars = stars) } else { t!("stop-locked") };
        format!(
            "{}. {} {state}",
            i18n::size(stop.board()),
            t!("against-name", name = i18n::level(stop.opponent()))
        )
    };
    let choose = move |event: MouseEvent| {
        chosen.set(stop);
        // By keys, Play would be many stops away.
        if is_open && event.detail() == 0 {
            focus::on("[data-action=play-stop]");
        }
    };
    let (shape, face, stars) =
        (board::silhouette(stop.board()), face(stop.opponent()), (stars > 0).then(|| earned_stars(stars)));
    view! {
        li {
            button(r#type="button", "data-stop"=stop.id(), "aria-label"=label(), "data-locked"=(!is_open).then_some(""),
                "aria-current"=(chosen.get() == stop).then_some("true"), on:click=choose) { (shape) (face) (stars) }
        }
    }
}

fn total(journey: Journey) -> View {
    let (star, stars) = (Icon::STAR.view(), journey.total());
    view! { i(class="raised flame total", "role"="img", "aria-label"=t!("star-count", stars = stars)) { (star) (stars.to_string()) } }
}

fn world_name(world: World) -> String {
    t!("world-name", world = world.to_string())
}

fn show_chosen() {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Center);
    if let Ok(Some(chosen)) = document().query_selector(".map [aria-current]") {
        chosen.scroll_into_view_with_scroll_into_view_options(&options);
    }
}
