//! A small board that never changes, in as few shapes as can be: a list may have hundreds.

use dots_engine::{Line, Seat};
use sycamore::prelude::*;

use super::geometry::{box_centre, line_ends};
use super::scene::{BoxState, LineState, Notes, Scene};
use super::{marks, paint};

/// For a card that says in words what it shows.
pub fn thumbnail(scene: &Scene, notes: &Notes) -> View {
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
    let [dots, settled_dots] = paint::dot_paths(scene);
    let by_seat = Seat::ALL.into_iter().flat_map(|seat| {
        [("ink", Some(seat), lines(LineState::Drawn(seat))), ("tiles", Some(seat), tiles(seat))]
    });
    let shapes = [("ink", None, lines(LineState::Given))].into_iter().chain(by_seat).chain([(
        "dots",
        None,
        dots + &settled_dots,
    )]);
    let shape = |(class, seat, path): (&'static str, Option<Seat>, String)| {
        let letter = seat.map(Seat::letter);
        view! { path(class=class, "data-seat"=letter, d=path) }
    };
    let shapes: Vec<View> = shapes.filter(|(.., path)| !path.is_empty()).map(shape).collect();
    let (view_box, marks) = (paint::rectangle(scene.board).join(" "), marks::marks(notes));
    view! { svg(class="thumbnail", "aria-hidden"="true", viewBox=view_box) { (marks) (shapes) } }
}
