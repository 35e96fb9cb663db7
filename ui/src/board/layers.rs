//! What a screen may lay over the board, in the board's own units.

use dots_engine::{Board, Square};
use sycamore::prelude::*;
use web_sys::{Event, KeyboardEvent, PointerEvent, TouchEvent};

use super::geometry::{CELL, MARGIN, box_centre, far_corner, moved_to};
use super::paint::segment;
use super::scene::Scene;

/// A part of the board to outline.
#[derive(Clone, PartialEq)]
pub struct Patch {
    pub boxes: Vec<Square>,
    pub label: Option<String>,
}

pub fn regions(regions: ReadSignal<Vec<Patch>>) -> View {
    patches("regions", move || regions.get_clone())
}

/// Where a nudge says to look.
pub fn area(boxes: ReadSignal<Vec<Square>>) -> View {
    let named = move || {
        let names: Vec<String> = boxes
            .get_clone()
            .iter()
            .map(|square| t!("box-place", row = square.row() + 1, column = square.column() + 1))
            .collect();
        (!names.is_empty())
            .then(|| view! { g("role"="img", "aria-label"=t!("green-boxes", list = names.join("; "))) })
    };
    let patch = patches("nudged", move || vec![Patch { boxes: boxes.get_clone(), label: None }]);
    view! { (patch) (named()) }
}

/// The boxes that a mistake gave away.
pub fn at_stake(boxes: ReadSignal<Vec<Square>>) -> View {
    patches("at-stake", move || vec![Patch { boxes: boxes.get_clone(), label: None }])
}

/// The status says in words what they show.
fn patches(class: &'static str, patches: impl Fn() -> Vec<Patch> + 'static) -> View {
    let patch = |Patch { boxes, label }: Patch| {
        // One wide stroke from each box to itself and to its neighbours makes a single soft shape.
        let has =
            |row: u8, column: u8| boxes.iter().any(|square| (square.row(), square.column()) == (row, column));
        let are_neighbours = |&[one, other]: &[Square; 2]| {
            let is_near = one.row().abs_diff(other.row()) <= 1 && one.column().abs_diff(other.column()) <= 1;
            is_near && has(one.row(), other.column()) && has(other.row(), one.column())
        };
        let pairs = boxes.iter().flat_map(|&one| boxes.iter().map(move |&other| [one, other]));
        let shape: String = pairs.filter(are_neighbours).map(|pair| segment(pair.map(box_centre))).collect();
        let label = label.zip(boxes.get(boxes.len() / 2)).map(|(label, &square)| {
            let place = moved_to(box_centre(square));
            view! { g(transform=place) { circle(r="23") text(y="8") { (label) } } }
        });
        view! { g(class="patch") { path(d=shape) (label) } }
    };
    let shown =
        move || patches().into_iter().filter(|patch| !patch.boxes.is_empty()).map(patch).collect::<Vec<_>>();
    view! { g(class=class, "aria-hidden"="true") { (shown()) } }
}

/// The letters and numbers that name the lines, just outside the panel.
pub fn coordinates(scene: ReadSignal<Scene>) -> View {
    let board = create_selector(move || scene.with(|scene| scene.board));
    view! { (coordinates_of(board.get())) }
}

pub(super) fn coordinates_of(board: Board) -> View {
    let along = |index: u8| (f64::from(index) * CELL / 2.0).to_string();
    let label = |x: String, y: String, name: String| view! { text(x=x, y=y) { (name) } };
    let letter =
        |x: u8| label(along(x), (far_corner(board).y + MARGIN).to_string(), char::from(b'a' + x).into());
    let number = |y: u8| label((-MARGIN).to_string(), along(y), (y + 1).to_string());
    let letters: Vec<View> = (0..=2 * board.columns()).map(letter).collect();
    let numbers: Vec<View> = (0..=2 * board.rows()).map(number).collect();
    view! { g(class="coordinates", "aria-hidden"="true") { g(class="letters") { (letters) } g(class="numbers") { (numbers) } } }
}

/// A button in the middle of each of `squares`. A press on one is no press on a line.
pub fn box_buttons(
    squares: ReadSignal<Vec<Square>>,
    label: impl Fn(Square) -> String + Copy + 'static,
    press: impl Fn(Square) + Copy + 'static,
) -> View {
    let button = move |square: Square| {
        let centre = box_centre(square);
        let [x, y] = [centre.x, centre.y].map(|units| (units - 28.0).to_string());
        let on_key = move |event: KeyboardEvent| {
            if ["Enter", " "].contains(&event.key().as_str()) && !event.repeat() {
                event.prevent_default();
                press(square);
            }
        };
        view! {
            rect(class="box-button", "role"="button", "tabindex"="0", "data-box"=square.to_string(), "aria-label"=label(square),
                x=x, y=y, width="56", height="56", rx="12", on:click=move |_| press(square), on:keydown=on_key,
                on:pointerdown=|event: PointerEvent| Event::stop_propagation(&event),
                on:touchend=|event: TouchEvent| event.stop_propagation())
        }
    };
    view! { g { Keyed(list=squares, view=button, key=|&square| square) } }
}
