//! What is heard of the board: an unpainted element for each line and box, with its name.

use dots_engine::{Board, Line, Square};
use sycamore::prelude::*;

use super::geometry::line_centre;
use super::scene::{BoxState, Effect, LineState};
use super::{BoardProps, Press, paint};
use crate::i18n::{self, Participants};
use crate::widgets::controls::Button;

/// A line is a button.
pub(super) fn lines(
    board: Board,
    BoardProps { scene, participants, notes, tells_effects, .. }: BoardProps,
    press: Press,
) -> Vec<View> {
    let states = each_apart(move || {
        let notes = notes.get_clone();
        let tells_effects = tells_effects.get();
        let state = |&(line, state): &(Line, LineState)| {
            // So that a line is not named anew for a change that it does not tell.
            let is_untold = !tells_effects && state == LineState::Undrawn(Effect::Gives);
            (if is_untold { LineState::Undrawn(Effect::Safe) } else { state }, notes.margin(line))
        };
        scene.with(|scene| (scene.board == board).then(|| scene.lines.iter().map(state).collect()))
    });
    board
        .lines()
        .zip(states)
        .map(|(each, state)| line(each, state, participants, tells_effects, press))
        .collect()
}

pub fn boxes(board: Board, BoardProps { scene, participants, .. }: BoardProps) -> Vec<View> {
    let states = each_apart(move || {
        scene.with(|scene| {
            (scene.board == board).then(|| scene.boxes.iter().map(|&(_, state)| state).collect())
        })
    });
    board.squares().zip(states).map(|(each, state)| square(each, state, participants)).collect()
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

/// `state` comes with the mover's margin after the line, if that is shown.
fn line(
    line: Line,
    state: Signal<(LineState, Option<i32>)>,
    participants: ReadSignal<Participants>,
    tells_effects: ReadSignal<bool>,
    press: Press,
) -> View {
    let is_drawn = move || !matches!(state.get().0, LineState::Undrawn(_));
    let seat = move || if let LineState::Drawn(seat) = state.get().0 { Some(seat.letter()) } else { None };
    let label = move || {
        let line = i18n::line_name(line);
        match state.get() {
            (LineState::Undrawn(_), Some(margin)) => {
                t!("line-valued", line = line, margin = i18n::signed(margin))
            }
            (LineState::Undrawn(Effect::Safe), _) if tells_effects.get() => t!("line-safe", line = line),
            (LineState::Undrawn(Effect::Safe), _) => line,
            (LineState::Undrawn(Effect::Gives), _) => t!("line-giving", line = line),
            (LineState::Undrawn(Effect::Takes(closes)), _) => t!("line-closing", line = line, boxes = closes),
            (LineState::Given, _) => t!("line-preset", line = line),
            (LineState::Drawn(seat), _) => participants.with(|participants| {
                t!("line-drawn", line = line, who = participants.who(seat), name = participants.name(seat))
            }),
        }
    };
    // The diamond is all that is nearer to this line than to another.
    let (name, centre) = (line.to_string(), line_centre(line));
    let diamond = format!("M{} {}l50-50 50 50-50 50z", centre.x as i32 - 50, centre.y as i32);
    let is_spent = move || press == Press::Draws && is_drawn();
    view! {
        path(
            class="line", "role"="button", "data-line"=name, d=diamond, "data-seat"=seat, "aria-label"=label,
            "tabindex"=if is_spent() { "-1" } else { "0" },
            "aria-disabled"=is_spent().then_some("true"),
            "aria-pressed"=(press == Press::Toggles).then(|| if is_drawn() { "true" } else { "false" }),
        )
    }
}

fn square(square: Square, state: Signal<BoxState>, participants: ReadSignal<Participants>) -> View {
    let (row, column) = (square.row() + 1, square.column() + 1);
    let owner = move || if let BoxState::Owned(seat) = state.get() { Some(seat.letter()) } else { None };
    let label = move || match state.get() {
        BoxState::Open(sides) => t!("box-open", row = row, column = column, sides = sides),
        BoxState::Owned(seat) => participants.with(|participants| {
            t!(
                "box-owned",
                row = row,
                column = column,
                who = participants.who(seat),
                name = participants.name(seat)
            )
        }),
    };
    let middle = paint::tile(square, 20);
    view! { path(class="box", "role"="img", d=middle, "data-seat"=owner, "aria-label"=label) }
}

/// A button that says how the game stands, as D does on the board. It is seen only while it has the focus.
pub(super) fn description(props: BoardProps, said: Signal<String>) -> View {
    create_effect(on(props.game, move || said.set(String::new())));
    let button = Button::new("describe", || t!("describe")).class("soft").does(move || describe(props, said));
    view! { div(class="description") { (button) p("aria-live"="polite", "aria-atomic"="true") { (said.get_clone()) } } }
}

pub(super) fn describe(BoardProps { game, participants, .. }: BoardProps, said: Signal<String>) {
    let words = i18n::position(&game.get_clone(), &participants.get_clone());
    // A screen reader says only what has changed.
    said.set(if said.get_clone() == words { words + "\u{a0}" } else { words });
}
