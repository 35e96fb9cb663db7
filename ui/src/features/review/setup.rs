//! Sets up a position: its lines, the owners of its boxes, and who moves.

use dots_engine::{Game, Players, Record, Seat, Setup, Square};
use dots_state::library::Pref;
use dots_state::play::Event;
use sycamore::prelude::*;

use crate::app::{App, Route, Screen, Subject};
use crate::board::{self, Notes};
use crate::i18n::Participants;
use crate::parts::{Shown, cards, header};
use crate::widgets::controls::{Button, choice, size_fields};

/// So that to leave the analysis board does not lose it.
pub const LAST_SETUP: Pref<Option<Game>> = Pref::new("setup", || None);

pub fn screen(app: App, route: Route, start: Game) -> View {
    let setup = create_signal(app.step_at(&route).unwrap_or(start).to_setup());
    let game = create_selector(move || Game::from(setup.get()));
    app.keep_step(route, move || game.get_clone());
    let edit = move |change: &dyn Fn(Setup) -> Setup| {
        setup.set(change(setup.get()));
        // Clear alone forgets nothing.
        if !setup.get().lines().is_empty() {
            app.send(Event::Prefer(LAST_SETUP.to(Some(game.get_clone()))));
        }
    };
    let shown = Shown {
        game,
        participants: *create_signal(Participants::default()),
        notes: *create_signal(Notes::default()),
    };
    let props = shown.on_board(0);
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
        cards(shown, |_| View::new()),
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
    let analyse = move || {
        let record = Record::from(game.get_clone());
        app.go_to(Screen::Review(Box::new(Subject::from(record))));
    };
    let (turn, buttons) = (
        turn.view(),
        View::from(vec![
            Button::new("clear", || t!("clear")).class("soft").does(move || setup.set(Setup::empty(board()))),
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
