//! The board and the starting lines, for any kind of new game.

use dots_engine::{Board, Start};
use strum::VariantArray;
use sycamore::prelude::*;

use crate::i18n;
use crate::widgets::controls::{choice, size_fields};

const SIZES: [&str; 5] = ["2x2", "3x3", "4x4", "5x5", OTHER];
const OTHER: &str = "other";

pub fn board_choice(board: ReadSignal<Board>, set: impl Fn(Board) + Copy + 'static) -> View {
    let usual = move || SIZES.into_iter().find(|size| size.parse() == Ok(board.get()));
    let is_other = create_signal(usual().is_none() && !board.get().is_shape());
    let label = |size: &str| size.parse().map_or_else(|_| t!("other-board"), i18n::size);
    let choose = move |size: &str| {
        is_other.set(size == OTHER);
        set(size.parse().unwrap_or(board.get().grid()));
    };
    let sizes = choice(
        "size",
        || t!("board"),
        &SIZES,
        label,
        move || if is_other.get() { OTHER } else { usual().unwrap_or_default() },
        choose,
    )
    .view();
    let fields = move || {
        let fields = untrack(|| size_fields(move || board.get(), set));
        view! { div(class="pair") { (fields) } }
    };
    view! { (sizes) (is_other.get().then(fields)) }
}

pub fn start_choice(start: ReadSignal<Start>, set: impl Fn(Start) + 'static) -> View {
    let control =
        choice("start", || t!("starting-lines"), Start::VARIANTS, i18n::start, move || start.get(), set)
            .view();
    view! { (control) p(class="note") { (t!("start-note", start = start.get().to_string())) } }
}
