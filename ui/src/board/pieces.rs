//! The board's own parts: the panel, the boxes, the lines and the dots.

use dots_engine::{Board, Game, Line, Seat, Square};
use sycamore::prelude::*;

use super::geometry::{self, CELL, MARGIN, box_centre, moved_to, onto};
use super::{BoardProps, Notes};
use crate::words::{self, Cast};

pub fn panel(board: Board) -> View {
    let size = geometry::panel(board);
    let [corner, width, height] = [-MARGIN, size.x, size.y].map(|units| (units as i32).to_string());
    let (x, y) = (corner.clone(), corner);
    view! {
        linearGradient(id="felt", x2="1", y2="1") { stop(class="felt-from") stop(class="felt-to", offset="1") }
        rect(class="felt", x=x, y=y, width=width, height=height, rx="28")
    }
}

pub fn dots(board: Board) -> View {
    let at = |row: u8, column: u8| {
        format!("M{} {}h.01", i32::from(column) * CELL as i32, i32::from(row) * CELL as i32)
    };
    let path: String =
        (0..=board.rows()).flat_map(|row| (0..=board.columns()).map(move |column| at(row, column))).collect();
    view! { path(class="dots", d=path) }
}

pub fn square(square: Square, BoardProps { game, cast, .. }: BoardProps) -> View {
    let state =
        create_selector(move || game.with(|game| (game.owner(square), 4 - game.position().missing(square))));
    let owner = create_selector(move || state.get().0);
    let label = move || {
        let (row, column) = (square.row() + 1, square.column() + 1);
        match state.get() {
            (Some(seat), _) => cast.with(|cast| {
                t!("box-owned", row = row, column = column, who = cast.who(seat), name = cast.name(seat))
            }),
            (None, sides) => t!("box-open", row = row, column = column, sides = sides),
        }
    };
    let place = moved_to(box_centre(square));
    view! {
        g(class="box", "role"="img", "aria-label"=label, "data-seat"=owner.get().map(Seat::letter), transform=place) {
            rect(class="hit", x="-20", y="-20", width="40", height="40")
            (owner.get().map(|seat| view! {
                g(class="tile") { rect(x="-34", y="-34", width="68", height="68", rx="14") text(y="12") { (seat.letter()) } }
            }))
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum LineState {
    Undrawn { closes: u8 },
    Preset,
    Drawn { by: Seat, age: &'static str },
}

impl LineState {
    fn of(game: &Game, line: Line) -> Self {
        if game.position().undrawn().contains(line) {
            return Self::Undrawn { closes: game.position().closes(line) };
        }
        let age = match game.last_turn().iter().rev().position(|drawn| drawn.line() == line) {
            Some(0) => "last",
            Some(_) => "recent",
            None => "old",
        };
        game.drawer(line).map_or(Self::Preset, |by| Self::Drawn { by, age })
    }

    fn label(self, line: Line, cast: &Cast, margin: Option<i32>) -> String {
        let line = words::line_name(line);
        match (self, margin) {
            (Self::Undrawn { .. }, Some(margin)) => {
                t!("line-valued", line = line, margin = words::signed(margin))
            }
            (Self::Undrawn { closes }, None) => t!("line-undrawn", line = line, boxes = closes),
            (Self::Preset, _) => t!("line-preset", line = line),
            (Self::Drawn { by, .. }, _) => {
                t!("line-drawn", line = line, who = cast.who(by), name = cast.name(by))
            }
        }
    }
}

/// A line is a button. On a board that is only looked at, it is a picture.
pub fn line(line: Line, BoardProps { game, cast, notes, .. }: BoardProps, is_playable: bool) -> View {
    let state = create_selector(move || game.with(|game| LineState::of(game, line)));
    let margin = create_selector(move || notes.with(|notes: &Notes| notes.margin(line)));
    let is_drawn = move || !matches!(state.get(), LineState::Undrawn { .. });
    let (seat, age) = (
        move || if let LineState::Drawn { by, .. } = state.get() { Some(by.letter()) } else { None },
        move || if let LineState::Drawn { age, .. } = state.get() { Some(age) } else { None },
    );
    let (name, place) = (line.to_string(), onto(line));
    view! {
        g(
            class=if is_drawn() { "line drawn" } else { "line" },
            "role"=if is_playable { "button" } else { "img" },
            "tabindex"=is_playable.then(|| if is_drawn() { "-1" } else { "0" }),
            "aria-label"=state.get().label(line, &cast.get_clone(), margin.get()),
            "aria-disabled"=is_drawn().then_some("true"),
            "data-line"=name, "data-seat"=seat, "data-age"=age, transform=place,
        ) {
            path(class="hit", d="M-50 0 0-50 50 0 0 50z")
            rect(class="ring", x="-62", y="-12", width="124", height="24", rx="12")
            path(class="ink", d="M-50 0h100")
        }
    }
}
