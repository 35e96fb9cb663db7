//! The settings. The four that everyone needs come first, and the rest wait under "More".

use dots_engine::players::Level;
use dots_engine::session::{Event, Group, Opponent, Session, Settings, Side};
use dots_engine::{Board, Name, Players, Seat, Start};
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event as DomEvent, HtmlSelectElement};

use crate::app::App;
use crate::controls::{Button, Label, Segmented, choice, input_of};
use crate::words;

#[derive(Clone, Copy)]
struct Form {
    app: App,
    settings: ReadSignal<Settings>,
}

pub fn sheet(app: App) -> View {
    let form = Form { app, settings: app.select(Session::settings) };
    let basics = View::from(vec![form.board(), form.opponent(), form.level(), form.side()]);
    let more = View::from(vec![form.players(), form.seats(), form.any_size(), form.start()]);
    let usual = form.settings.get();
    let is_unusual =
        usual.group.is_some() || usual.start != Start::Empty || !usual_boards().contains(&usual.board);
    let done = Button::new("done", || t!("play")).class("primary").does(move || app.sheet.set(None));
    view! { (basics) details(open=is_unusual) { summary("data-action"="more") { (t!("more")) } (more) } (done) }
}

pub fn usual_boards() -> [Board; 4] {
    [2, 3, 4, 5].map(Board::square)
}

impl Form {
    fn get(self) -> Settings {
        self.settings.get()
    }

    fn set(self, settings: Settings) {
        self.app.send(Event::Change(settings));
    }

    fn only_if(self, applies: fn(&Settings) -> bool, control: Segmented) -> View {
        Segmented { is_enabled: create_selector(move || applies(&self.get())), ..control }.view()
    }

    fn board(self) -> View {
        let choose = move |board| self.set(Settings { board, ..self.get() });
        choice("size", || t!("board"), &usual_boards(), words::size, move || self.get().board, choose).view()
    }

    fn opponent(self) -> View {
        let label = |opponent: Opponent| t!("opponent-name", opponent = opponent.word());
        let choose = move |opponent| self.set(Settings { opponent, ..self.get() });
        let control =
            choice("opponent", || t!("opponent"), Opponent::ALL, label, move || self.get().opponent, choose);
        self.only_if(|settings| settings.group.is_none(), control)
    }

    fn level(self) -> View {
        let choose = move |level| self.set(Settings { level, ..self.get() });
        let control =
            choice("level", || t!("level"), Level::ALL, words::level, move || self.get().level, choose);
        let control = self.only_if(Settings::has_computer, control);
        let note = move || match self.get() {
            settings if settings.played_level() < settings.level => t!("level-capped"),
            settings => t!("level-note", level = settings.level.word()),
        };
        view! { (control) p(class="note level-note") { (note) } }
    }

    fn side(self) -> View {
        let label = |side: Side| t!("seat-name", seat = side.word());
        let choose = move |side| self.set(Settings { side, ..self.get() });
        let control = choice("seat", || t!("seat"), Side::ALL, label, move || self.get().side, choose);
        self.only_if(|settings| settings.challenger().is_some(), control)
    }

    fn players(self) -> View {
        let choose = move |count| {
            Players::new(count).into_iter().for_each(|players| self.set(self.get().with_players(players)))
        };
        let chosen = move || self.get().players().count();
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
        let shape = create_selector(move || (self.get().players(), self.get().challenger()));
        let rows = move || match shape.get() {
            (_, Some(seat)) => vec![self.seat(seat, Seat::A, false)],
            (players, None) => {
                players.seats().map(|seat| self.seat(seat, seat, players != Players::Two)).collect()
            }
        };
        view! { div(class="seats") { (rows) } }
    }

    fn seat(self, seat: Seat, named_as: Seat, can_be_computer: bool) -> View {
        let (app, letter) = (self.app, seat.letter());
        let rename = move |event: DomEvent| {
            let Some(input) = input_of(&event) else { return };
            let name = Name::clipped(&input.value());
            if name.as_str() != input.value() {
                input.set_value(name.as_str());
            }
            app.prefer(|preferences| preferences.names[named_as.index()] = name);
        };
        let toggled = move || {
            let settings = self.get();
            let group =
                Group::new(settings.players(), |other| settings.is_computer(other) != (other == seat));
            group.ok().map(|group| Settings { group: Some(group), ..settings })
        };
        let toggle = can_be_computer.then(|| {
            let button = Button::new("computer", || t!("computer"))
                .class("outlined")
                .enabled(move || toggled().is_some());
            button
                .pressed(move || self.get().is_computer(seat))
                .does(move || toggled().into_iter().for_each(|settings| self.set(settings)))
        });
        let (field, name) =
            (format!("name-{letter}"), app.preferences().names[named_as.index()].as_str().to_owned());
        view! {
            div(class="seat", "data-seat"=letter, "role"="group", "aria-label"=t!("player-lettered", letter = letter)) {
                span(class="letter", "aria-hidden"="true") { (letter) }
                input(r#type="text", name=field, value=name, dir="auto", autocomplete="off", "spellcheck"="false", on:input=rename,
                    disabled=self.get().is_computer(seat), placeholder=t!("name-placeholder"), "aria-label"=t!("name-of", letter = letter))
                (toggle)
            }
        }
    }

    fn any_size(self) -> View {
        let resize = move |rows, columns| {
            Board::new(rows, columns).into_iter().for_each(|board| self.set(Settings { board, ..self.get() }))
        };
        let board = move || self.get().board;
        let rows = side_length(
            "rows",
            || t!("rows"),
            move || board().rows(),
            move |rows| resize(rows, board().columns()),
        );
        let columns = side_length(
            "columns",
            || t!("columns"),
            move || board().columns(),
            move |columns| resize(board().rows(), columns),
        );
        view! { div(class="pair") { (rows) (columns) } }
    }

    fn start(self) -> View {
        let choose = move |start| self.set(Settings { start, ..self.get() });
        let control =
            choice("start", || t!("start"), Start::ALL, words::start, move || self.get().start, choose)
                .view();
        view! { (control) p(class="note") { (t!("start-note", start = self.get().start.word())) } }
    }
}

fn side_length(
    name: &'static str,
    label: impl Label,
    length: impl Fn() -> u8 + Copy + 'static,
    set: impl Fn(u8) + 'static,
) -> View {
    let option = |each: u8| {
        let (value, text) = (each.to_string(), each.to_string());
        view! { option(value=value, prop:selected=length() == each) { (text) } }
    };
    let options: Vec<View> = (1..=Board::MAX_SIDE).map(option).collect();
    let chosen = |event: DomEvent| event.target()?.dyn_into::<HtmlSelectElement>().ok()?.value().parse().ok();
    view! { label(class="field") { (label()) select(name=name, on:change=move |event| chosen(event).into_iter().for_each(&set)) { (options) } } }
}
