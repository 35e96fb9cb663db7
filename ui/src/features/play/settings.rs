//! The settings. Those that everyone needs come first, and the rest wait under "More".

use dots_engine::players::Level;
use dots_engine::{Board, Name, Players, Seat, Start};
use dots_state::matchup::{Matchup, Opponent, Seating, Side, TimeControl};
use dots_state::play::{Event, Session};
use strum::VariantArray;
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event as DomEvent, HtmlDetailsElement};

use super::opponents;
use crate::app::{App, Sheet};
use crate::i18n;
use crate::widgets::controls::{Button, Segmented, choice, input_of, size_fields};
use crate::widgets::icons::Icon;

#[derive(Clone, Copy)]
struct Form {
    app: App,
    matchup: ReadSignal<Matchup>,
}

pub fn sheet(app: App) -> View {
    let form = Form::new(app);
    let are_friends = create_selector(move || matches!(form.get().seating, Seating::Friends(_)));
    let names =
        move |is_here: bool| view! { ((are_friends.get() == is_here).then(|| untrack(|| form.seats()))) };
    let basics =
        View::from(vec![form.board("size"), form.opponent(), names(true), form.level("level"), form.side()]);
    let more = View::from(vec![form.players(), names(false), form.any_size(), form.start(), form.clock()]);
    let Matchup { board, start, seating, clock, .. } = form.get();
    let is_unusual = seating.group().is_some()
        || start != Start::Empty
        || clock != TimeControl::Off
        || !usual_boards().contains(&board);
    let was_open = app.step_at(&Sheet::Settings.into()).unwrap_or(is_unusual);
    let is_open = create_signal(was_open);
    app.keep_step(Sheet::Settings.into(), move || is_open.get());
    let on_toggle = move |event: DomEvent| {
        let details = event.target().and_then(|target| target.dyn_into::<HtmlDetailsElement>().ok());
        is_open.set(details.is_some_and(|details| details.open()));
    };
    let chevron = Icon::DOWN.view();
    view! { (basics) details(open=was_open, on:toggle=on_toggle) { summary("data-action"="more") { (t!("more")) (chevron) } (more) } }
}

/// It stays in view while the rest scrolls.
pub fn foot(app: App) -> View {
    let done = Button::new("done", || t!("play")).class("primary").does(move || app.close_sheets());
    view! { div(class="foot") { p(class="note") { (t!("settings-note")) } (done) } }
}

/// The board and the level alone, for beside the game.
pub fn at_a_glance(app: App) -> View {
    let form = Form::new(app);
    let controls = View::from(vec![form.board("quick-size"), form.level("quick-level")]);
    view! { (controls) p(class="note") { (t!("settings-note")) } }
}

fn usual_boards() -> [Board; 4] {
    [2, 3, 4, 5].map(Board::square)
}

impl Form {
    fn new(app: App) -> Self {
        Self { app, matchup: app.select(Session::matchup) }
    }

    fn get(self) -> Matchup {
        self.matchup.get()
    }

    fn set(self, matchup: Matchup) {
        if matchup != self.get() {
            self.app.send(Event::Start(matchup));
        }
    }

    fn seat_as(self, seating: Seating) {
        self.set(Matchup { seating, ..self.get() });
    }

    fn only_if(self, applies: fn(Seating) -> bool, control: Segmented) -> View {
        Segmented { is_enabled: create_selector(move || applies(self.get().seating)), ..control }.view()
    }

    fn board(self, name: &'static str) -> View {
        let choose = move |board| self.set(Matchup { board, ..self.get() });
        choice(name, || t!("board"), &usual_boards(), i18n::size, move || self.get().board, choose).view()
    }

    fn opponent(self) -> View {
        let label = |opponent: Opponent| t!("opponent-name", opponent = opponent.to_string());
        let choose = move |opponent| self.seat_as(Seating::of_two(opponent, Side::First));
        let control = choice(
            "opponent",
            || t!("opponent"),
            Opponent::VARIANTS,
            label,
            move || self.get().seating.opponent(),
            choose,
        );
        // With three or more, each seat says for itself who takes it.
        let (control, is_hidden) = (control.view(), move || self.get().seating.group().is_some());
        view! { div(hidden=is_hidden()) { (control) } }
    }

    fn level(self, name: &'static str) -> View {
        let choose = move |level| self.set(Matchup { level, ..self.get() });
        let control =
            choice(name, || t!("level"), &Level::MAIN, i18n::level, move || self.get().level, choose);
        View::from(vec![self.only_if(Seating::has_computer, control), opponents::link(self.app)])
    }

    fn clock(self) -> View {
        let choose = move |clock| self.set(Matchup { clock, ..self.get() });
        let chosen = move || self.get().clock;
        let control =
            choice("clock", || t!("clock"), TimeControl::VARIANTS, i18n::time_control, chosen, choose);
        let control = self.only_if(|seating| seating.group().is_none(), control);
        view! { (control) p(class="note") { (t!("clock-note", seconds = chosen().increment())) } }
    }

    fn side(self) -> View {
        let label = |side: Side| t!("seat-name", seat = side.to_string());
        let choose = move |side| self.seat_as(Seating::Solo(side));
        let control =
            choice("seat", || t!("seat"), Side::VARIANTS, label, move || self.get().seating.side(), choose);
        self.only_if(|seating| seating.challenger().is_some(), control)
    }

    fn players(self) -> View {
        let choose = move |count| {
            Players::new(count)
                .into_iter()
                .for_each(|players| self.seat_as(self.get().seating.with_players(players)));
        };
        let chosen = move || self.get().seating.players().count();
        choice(
            "players",
            || t!("players"),
            &Players::ALL.map(Players::count),
            |count| count.to_string(),
            chosen,
            choose,
        )
        .view()
    }

    /// A row for each seat that can be named or, with three or more, handed to a computer.
    fn seats(self) -> View {
        let seats = create_selector(move || {
            let seating = self.get().seating;
            let has_row = |&seat: &Seat| seating.challenger().is_none_or(|person| person == seat);
            let row = |seat: Seat| (seat, seating.player_at(seat), seating.group().is_some());
            seating.players().seats().filter(has_row).map(row).collect::<Vec<_>>()
        });
        let row = move |(seat, player, can_be_computer)| self.seat(seat, player, can_be_computer);
        view! { div(class="seats") { (seats.get_clone().into_iter().map(row).collect::<Vec<_>>()) } }
    }

    fn seat(self, seat: Seat, player: usize, can_be_computer: bool) -> View {
        let letter = seat.letter();
        let rename = move |event: DomEvent| {
            let Some(input) = input_of(&event) else { return };
            let name = Name::clipped(&input.value());
            if name.as_str() != input.value() {
                input.set_value(name.as_str());
            }
            self.app.send(Event::Rename(player, name));
        };
        let toggled = move || self.get().seating.toggled(seat);
        let toggle = can_be_computer.then(|| {
            Button::new("computer", || t!("computer"))
                .class("soft")
                .enabled(move || toggled().is_some())
                .pressed(move || self.get().seating.is_computer(seat))
                .does(move || toggled().into_iter().for_each(|seating| self.seat_as(seating)))
        });
        let field = format!("name-{letter}");
        let name =
            self.app.session.with_untracked(|session| session.library().names()[player].as_str().to_owned());
        view! {
            div(class="seat", "data-seat"=letter, "role"="group", "aria-label"=t!("player-lettered", letter = letter)) {
                span(class="letter", "aria-hidden"="true") { (letter) }
                input(r#type="text", name=field, value=name, dir="auto", autocomplete="off", "spellcheck"="false", on:input=rename,
                    disabled=self.get().seating.is_computer(seat), placeholder=t!("name-placeholder"), "aria-label"=t!("name-of", letter = letter))
                (toggle)
            }
        }
    }

    fn any_size(self) -> View {
        let fields =
            size_fields(move || self.get().board, move |board| self.set(Matchup { board, ..self.get() }));
        view! { div(class="pair") { (fields) } }
    }

    fn start(self) -> View {
        let choose = move |start| self.set(Matchup { start, ..self.get() });
        let control =
            choice("start", || t!("start"), Start::VARIANTS, i18n::start, move || self.get().start, choose)
                .view();
        view! { (control) p(class="note") { (t!("start-note", start = self.get().start.to_string())) } }
    }
}
