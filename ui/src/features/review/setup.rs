//! Sets up a position: its lines, the owners of its boxes, and who moves.

use dots_engine::{Game, Players, Record, Seat, Setup, Square};
use dots_state::library::{Games, Round};
use dots_state::review::SetupEditor;
use sycamore::prelude::*;

use crate::app::{App, Route, Screen, Sheet};
use crate::board::{self, Notes};
use crate::i18n::Participants;
use crate::parts::{Shown, cards, header};
use crate::widgets::controls::{Button, choice, size_fields};
use crate::widgets::icons::Icon;

/// Opens Set up at its boxes.
pub fn draw_shape(app: App, start: Game) {
    let mut editor = SetupEditor::new(&start);
    editor.is_shaping = true;
    app.go_to_step(Screen::Setup(Box::new(start)), editor);
}

pub fn screen(app: App, route: Route, start: Game) -> View {
    // Save format 2 noted only the position.
    let resumed = app.step_at(&route).or_else(|| app.step_at(&route).map(|game| SetupEditor::new(&game)));
    let editor = create_signal(resumed.unwrap_or_else(|| SetupEditor::new(&start)));
    app.keep_step(route, move || editor.get_clone());
    let game = create_selector(move || editor.with(|editor| editor.game().clone()));
    let setup = create_selector(move || game.with(Game::to_setup));
    let change = move |change: &dyn Fn(&mut SetupEditor, &Games) -> Option<Round>| {
        app.keep_round(editor.update(|editor| {
            app.session.with_untracked(|session| change(editor, session.library().games()))
        }));
    };
    let edit = move |edited: &dyn Fn(Setup) -> Setup| {
        let edited = edited(setup.get());
        change(&|editor, games| editor.edit(edited, games, app.new_id()));
    };
    let shown = Shown {
        game,
        participants: *create_signal(Participants::default()),
        notes: *create_signal(Notes::default()),
    };
    let props = shown.on_board(app, 0);
    let is_shaping = create_selector(move || editor.with(|editor| editor.is_shaping));
    let pressable = create_selector(move || {
        let (setup, is_shaping) = (setup.get(), is_shaping.get());
        setup.board().grid().squares().filter(|&square| is_shaping || setup.owner(square).is_some()).collect()
    });
    let owners = board::box_buttons(
        pressable,
        move |square| box_label(setup.get(), square, is_shaping.get()),
        move |square| {
            edit(&|setup| {
                if is_shaping.get() {
                    setup.reshaped(square)
                } else {
                    setup.with_box(square, other_owner(setup, square))
                }
            })
        },
    );
    let layer = View::from(vec![board::coordinates(props.scene), owners]);
    let shared = move || editor.with(SetupEditor::to_share);
    let corner = View::from(vec![
        Button::new("change-shape", || t!("change-shape"))
            .class("round")
            .icon(Icon::SHAPES)
            .pressed(move || is_shaping.get())
            .does(move || editor.update(|editor| editor.is_shaping ^= true)),
        Button::new("share-position", || t!("share"))
            .class("round")
            .icon(Icon::SHARE)
            .does(move || app.go_to(Sheet::Share(Box::new(shared().into()), usize::MAX))),
    ]);
    let parts = View::from(vec![
        header(app, move || if is_shaping.get() { t!("shape") } else { t!("set-up") }, corner),
        cards(shown),
        board::editable(layer, props, move |line| {
            edit(&|setup| if is_shaping.get() { setup } else { setup.toggled(line) })
        }),
    ]);
    let board = move || setup.get().board();
    let size = size_fields(board, move |board| edit(&|setup| setup.resized(board)));
    let turn = choice(
        "turn",
        || t!("who-moves"),
        &[Seat::A, Seat::B],
        |seat| seat.to_string(),
        move || setup.get().to_move(),
        move |seat| edit(&|setup| setup.with_turn(seat)),
    );
    let analyse = move || match app
        .session
        .with(|session| editor.with(|editor| editor.round(session.library().games()).cloned()))
    {
        Some(round) => app.review(&round),
        None => app.go_to(Screen::Review(Box::new(Record::from(game.get_clone()).into()))),
    };
    let (turn, buttons) = (
        turn.view(),
        View::from(vec![
            Button::new("undo", || t!("undo"))
                .class("soft")
                .repeats()
                .enabled(move || editor.with(SetupEditor::can_undo))
                .does(move || change(&|editor, games| editor.undo(games, app.new_id()))),
            Button::new("clear", || t!("clear")).class("soft").does(move || {
                edit(&|setup| {
                    Setup::empty(if is_shaping.get() { setup.board().grid() } else { setup.board() })
                })
            }),
            Button::new("analyse", move || if is_shaping.get() { t!("done") } else { t!("solve") })
                .class("primary")
                .does(move || if is_shaping.get() { app.plan_on(board()) } else { analyse() }),
        ]),
    );
    view! {
        div(class="screen setup", "data-shaping"=is_shaping.get().then_some("")) {
            (parts)
            div(class="below") {
                p(class="note") { (if is_shaping.get() { t!("shaping-note") } else { t!("set-up-note") }) }
                div(class="choices") { (size) (turn) }
                div(class="actions") { (buttons) }
            }
        }
    }
}

fn other_owner(setup: Setup, square: Square) -> Seat {
    Players::Two.after(setup.owner(square).unwrap_or(Seat::B))
}

fn box_label(setup: Setup, square: Square, is_shaping: bool) -> String {
    let (row, column) = (square.row() + 1, square.column() + 1);
    match (is_shaping, setup.board().has(square)) {
        (true, true) => t!("take-box-out", row = row, column = column),
        (true, false) => t!("put-box-back", row = row, column = column),
        (false, _) => {
            t!("give-box", row = row, column = column, letter = other_owner(setup, square).letter())
        }
    }
}
