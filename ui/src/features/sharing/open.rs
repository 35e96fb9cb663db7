//! Opens a game or a position that was pasted, or chosen as a file, once the player has seen what was read.

use dots_engine::notation::{self, Answers, Dialect, Form, Missing, NotationError, Reading};
use dots_engine::{Board, Record, Seat, coach};
use dots_state::play::{Event, Session};
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{File, HtmlTextAreaElement, InputEvent};

use super::invite;
use crate::app::{App, Screen, Sheet, read_file};
use crate::features::review;
use crate::i18n::{self, Participants};
use crate::parts::picture;
use crate::widgets::controls::{Button, Label, Segment, Segmented, file_row, select};
use crate::widgets::icons::Icon;

/// A phone knows nothing of `.dbl` and `.dbr`, and takes them for plain bytes.
const FILE_TYPES: &str = "text/*,application/json,application/octet-stream,.txt,.json,.dbl,.dbr";

#[derive(Clone, Copy)]
struct Entry {
    text: Signal<String>,
    /// Why the last file or paste gave no text.
    fault: Signal<Option<NotationError>>,
    answers: Signal<Answers>,
}

/// A field to paste into: reading the clipboard would need a permission, and can hang on Linux.
pub fn sheet(app: App) -> View {
    let text: Signal<String> = create_signal(app.step_at(&Sheet::Open.into()).unwrap_or_default());
    app.keep_step(Sheet::Open.into(), move || text.get_clone());
    let entry @ Entry { fault, answers, .. } =
        Entry { text, fault: create_signal(None), answers: create_signal(Answers::default()) };
    let reading = create_memo(move || match (fault.get_clone(), text.get_clone()) {
        (Some(cause), _) => Some(Err(cause)),
        (None, text) => (!text.trim().is_empty()).then(|| notation::read(&text, answers.get())),
    });
    // A question stays once it is answered, so that the answer can be changed.
    let mut asked: (String, Vec<Missing>) = Default::default();
    let questions = create_selector(move || {
        if asked.0 != text.get_clone() {
            asked = (text.get_clone(), Vec::new());
        }
        if let Some(Err(NotationError::Missing(missing))) = reading.get_clone()
            && !asked.1.contains(&missing)
        {
            asked.1.push(missing);
        }
        asked.1.clone()
    });
    let error = move || match reading.get_clone() {
        Some(Err(NotationError::Missing(_))) | Some(Ok(_)) | None => String::new(),
        Some(Err(cause)) => i18n::notation_error(&cause),
    };
    let read = create_selector(move || reading.get_clone().and_then(Result::ok));
    let file = file_row(
        "game-file",
        || t!("open-file"),
        Icon::OPEN,
        FILE_TYPES,
        move |file| spawn_local(entry.load(file)),
    );
    // To lay out a few megabytes would freeze the page, so they never reach the field.
    let guard = move |event: web_sys::Event| {
        if event.dyn_ref().and_then(InputEvent::data).is_some_and(|data| data.len() > notation::MAX_BYTES) {
            event.prevent_default();
            fault.set(Some(NotationError::TooLong));
        }
    };
    let on_input = move |event: web_sys::Event| {
        let Some(field) = event.target().and_then(|target| target.dyn_into::<HtmlTextAreaElement>().ok())
        else {
            return;
        };
        match field.value() {
            typed if typed.len() <= notation::MAX_BYTES => entry.set(typed, Answers::default()),
            _ => {
                field.set_value(&text.get_clone());
                fault.set(Some(NotationError::TooLong));
            }
        }
    };
    view! {
        label(class="field") {
            (t!("open-label"))
            textarea(name="record", rows="5", dir="ltr", prop:value=text.get_clone(), placeholder="3x3 b1 a2 d5", "spellcheck"="false",
                autocapitalize="off", "aria-describedby"="open-error", on:beforeinput=move |event| guard(web_sys::Event::from(event)), on:input=on_input)
        }
        p(id="open-error", class="error", "aria-live"="polite") { (error) }
        Indexed(list=questions, view=move |missing| entry.question(missing))
        (read.get_clone().map(|reading| untrack(|| View::from(vec![preview(&reading), actions(app, reading, *text)]))))
        div(class="group") { (file) }
    }
}

impl Entry {
    fn set(self, text: String, answers: Answers) {
        // Whatever follows these two follows the text as well.
        self.fault.set_silent(None);
        self.answers.set_silent(answers);
        self.text.set(text);
    }

    async fn load(self, file: File) {
        // One byte past the limit is enough to have it refused.
        let bytes = read_file(&file, notation::MAX_BYTES + 1).await.unwrap_or_default();
        match notation::decode(&bytes) {
            _ if !self.text.is_alive() => {}
            Ok(text) if text.trim().is_empty() => self.fault.set(Some(NotationError::NoGame)),
            Ok(text) => {
                self.set(text, Answers { dialect: Dialect::of_file(&file.name()), ..Answers::default() })
            }
            Err(cause) => self.fault.set(Some(cause)),
        }
    }

    fn question(self, missing: Missing) -> View {
        let (answers, legend) = (self.answers, move || i18n::missing(missing));
        let seats = [Seat::A, Seat::B].map(|seat| (seat, seat.letter()));
        match missing {
            Missing::Turn => self.ask("turn", legend, seats, |answers| &mut answers.to_move),
            Missing::Owner(_) => self.ask("owner", legend, seats, |answers| &mut answers.owner),
            Missing::Dialect => {
                let programs = [(Dialect::KSquares, "KSquares"), (Dialect::Dabble, "Dabble")];
                self.ask("dialect", legend, programs, |answers| &mut answers.dialect)
            }
            Missing::Size => {
                let sides = || 1..=Board::MAX_SIDE;
                let others = sides().flat_map(|rows| {
                    sides()
                        .filter(move |&columns| columns != rows)
                        .flat_map(move |columns| Board::new(rows, columns))
                });
                let sizes =
                    [None].into_iter().chain(sides().map(Board::square).chain(others).map(Some)).collect();
                let label = |size: Option<Board>| size.map_or("…".into(), i18n::size);
                select(
                    "size",
                    legend,
                    sizes,
                    label,
                    move || answers.get().size,
                    move |size| answers.set(Answers { size, ..answers.get() }),
                )
            }
        }
    }

    fn ask<T: Copy + ToString + 'static>(
        self,
        name: &'static str,
        legend: impl Label,
        choices: [(T, &'static str); 2],
        answer: fn(&mut Answers) -> &mut Option<T>,
    ) -> View {
        let choose = move |word: &str| {
            let chosen = choices.into_iter().map(|(value, _)| value).find(|value| value.to_string() == word);
            self.answers.update(|answers| *answer(answers) = chosen);
        };
        Segmented {
            name,
            legend: Box::new(legend),
            segments: choices.map(|(value, label)| Segment::new(value, move || label.to_owned())).into(),
            chosen: create_selector(on((self.text, self.answers), move || {
                answer(&mut self.answers.get()).map(|value| value.to_string()).unwrap_or_default()
            })),
            is_enabled: *create_signal(true),
            choose: std::rc::Rc::new(choose),
        }
        .view()
    }
}

fn preview(Reading { record: Record { game, names }, form, .. }: &Reading) -> View {
    let participants = Participants::among_people(names.clone(), game.players());
    let title = i18n::turn(game, &participants);
    let details = [
        i18n::size(game.board()),
        i18n::scores(game, &participants, Participants::in_sentence),
        t!("lines-left", left = game.lines_left(), all = game.board().line_count()),
    ];
    let (picture, details, form) = (picture(game, 0), details.join(" · "), i18n::form(*form));
    view! { div(class="entry preview-card", "role"="status") { (picture) span { b { (title) } small { (details) } small { (form) } } } }
}

fn actions(app: App, Reading { record, form, .. }: Reading, text: ReadSignal<String>) -> View {
    let (is_over, is_for_two) = (record.game.is_over(), coach::applies_to(&record.game));
    let record = create_signal(record);
    let review = Button::new("open-review", move || if is_over { t!("review") } else { t!("analysis") })
        .class(if is_over { "primary" } else { "soft" })
        .does(move || app.review(review::draft_of(app, &record.get_clone().into()).round()));
    let play = Button::new("open-play", || t!("play")).class("primary").does(move || {
        let record = record.get_clone();
        let matchup = app.session.with(Session::matchup).taking_up(&record.game);
        app.send(Event::Practise(Box::new(record), matchup));
        app.go_to_game();
    });
    let by_link = Button::new("continue-by-link", || t!("continue-by-link")).class("soft").does(move || {
        // The first releases sent a bare record where they had no site.
        match app.session.with(|session| session.message_in(&record.get_clone())) {
            Some(_) => app.go_on_to(Screen::Link(record.with(Record::to_string))),
            None => invite::begin(app, record.get_clone(), app.new_id()),
        }
    });
    // Only a link's own text tells what it is for.
    let open = Button::new("open-link", || t!("open"))
        .class("primary")
        .does(move || app.go_on_to(Screen::Link(text.get_clone())));
    match form {
        Form::Link | Form::Puzzle => view! { div(class="actions") { (open) } },
        _ if is_over => view! { div(class="actions") { (review) } },
        _ => {
            let review = is_for_two.then_some(review);
            view! { div(class="actions") { (review) (by_link) (play) } p(class="note") { (t!("open-note")) } }
        }
    }
}
