//! What is seen of the board. Hardly any of it has a transform, since each one slows every frame.

use dots_engine::{Board, Game, Line, Move, Seat, Square};
use sycamore::prelude::*;

use super::geometry::{self, CELL, MARGIN, box_centre, line_ends, onto};

/// The panel's corner and size, in the board's units.
pub fn rectangle(board: Board) -> [String; 4] {
    let size = geometry::panel(board);
    [-MARGIN, -MARGIN, size.x, size.y].map(|units| (units as i32).to_string())
}

pub fn panel(board: Board) -> View {
    let ([x, y, width, height], tracks) = (rectangle(board), path(board.lines()));
    view! {
        linearGradient(id="felt", x2="1", y2="1") { stop(class="felt-from") stop(class="felt-to", offset="1") }
        rect(class="felt", x=x, y=y, width=width, height=height, rx="28")
        path(class="tracks", d=tracks)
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

/// The drawn lines but the last, which a pen shows, and the marks on the last turn's.
pub fn lines(game: ReadSignal<Game>) -> View {
    let preset = create_selector(move || game.with(Game::preset));
    let last = create_selector(move || game.with(|game| game.moves().last().copied()));
    let seat = move || last.get().map(|last| last.seat().letter());
    let (recent, earlier) = (strokes(game, "recent", Game::last_turn), strokes(game, "ink", Game::moves));
    view! {
        g { (recent) }
        path(class="ink", d=path(preset.get().iter()))
        g { (earlier) }
        (ring("ring last", move || last.get().map(|last| last.line()), seat))
    }
}

/// Each of `moves` but the last. One path for all would be a new shape at every move, which is slow in WebKitGTK.
fn strokes(game: ReadSignal<Game>, class: &'static str, moves: fn(&Game) -> &[Move]) -> View {
    let list = create_selector(move || {
        game.with(|game| moves(game).split_last().map_or(&[][..], |all| all.1).to_vec())
    });
    let stroke = move |drawn: Move| {
        let (letter, shape) = (drawn.seat().letter(), path([drawn.line()]));
        view! { path(class=class, "data-seat"=letter, d=shape) }
    };
    view! { Keyed(list=list, view=stroke, key=|drawn| (drawn.line().x(), drawn.line().y(), drawn.seat().index())) }
}

/// A ring round `line`, if there is one.
pub fn ring(
    class: &'static str,
    line: impl Fn() -> Option<Line> + 'static,
    seat: impl Fn() -> Option<&'static str> + 'static,
) -> View {
    view! {
        rect(class=class, "data-seat"=seat, transform=line().map(onto), x="-62", y="-12", width="124", height="24", rx="12")
    }
}

pub fn tiles(game: ReadSignal<Game>) -> View {
    let owned = |game: &Game| {
        game.board().squares().filter_map(|square| Some((square, game.owner(square)?))).collect()
    };
    let owners: ReadSignal<Vec<(Square, Seat)>> = create_selector(move || game.with(owned));
    let tile = |(square, seat): (Square, Seat)| {
        let (centre, letter) = (box_centre(square), seat.letter());
        let [left, top, x, y] = [centre.x - 34.0, centre.y - 34.0, centre.x, centre.y + 12.0]
            .map(|units| (units as i32).to_string());
        view! {
            g(class="owned", "data-seat"=letter) {
                rect(x=left, y=top, width="68", height="68", rx="14")
                text(x=x, y=y) { (letter) }
            }
        }
    };
    view! { Keyed(list=owners, view=tile, key=|&(square, seat)| (square.row(), square.column(), seat.index())) }
}

fn path(lines: impl IntoIterator<Item = Line>) -> String {
    let stroke = |line: Line| {
        let [from, to] = line_ends(line);
        format!("M{} {}L{} {}", from.x as i32, from.y as i32, to.x as i32, to.y as i32)
    };
    lines.into_iter().map(stroke).collect()
}
