//! Opens a game or a position that was pasted, or chosen as a file, once the player has seen what was read.

use dots_engine::notation::{self, Form, NotationError, Reading};
use dots_engine::{Record, Seat, coach};
use dots_state::library::Round;
use dots_state::play::{Event, Session};
use sycamore::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::app::{App, Screen, Sheet, Subject, read_file};
use crate::i18n::{self, Participants};
use crate::parts::picture;
use crate::widgets::controls::{Button, Segment, Segmented, input_of};
use crate::widgets::icons::Icon;

/// A field to paste into: reading the clipboard would need a permission, and can hang on Linux.
pub fn sheet(app: App) -> View {
    let text: Signal<String> = create_signal(app.step_at(&Sheet::Open.into()).unwrap_or_default());
    app.keep_step(Sheet::Open.into(), move || {
        Some(text.get_clone()).filter(|text| text.len() <= notation::MAX_BYTES)
    });
    // Why the chosen file gave no text, and the answer to a picture that does not tell who moves.
    let (bad_file, to_move) = (create_signal(None::<NotationError>), create_signal(None::<Seat>));
    create_effect(on(text, move || {
        bad_file.set(None);
        to_move.set(None);
    }));
    let reading = create_memo(move || match bad_file.get_clone() {
        Some(cause) => Some(Err(cause)),
        None => Some(text.get_clone())
            .filter(|text| !text.trim().is_empty())
            .map(|text| notation::read(&text, to_move.get())),
    });
    let must_ask = create_selector(move || {
        to_move.get().is_some() || reading.get_clone() == Some(Err(NotationError::WhoMoves))
    });
    let error = move || match reading.get_clone() {
        Some(Err(cause)) if cause != NotationError::WhoMoves => i18n::notation_error(&cause),
        _ => String::new(),
    };
    let read = create_selector(move || reading.get_clone().and_then(Result::ok));
    let file = file_row(text, bad_file);
    view! {
        label(class="field") {
            (t!("open-label"))
            textarea(name="record", rows="5", bind:value=text, placeholder="3x3 b1 a2 d5", "spellcheck"="false", autocapitalize="off",
                "aria-describedby"="open-error")
        }
        p(id="open-error", class="error", "aria-live"="polite") { (error) }
        (must_ask.get().then(|| untrack(|| ask_who_moves(to_move))))
        (read.get_clone().map(|reading| untrack(|| View::from(vec![preview(&reading), actions(app, reading, *text)]))))
        div(class="group") { (file) }
        p(class="note") { (t!("open-note")) }
    }
}

fn file_row(text: Signal<String>, bad_file: Signal<Option<NotationError>>) -> View {
    let choose = move |event| {
        let Some(input) = input_of(&event) else { return };
        let file = input.files().and_then(|files| files.get(0));
        // So that the same file, once mended, can be chosen again.
        input.set_value("");
        spawn_local(async move {
            let Some(file) = file else { return };
            // One byte past the limit is enough to have it refused.
            let bytes = read_file(&file, notation::MAX_BYTES + 1).await.unwrap_or_default();
            match notation::decode(&bytes) {
                _ if !text.is_alive() => {}
                Ok(decoded) if decoded.trim().is_empty() => {
                    bad_file.set(notation::read(&decoded, None).err())
                }
                Ok(decoded) => text.set(decoded),
                Err(cause) => bad_file.set(Some(cause)),
            }
        });
    };
    let icon = Icon::OPEN.view();
    view! { label(class="row") { (icon) span { (t!("open-file")) } input(class="unseen", r#type="file", name="game-file", on:change=choose) } }
}

fn ask_who_moves(to_move: Signal<Option<Seat>>) -> View {
    let seats = [Seat::A, Seat::B];
    Segmented {
        name: "turn",
        legend: Box::new(|| t!("picture-who-moves")),
        segments: seats.map(|seat| Segment::new(seat, move || seat.to_string())).into(),
        chosen: create_selector(move || to_move.get().map(|seat| seat.to_string()).unwrap_or_default()),
        is_enabled: *create_signal(true),
        choose: std::rc::Rc::new(move |letter| {
            to_move.set(seats.into_iter().find(|seat| seat.letter() == letter))
        }),
    }
    .view()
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
        .does(move || {
            let subject = Box::new(Subject::from(record.get_clone()));
            app.go_to(if Round::to_study(record.get_clone(), None).has_moments() {
                Screen::Moments(subject)
            } else {
                Screen::Review(subject)
            });
        });
    let play = || {
        Button::new("open-play", || t!("play")).class("primary").does(move || {
            let record = record.get_clone();
            let matchup = app.session.with(Session::matchup).taking_up(&record.game);
            app.send(Event::Practise(Box::new(record), matchup));
            app.go_to_game();
        })
    };
    // Only a link's own text tells at which line it was shared.
    let link = move || if form == Form::Link { text.get_clone() } else { record.get_clone().to_string() };
    let by_link = |class: &'static str| {
        Button::new("open-link", move || if is_over { t!("open") } else { t!("by-link") })
            .class(class)
            .does(move || app.go_to(Screen::Link(link())))
    };
    let buttons = match (is_over, is_for_two) {
        _ if form == Form::Link => vec![by_link("primary")],
        (true, true) => vec![review],
        (true, false) => vec![by_link("primary")],
        (false, _) => vec![is_for_two.then_some(review).into(), by_link("soft"), play()],
    };
    view! { div(class="actions") { (buttons) } }
}
