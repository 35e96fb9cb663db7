//! The lines that move: the preview, and the line being drawn.
//!
//! On a touch screen each is a layer of its own that is painted ahead, out of sight, and then only put in place. So a
//! tap shows in the next frame, however slow the device.

use dots_engine::{Line, Seat};
use sycamore::prelude::*;

use super::geometry::{CELL, MARGIN, line_centre};
use super::scene::Scene;
use crate::widgets::controls::set_style;

#[derive(Clone, Copy, PartialEq)]
struct Pen {
    class: &'static str,
    seat: Seat,
    line: Option<Line>,
}

pub fn preview(scene: ReadSignal<Scene>, line: ReadSignal<Option<Line>>) -> View {
    pen(move || Pen { class: "pen preview", line: line.get(), seat: scene.with(|scene| scene.mover) })
}

/// Two pens take turns: one shows the last line, and the other waits in the mover's colour for the
/// line that is `tapped`.
pub fn drawing(scene: ReadSignal<Scene>, tapped: ReadSignal<Option<Line>>) -> Vec<View> {
    let state = move |turn: usize| {
        let tapped = tapped.get();
        scene.with(|scene| {
            let last = scene.last_turn.last().and_then(|&line| Some((line, scene.drawer(line)?)));
            match (scene.drawn_count() % 2 == turn, last) {
                (false, Some((line, seat))) => Pen { class: "pen ink drawn", seat, line: Some(line) },
                (is_next, _) => Pen { class: "pen ink", seat: scene.mover, line: tapped.filter(|_| is_next) },
            }
        })
    };
    (0..2).map(|turn| pen(move || state(turn))).collect()
}

fn pen(state: impl Fn() -> Pen + 'static) -> View {
    let (node, state) = (create_node_ref(), create_selector(state));
    let (class, seat) =
        (create_selector(move || state.get().class), create_selector(move || state.get().seat));
    let view = view! {
        div(class=class.get(), r#ref=node, "data-seat"=seat.get().letter(), "data-on"=state.get().line.map(|line| line.to_string())) {
            svg("aria-hidden"="true", viewBox="-50 -50 100 100") { path(d="M-50 0h100") }
        }
    };
    create_effect(move || {
        let Some(line) = state.get().line else { return set_style(node, "translate", "") };
        // A pen is one box wide, so a unit of the board is one per cent of it.
        let [x, y] =
            [line_centre(line).x, line_centre(line).y].map(|units| (units + MARGIN - CELL / 2.0) as i32);
        set_style(node, "translate", &format!("{x}% {y}%"));
        set_style(node, "rotate", if line.is_horizontal() { "0deg" } else { "90deg" });
    });
    view
}
