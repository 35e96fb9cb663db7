//! What is seen of the board. Hardly any of it has a transform, since each one slows every frame.

use dots_engine::{Board, Line, Seat, Square};
use sycamore::prelude::*;

use super::geometry::{self, CELL, MARGIN, Point, box_centre, line_centre, line_ends, onto};
use super::scene::{BoxState, LineState, Scene};

/// A guide stops short of its dots: this is the share of the line that it covers.
const GUIDE: f64 = 0.66;

/// The panel's corner and size, in the board's units.
pub fn rectangle(board: Board) -> [String; 4] {
    let size = geometry::panel(board);
    [-MARGIN, -MARGIN, size.x, size.y].map(|units| (units as i32).to_string())
}

pub fn panel(board: Board) -> View {
    let ([x, y, width, height], floor) = (rectangle(board), floor(board));
    let edge = floor.clone();
    view! {
        linearGradient(id="felt", x2="1", y2="1") { stop(class="felt-from") stop(class="felt-to", offset="1") }
        rect(class="felt", x=x, y=y, width=width, height=height, rx="28")
        path(class="floor-edge", d=edge)
        path(class="floor", d=floor)
    }
}

/// A shape's boxes lie on paper, so that a hole is plainly none.
pub fn floor(board: Board) -> String {
    board.squares().filter(|_| board.is_shape()).map(|square| tile(square, 50)).collect()
}

/// The square that reaches so far from the middle of a box.
pub fn tile(square: Square, reach: i32) -> String {
    let (centre, side) = (box_centre(square), 2 * reach);
    format!("M{} {}h{side}v{side}h-{side}z", centre.x as i32 - reach, centre.y as i32 - reach)
}

/// Where lines can go. A drawn one covers its guide.
pub fn guides(board: Board) -> View {
    let guide = |line: Line| {
        segment(line_ends(line).map(|end| line_centre(line) + (end - line_centre(line)) * GUIDE))
    };
    let path: String = board.lines().map(guide).collect();
    view! { path(class="guides", d=path) }
}

/// The dots that are still in play, and those among owned boxes alone.
pub fn dot_paths(scene: &Scene) -> [String; 2] {
    let mut paths = [String::new(), String::new()];
    for (row, column) in
        (0..=scene.board.rows()).flat_map(|row| (0..=scene.board.columns()).map(move |column| (row, column)))
    {
        let (x, y) = (2 * column, 2 * row);
        let around = [(x + 1, y), (x, y + 1), (x.wrapping_sub(1), y), (x, y.wrapping_sub(1))];
        let lines = around.map(|(x, y)| Line::at(x, y).filter(|&line| scene.board.contains(line)));
        if lines != [None; 4] {
            let is_settled = lines.into_iter().flatten().all(|line| scene.is_settled(line));
            paths[usize::from(is_settled)] += &spot(Point { x: column.into(), y: row.into() } * CELL);
        }
    }
    paths
}

pub fn dots(scene: ReadSignal<Scene>) -> View {
    let paths = create_selector(move || scene.with(dot_paths));
    let path = move |index: usize| paths.with(|paths| paths[index].clone());
    view! { path(class="dots", d=path(0)) path(class="dots settled", d=path(1)) }
}

/// Each line is a shape of its own: one path for all would be a new shape at every move, which is slow in WebKitGTK.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Ink {
    line: Line,
    seat: Option<Seat>,
    class: &'static str,
}

/// The drawn lines, but for the last, which a pen shows, and the marks on the last turn's.
pub fn lines(scene: ReadSignal<Scene>) -> View {
    let inks = move |scene: &Scene| {
        let ink = |&(line, state): &(Line, LineState)| {
            let is_inked = !matches!(state, LineState::Undrawn(_)) && scene.last_turn.last() != Some(&line);
            is_inked.then(|| Ink {
                line,
                seat: scene.drawer(line),
                class: if scene.is_settled(line) { "ink settled" } else { "ink" },
            })
        };
        let earlier = scene.last_turn.iter().rev().skip(1);
        let recent = earlier.map(|&line| Ink { line, seat: scene.drawer(line), class: "recent" });
        recent.chain(scene.lines.iter().filter_map(ink)).collect()
    };
    let inks: ReadSignal<Vec<Ink>> = create_selector(move || scene.with(inks));
    let stroke = |Ink { line, seat, class }: Ink| {
        let (letter, shape) = (seat.map(Seat::letter), segment(line_ends(line)));
        view! { path(class=class, "data-seat"=letter, d=shape) }
    };
    view! { g { Keyed(list=inks, view=stroke, key=|&ink| ink) } }
}

pub fn last_ring(scene: ReadSignal<Scene>) -> View {
    let last = create_selector(move || {
        scene.with(|scene| scene.last_turn.last().and_then(|&line| Some((line, scene.drawer(line)?))))
    });
    ring(
        "ring last",
        move || last.get().map(|(line, _)| line),
        move || last.get().map(|(_, seat)| seat.letter()),
    )
}

/// A ring round `line`, if there is one.
pub fn ring(
    class: &'static str,
    line: impl Fn() -> Option<Line> + 'static,
    seat: impl Fn() -> Option<&'static str> + 'static,
) -> View {
    view! {
        rect(class=class, "data-seat"=seat, transform=line().map(onto), x="-60", y="-10", width="120", height="20", rx="10")
    }
}

pub fn tiles(scene: ReadSignal<Scene>, initials: ReadSignal<[String; 4]>) -> View {
    let owner = |&(square, state): &(Square, BoxState)| {
        if let BoxState::Owned(seat) = state { Some((square, seat)) } else { None }
    };
    let owners: ReadSignal<Vec<(Square, Seat)>> =
        create_selector(move || scene.with(|scene| scene.boxes.iter().filter_map(owner).collect()));
    let tile = move |(square, seat): (Square, Seat)| {
        let (centre, letter) = (box_centre(square), seat.letter());
        let [left, top, x, y] = [centre.x - 39.0, centre.y - 39.0, centre.x, centre.y + 13.0]
            .map(|units| (units as i32).to_string());
        view! {
            g(class="owned", "data-seat"=letter) {
                rect(x=left, y=top, width="78", height="78", rx="14")
                text(x=x, y=y) { (initials.with(|initials| initials[seat.index()].clone())) }
            }
        }
    };
    view! { Keyed(list=owners, view=tile, key=|&owner| owner) }
}

pub fn spot(point: Point) -> String {
    format!("M{} {}h.01", point.x as i32, point.y as i32)
}

pub fn segment([from, to]: [Point; 2]) -> String {
    format!("M{} {}L{} {}", from.x as i32, from.y as i32, to.x as i32, to.y as i32)
}
