//! Sets up a position: its lines, the owners of its boxes, and who moves.

use dots_engine::{Game, Players, Record, Seat, Setup, Square};
use dots_state::library::{Games, Round};
use dots_state::review::SetupEditor;
use sycamore::prelude::*;

use crate::app::{App, Route, Screen};
use crate::board::{self, Notes};
use crate::i18n::Participants;
use crate::parts::{Shown, cards, header};
use crate::widgets::controls::{Button, choice, size_fields};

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
    let owned = create_selector(move || {
        let setup = setup.get();
        setup.board().squares().filter(|&square| setup.owner(square).is_some()).collect()
    });
    let owners = board::box_buttons(
        owned,
        move |square| swap_label(setup.get(), square),
        move |square| {
            edit(&|setup| setup.with_box(square, other_owner(setup, square)));
        },
    );
    let layer = View::from(vec![board::coordinates(props.scene), owners]);
    let parts = View::from(vec![
        header(app, || t!("set-up"), View::new()),
        cards(shown),
        board::editable(layer, props, move |line| edit(&|setup| setup.toggled(line))),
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
            Button::new("clear", || t!("clear"))
                .class("soft")
                .does(move || edit(&|setup| Setup::empty(setup.board()))),
            Button::new("analyse", || t!("solve")).class("primary").does(analyse),
        ]),
    );
    view! {
        div(class="screen setup") {
            (parts)
            div(class="below") {
                p(class="note") { (t!("set-up-note")) }
                div(class="choices") { (size) (turn) }
                div(class="actions") { (buttons) }
            }
        }
    }
}

fn other_owner(setup: Setup, square: Square) -> Seat {
    Players::Two.after(setup.owner(square).unwrap_or(Seat::B))
}

fn swap_label(setup: Setup, square: Square) -> String {
    t!(
        "give-box",
        row = square.row() + 1,
        column = square.column() + 1,
        letter = other_owner(setup, square).letter()
    )
}
