//! What the coach writes on the board.

use dots_engine::{Board, Line};
use sycamore::prelude::*;

use super::geometry::{box_centre, line_centre, line_ends, moved_to};
use super::paint::segment;
use super::scene::{Band, Notes};
use crate::i18n;
use crate::widgets::icons::Icon;

/// The status says all of this in words, and the lines carry their margins.
pub fn marks(notes: &Notes) -> View {
    let mark = |line: Line, class: &'static str| {
        let shape = segment(line_ends(line));
        view! { path(class=class, d=shape) }
    };
    let played = notes
        .played
        .map(|(line, is_mistake)| mark(line, if is_mistake { "played mistake" } else { "played" }));
    let advised = notes.advised.map(|line| View::from(vec![mark(line, "glow"), mark(line, "advised")]));
    let guessed: Vec<View> = notes.guessed.iter().map(|&line| mark(line, "guessed")).collect();
    view! { (guessed) (played) (advised) }
}

/// Above the dots.
pub fn labels(notes: &Notes, board: Board) -> View {
    let margins: Vec<View> = notes.margins.iter().map(|&(line, margin)| badge(line, margin, notes)).collect();
    let guess = |&line: &Line| {
        let place = moved_to(line_centre(line));
        view! { g(class="margin guess", transform=place) { g { circle(r="15") text(y="7") { "?" } } } }
    };
    let guesses: Vec<View> = notes.guessed.iter().map(guess).collect();
    let hand = notes.pointed_at.map(|line| hand(line, board));
    view! { (margins) (guesses) (hand) }
}

fn badge(line: Line, margin: i32, notes: &Notes) -> View {
    let class = match (notes.played, margin) {
        _ if notes.advised == Some(line) => "margin best",
        (Some((played, true)), _) if played == line => "margin worse",
        (_, 1..) => "margin wins",
        _ => "margin",
    };
    let (place, figure) = (moved_to(line_centre(line)), i18n::signed(margin));
    view! { g(class=class, transform=place) { g { rect(x="-23", y="-15", width="46", height="30", rx="15") text(y="7") { (figure) } } } }
}

fn hand(line: Line, board: Board) -> View {
    // It comes from below, but from inside the board where that would be off it.
    let turn = match (line.y() == 2 * board.rows(), line.x() == 2 * board.columns(), line.x() == 0) {
        (true, ..) => 180,
        (_, true, _) => 70,
        (.., true) => -45,
        _ => 0,
    };
    let (shape, place, name) = (
        segment(line_ends(line)),
        format!("{} rotate({turn})", moved_to(line_centre(line))),
        line.to_string(),
    );
    let [glove, outline] = [Icon::HAND; 2].map(Icon::shapes);
    view! {
        path(class="invited", d=shape)
        g(class="hand", transform=place, "data-at"=name) {
            circle(r="24")
            // The icon's fingertip is at 8, 2 of its 24 units.
            g {
                g(class="glove", transform="translate(-21 -2) scale(2.6)", dangerously_set_inner_html=glove)
                g(transform="translate(-21 -2) scale(2.6)", dangerously_set_inner_html=outline)
            }
        }
    }
}

/// A soft band along a chain or a loop, with its length.
pub fn band(Band { boxes, is_loop, is_long }: &Band) -> View {
    let stop = |&square| format!("{} {}", box_centre(square).x as i32, box_centre(square).y as i32);
    let path = format!(
        "M{}{}",
        boxes.iter().map(stop).collect::<Vec<_>>().join("L"),
        if *is_loop { "z" } else { "h.01" }
    );
    let class = if *is_long { "chain long" } else { "chain" };
    let kind = if *is_loop { "loop" } else { "chain" };
    let (length, start) = (boxes.len(), boxes[0]);
    let place = moved_to(box_centre(boxes[length / 2]));
    view! {
        g(class=class, "role"="img", "aria-label"=t!("chain-name", kind = kind, boxes = length, row = start.row() + 1, column = start.column() + 1)) {
            path(d=path)
            g(transform=place) { circle(r="21") text(y="10") { (length) } }
        }
    }
}
