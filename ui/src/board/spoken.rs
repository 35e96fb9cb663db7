//! What is heard of the board: an unpainted element for each line and box, with its name.

use dots_engine::{Board, Game, Line, Seat, Square};
use sycamore::prelude::*;

use super::BoardProps;
use super::geometry::{box_centre, line_centre};
use crate::words::{self, Cast};

#[derive(Clone, Copy, PartialEq)]
enum LineState {
    Undrawn { closes: u8, margin: Option<i32> },
    Preset,
    Drawn(Seat),
}

#[derive(Clone, Copy, PartialEq)]
enum BoxState {
    Open { sides: u8 },
    Owned(Seat),
}

/// A line is a button. On a board that is only looked at, it is a picture.
pub fn lines(board: Board, BoardProps { game, cast, notes }: BoardProps, is_playable: bool) -> Vec<View> {
    let states = each_apart(move || {
        let (game, notes): (Game, _) = (game.get_clone(), notes.get_clone());
        let state = |line: Line| match game.position() {
            position if position.undrawn().contains(line) => {
                LineState::Undrawn { closes: position.closes(line), margin: notes.margin(line) }
            }
            _ => game.drawer(line).map_or(LineState::Preset, LineState::Drawn),
        };
        (game.board() == board).then(|| board.lines().map(state).collect())
    });
    board.lines().zip(states).map(|(each, state)| line(each, state, cast, is_playable)).collect()
}

pub fn boxes(board: Board, BoardProps { game, cast, .. }: BoardProps) -> Vec<View> {
    let states = each_apart(move || {
        game.with(|game| {
            let open = |square| BoxState::Open { sides: 4 - game.position().missing(square) };
            let state = |square| game.owner(square).map_or_else(|| open(square), BoxState::Owned);
            (game.board() == board).then(|| board.squares().map(state).collect())
        })
    });
    board.squares().zip(states).map(|(each, state)| square(each, state, cast)).collect()
}

/// A signal for each item of a list, so that a move wakes only the few elements that it changes.
/// There is no list once the game is on another board.
fn each_apart<T: Copy + PartialEq + 'static>(list: impl Fn() -> Option<Vec<T>> + 'static) -> Vec<Signal<T>> {
    let list = create_memo(list);
    let signals: Vec<Signal<T>> =
        list.get_clone_untracked().into_iter().flatten().map(create_signal).collect();
    let followers = signals.clone();
    create_effect(move || {
        let pairs = followers.iter().zip(list.get_clone().into_iter().flatten());
        pairs
            .filter(|(signal, item)| signal.get_untracked() != *item)
            .for_each(|(signal, item)| signal.set(item));
    });
    signals
}

fn line(line: Line, state: Signal<LineState>, cast: ReadSignal<Cast>, is_playable: bool) -> View {
    let is_drawn = move || !matches!(state.get(), LineState::Undrawn { .. });
    let seat = move || if let LineState::Drawn(seat) = state.get() { Some(seat.letter()) } else { None };
    let label = move || {
        let line = words::line_name(line);
        match state.get() {
            LineState::Undrawn { margin: Some(margin), .. } => {
                t!("line-valued", line = line, margin = words::signed(margin))
            }
            LineState::Undrawn { closes: 0, .. } => line,
            LineState::Undrawn { closes, .. } => t!("line-closing", line = line, boxes = closes),
            LineState::Preset => t!("line-preset", line = line),
            LineState::Drawn(seat) => {
                cast.with(|cast| t!("line-drawn", line = line, who = cast.who(seat), name = cast.name(seat)))
            }
        }
    };
    // The diamond is all that is nearer to this line than to another.
    let (name, centre) = (line.to_string(), line_centre(line));
    let diamond = format!("M{} {}l50-50 50 50-50 50z", centre.x as i32 - 50, centre.y as i32);
    let role = if is_playable { "button" } else { "img" };
    view! {
        path(
            class="line", "role"=role, "data-line"=name, d=diamond, "data-seat"=seat, "aria-label"=label,
            "tabindex"=is_playable.then(|| if is_drawn() { "-1" } else { "0" }),
            "aria-disabled"=is_drawn().then_some("true"),
        )
    }
}

fn square(square: Square, state: Signal<BoxState>, cast: ReadSignal<Cast>) -> View {
    let (row, column) = (square.row() + 1, square.column() + 1);
    let owner = move || if let BoxState::Owned(seat) = state.get() { Some(seat.letter()) } else { None };
    let label = move || match state.get() {
        BoxState::Open { sides } => t!("box-open", row = row, column = column, sides = sides),
        BoxState::Owned(seat) => cast.with(|cast| {
            t!("box-owned", row = row, column = column, who = cast.who(seat), name = cast.name(seat))
        }),
    };
    let centre = box_centre(square);
    let middle = format!("M{} {}h40v40h-40z", centre.x as i32 - 20, centre.y as i32 - 20);
    view! { path(class="box", "role"="img", d=middle, "data-seat"=owner, "aria-label"=label) }
}
