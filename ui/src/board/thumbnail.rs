//! A small board that never changes, in as few shapes as can be: a list may have hundreds.

use dots_engine::{Line, Seat, Square};
use sycamore::prelude::*;

use super::geometry::{box_centre, line_ends};
use super::scene::{BoxState, LineState, Notes, Scene};
use super::{layers, marks, paint};

#[derive(Clone, Copy)]
pub(super) enum Shape {
    /// One player's lines, or those that were there beforehand.
    Ink(Option<Seat>),
    Tiles(Seat),
    Dots,
}

/// For a card that says in words what it shows.
pub fn thumbnail(scene: &Scene, notes: &Notes) -> View {
    let shape = |(shape, path): (Shape, String)| {
        let (class, seat) = match shape {
            Shape::Ink(seat) => ("ink", seat),
            Shape::Tiles(seat) => ("tiles", Some(seat)),
            Shape::Dots => ("dots", None),
        };
        let letter = seat.map(Seat::letter);
        view! { path(class=class, "data-seat"=letter, d=path) }
    };
    let shapes: Vec<View> = shapes(scene).into_iter().map(shape).collect();
    let bands: Vec<View> = notes.bands.iter().map(marks::band).collect();
    let (view_box, marks) = (paint::rectangle(scene.board).join(" "), marks::marks(notes));
    view! { svg(class="thumbnail", "aria-hidden"="true", viewBox=view_box) { (bands) (marks) (shapes) } }
}

/// For paper, in one ink: boxes have their owner's letter, and lines that were drawn are dotted.
pub fn diagram(scene: &Scene, has_coordinates: bool) -> View {
    let ink = |(shape, path): (Shape, String)| {
        let class = match shape {
            Shape::Ink(None) => "given",
            Shape::Ink(Some(_)) => "answer",
            Shape::Dots => "points",
            Shape::Tiles(_) => return None,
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
pub(super) fn shapes(scene: &Scene) -> Vec<(Shape, String)> {
    let lines = |wanted: LineState| -> String {
        let lines = scene.lines.iter().filter(|&&(_, state)| state == wanted);
        lines.map(|&(line, _): &(Line, _)| paint::segment(line_ends(line))).collect()
    };
    let tiles = |seat: Seat| -> String {
        let owned = scene.boxes.iter().filter(|&&(_, state)| state == BoxState::Owned(seat));
        let centres = owned.map(|&(square, _)| box_centre(square));
        centres
            .map(|centre| format!("M{} {}h52v52h-52z", centre.x as i32 - 26, centre.y as i32 - 26))
            .collect()
    };
    let mut shapes = vec![(Shape::Ink(None), lines(LineState::Given))];
    for seat in Seat::ALL {
        shapes.extend([
            (Shape::Ink(Some(seat)), lines(LineState::Drawn(seat))),
            (Shape::Tiles(seat), tiles(seat)),
        ]);
    }
    shapes.push((Shape::Dots, paint::dot_paths(scene).concat()));
    shapes.retain(|(_, path)| !path.is_empty());
    shapes
}
