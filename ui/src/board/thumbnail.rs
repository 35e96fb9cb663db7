//! A small board that never changes, in as few shapes as can be: a list may have hundreds.

use dots_engine::{Board, Line, Seat, Square};
use sycamore::prelude::*;

use super::geometry::{box_centre, line_ends};
use super::scene::{BoxState, LineState, Notes, Scene};
use super::{layers, marks, paint};

#[derive(Clone, Copy)]
pub(super) enum Part {
    Floor,
    /// One player's lines, or those that were there beforehand.
    Ink(Option<Seat>),
    Tiles(Seat),
    Dots,
}

/// For a card that says in words what it shows.
pub fn thumbnail(scene: &Scene, notes: &Notes) -> View {
    let shape = |(shape, path): (Part, String)| {
        let (class, seat) = match shape {
            Part::Ink(seat) => ("ink", seat),
            Part::Tiles(seat) => ("tiles", Some(seat)),
            Part::Dots => ("dots", None),
            Part::Floor => ("floor", None),
        };
        let letter = seat.map(Seat::letter);
        view! { path(class=class, "data-seat"=letter, d=path) }
    };
    let shapes: Vec<View> = shapes(scene).into_iter().map(shape).collect();
    let bands: Vec<View> = notes.bands.iter().map(marks::band).collect();
    let (view_box, marks) = (paint::rectangle(scene.board).join(" "), marks::marks(notes));
    view! { svg(class="thumbnail", "aria-hidden"="true", viewBox=view_box) { (bands) (marks) (shapes) } }
}

/// A shape as solid tiles, to be known at a glance.
pub fn silhouette(board: Board) -> View {
    let (view_box, tiles) = (
        paint::rectangle(board).join(" "),
        board.squares().map(|square| paint::tile(square, 33)).collect::<String>(),
    );
    view! { svg(class="silhouette", "aria-hidden"="true", viewBox=view_box) { path(d=tiles) } }
}

/// For paper, in one ink: boxes have their owner's letter, and lines that were drawn are dotted.
pub fn diagram(scene: &Scene, has_coordinates: bool) -> View {
    let ink = |(shape, path): (Part, String)| {
        let class = match shape {
            Part::Ink(None) => "given",
            Part::Ink(Some(_)) => "answer",
            Part::Dots => "points",
            Part::Floor => "floor",
            Part::Tiles(_) => return None,
        };
        Some(view! { path(class=class, d=path) })
    };
    let letter = |&(square, state): &(Square, BoxState)| {
        let BoxState::Owned(seat) = state else { return None };
        let (x, y, letter) =
            (box_centre(square).x.to_string(), (box_centre(square).y + 14.0).to_string(), seat.letter());
        Some(view! { text(x=x, y=y) { (letter) } })
    };
    let (inks, letters): (Vec<View>, Vec<View>) = (
        shapes(scene).into_iter().filter_map(ink).collect(),
        scene.boxes.iter().filter_map(letter).collect(),
    );
    let (view_box, coordinates) = (
        paint::rectangle(scene.board).join(" "),
        has_coordinates.then(|| layers::coordinates_of(scene.board)),
    );
    view! { svg(class="diagram", "aria-hidden"="true", viewBox=view_box) { (inks) (letters) (coordinates) } }
}

/// From the bottom up, each with its path.
pub(super) fn shapes(scene: &Scene) -> Vec<(Part, String)> {
    let lines = |wanted: LineState| -> String {
        let lines = scene.lines.iter().filter(|&&(_, state)| state == wanted);
        lines.map(|&(line, _): &(Line, _)| paint::segment(line_ends(line))).collect()
    };
    let tiles = |seat: Seat| -> String {
        let owned = scene.boxes.iter().filter(|&&(_, state)| state == BoxState::Owned(seat));
        owned.map(|&(square, _)| paint::tile(square, 26)).collect()
    };
    let mut shapes =
        vec![(Part::Floor, paint::floor(scene.board)), (Part::Ink(None), lines(LineState::Given))];
    for seat in Seat::ALL {
        shapes.extend([
            (Part::Ink(Some(seat)), lines(LineState::Drawn(seat))),
            (Part::Tiles(seat), tiles(seat)),
        ]);
    }
    shapes.push((Part::Dots, paint::dot_paths(scene).concat()));
    shapes.retain(|(_, path)| !path.is_empty());
    shapes
}
