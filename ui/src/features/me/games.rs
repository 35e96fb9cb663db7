//! The list of all games. It grows as it is scrolled, and has the archive read as far as it needs.

use dots_engine::Board;
use dots_state::library::{Against, Filter, Round, Status};
use dots_state::play::{Event, Session};
use dots_state::storage::Unread;
use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use strum::VariantArray;
use sycamore::prelude::*;
use sycamore::web::queue_microtask;
use wasm_bindgen::JsCast;
use web_sys::Element;

use crate::app::{App, Sheet};
use crate::i18n;
use crate::parts::game_card;
use crate::widgets::controls::{Button, select};
use crate::widgets::focus;
use crate::widgets::icons::Icon;

/// It grows by this many cards, which are made in less than a frame.
const BATCH: usize = 12;

pub fn open(app: App, filter: Filter) {
    app.go_to_step(Sheet::Games, (filter, BATCH));
}

pub fn sheet(app: App) -> View {
    let (filter, count) = app.step_at(&Sheet::Games.into()).unwrap_or((Filter::default(), BATCH));
    let (filter, count) = (create_signal(filter), create_signal(count));
    app.keep_step(Sheet::Games.into(), move || (filter.get(), count.get()));
    let rounds = app.select(move |session| {
        let filter = filter.get();
        session.games().filter(|round| filter.picks(round)).take(count.get()).cloned().collect::<Vec<_>>()
    });
    let is_full = create_selector(move || rounds.with(Vec::len) == count.get());
    let unread = app.select(Session::unread);
    create_effect(move || {
        if unread.get().games.is_some() && !is_full.get() {
            app.read_more_games();
        }
    });
    let grow = move || {
        if is_full.get() {
            count.set(count.get() + BATCH);
        }
    };
    on_nearing_the_end(grow);
    let end = create_selector(move || match (rounds.with(Vec::is_empty), unread.get()) {
        _ if is_full.get() => String::new(),
        (_, Unread { games: Some(_), .. }) | (true, Unread { results: true, .. }) => t!("games-looking"),
        (true, _) if filter.get() == Filter::default() => t!("no-games"),
        (true, _) => t!("no-such-games"),
        (false, _) => String::new(),
    });
    let filters = filters(
        app,
        move || filter.get(),
        move |chosen| {
            count.set(BATCH);
            filter.set(chosen);
        },
    );
    let batches = create_selector(move || (0..rounds.with(Vec::len).div_ceil(BATCH)).collect::<Vec<_>>());
    let more = move || Button::new("more-games", || t!("more")).class("soft").repeats().does(grow);
    view! {
        div(class="filters") { (filters) }
        div(class="games") { Keyed(list=batches, view=move |index| batch(app, rounds, index), key=|&index| index) }
        (is_full.get().then(more))
        p(class="note", "data-figure"="games", "aria-live"="polite") { (end.get_clone()) }
    }
}

/// After a deletion, the way to undo it.
pub fn foot(app: App) -> View {
    let can_restore = app.select(|session| session.deletions() > 0);
    let undo = move || {
        let button = Button::new("undo-delete", || t!("undo"))
            .class("soft")
            .icon(Icon::UNDO)
            .does(move || app.send(Event::Restore));
        view! { div(class="foot") { p(class="note") { (t!("game-deleted")) } (button) } }
    };
    view! { div("aria-live"="polite") { (can_restore.get().then(undo)) } }
}

/// The browser lays out a batch as one, and skips those that are out of sight.
fn batch(app: App, all: ReadSignal<Vec<Round>>, index: usize) -> View {
    let rounds =
        create_selector(move || all.with(|all| all.chunks(BATCH).nth(index).unwrap_or_default().to_vec()));
    view! { ul { Keyed(list=rounds, view=move |round| row(app, round), key=|round| (round.id(), round.game().moves().len(), round.is_over())) } }
}

fn row(app: App, round: Round) -> View {
    let id = round.id();
    let delete = Button::new("delete-game", || t!("delete-game"))
        .class("round quiet")
        .icon(Icon::ERASE)
        .does(move || {
            app.send(Event::Delete(id));
            // Its own button has gone with it.
            queue_microtask(|| _ = focus::on("[data-action=undo-delete]"));
        });
    let card = game_card(app, round);
    view! { li("data-game"=id.to_string()) { (card) (delete) } }
}

fn filters(
    app: App,
    filter: impl Fn() -> Filter + Copy + 'static,
    set: impl Fn(Filter) + Copy + 'static,
) -> View {
    fn or_all<T>(values: impl IntoIterator<Item = T>) -> Vec<Option<T>> {
        [None].into_iter().chain(values.into_iter().map(Some)).collect()
    }
    let boards = app.select(|session| Filter::boards(session.library()));
    let by_board = move || {
        let boards = or_all(boards.get_clone());
        let label = |board: Option<Board>| board.map_or_else(|| t!("filter-all"), i18n::size);
        untrack(|| {
            select(
                "filter-board",
                || t!("board"),
                boards,
                label,
                move || filter().board,
                move |board| set(Filter { board, ..filter() }),
            )
        })
    };
    let against = |against: Option<Against>| against.map_or_else(|| t!("filter-all"), i18n::against);
    let status = |status: Option<Status>| {
        status.map_or_else(|| t!("filter-all"), |status| t!("status-name", status = status.to_string()))
    };
    View::from(vec![
        select(
            "filter-opponent",
            || t!("opponent"),
            or_all(Against::all()),
            against,
            move || filter().against,
            move |against| set(Filter { against, ..filter() }),
        ),
        view! { (by_board) },
        select(
            "filter-outcome",
            || t!("outcome"),
            or_all(Status::VARIANTS.iter().copied()),
            status,
            move || filter().status,
            move |status| set(Filter { status, ..filter() }),
        ),
    ])
}

/// Whenever the sheet is scrolled to within a screen of its end.
fn on_nearing_the_end(then: impl Fn() + 'static) {
    // Scrolling does not bubble.
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: true };
    let listener = EventListener::new_with_options(&document(), "scroll", options, move |event| {
        let is_near = |list: Element| list.scroll_top() + 2 * list.client_height() >= list.scroll_height();
        if event.target().and_then(|target| target.dyn_into().ok()).is_some_and(is_near) {
            then();
        }
    });
    on_cleanup(move || drop(listener));
}
