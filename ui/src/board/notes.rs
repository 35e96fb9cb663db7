//! What the coach writes on the board.

use dots_engine::chains::Chain;
use dots_engine::{Line, Outcome, Position};
use sycamore::prelude::*;

use super::geometry::{Point, box_centre, line_centre, moved_to, onto};
use crate::words;

#[derive(Clone, Default, PartialEq)]
pub struct Notes {
    /// The line to draw.
    pub advised: Option<Line>,
    /// The line that is being talked about, and whether it is a mistake.
    pub played: Option<(Line, bool)>,
    /// The mover's margin after each line.
    pub margins: Vec<(Line, i32)>,
    pub shows_chains: bool,
}

impl Notes {
    pub(super) fn margin(&self, line: Line) -> Option<i32> {
        self.margins.iter().find(|&&(other, _)| other == line).map(|&(_, margin)| margin)
    }

    /// The status says all of this in words, and the lines carry their margins.
    pub(super) fn marks(&self) -> View {
        let mark = |line: Option<Line>, class: &'static str| {
            let place = onto(line?);
            Some(
                view! { rect(class=class, transform=place, x="-42", y="-12", width="84", height="24", rx="12") },
            )
        };
        let played = self.played.and_then(|(line, is_mistake)| {
            mark(Some(line), if is_mistake { "played mistake" } else { "played" })
        });
        let marks: Vec<View> = [played, mark(self.advised, "advised")].into_iter().flatten().collect();
        let margins: Vec<View> = self.margins.iter().map(|&(line, margin)| badge(line, margin)).collect();
        view! { (marks) (margins) }
    }
}

fn badge(line: Line, margin: i32) -> View {
    let class = match Outcome::of(margin) {
        Outcome::Win => "margin wins",
        Outcome::Tie => "margin ties",
        Outcome::Loss => "margin loses",
    };
    let (place, figure) = (moved_to(line_centre(line)), words::signed(margin));
    view! { g(class=class, transform=place) { rect(x="-23", y="-15", width="46", height="30", rx="15") text(y="7") { (figure) } } }
}

/// Outlines each chain and loop, with its length.
pub fn chains(position: &Position) -> Vec<View> {
    Chain::all(position)
        .iter()
        .filter(|chain| !chain.boxes.is_empty())
        .map(|chain| outline(position, chain))
        .collect()
}

fn outline(position: &Position, chain: &Chain) -> View {
    // A box that is on offer belongs to the chain that it opens.
    let [first, last] = chain.ends.map(|end| end.filter(|&end| position.missing(end) == 1));
    let centres: Vec<Point> =
        first.into_iter().chain(chain.boxes.iter().copied()).chain(last).map(box_centre).collect();
    let stops: Vec<String> =
        centres.iter().map(|point| format!("{} {}", point.x as i32, point.y as i32)).collect();
    let path = format!("M{}{}", stops.join("L"), if chain.is_loop() { "z" } else { "h.01" });
    let (edge, length, place) =
        (path.clone(), centres.len().to_string(), moved_to(centres[centres.len() / 2]));
    let (class, kind) = (
        if centres.len() > 2 { "chain long" } else { "chain" },
        if chain.is_loop() { "loop" } else { "chain" },
    );
    let (boxes, start) = (centres.len(), chain.boxes[0]);
    view! {
        g(class=class, "role"="img", "aria-label"=t!("chain-name", kind = kind, boxes = boxes, row = start.row() + 1, column = start.column() + 1)) {
            path(class="edge", d=edge)
            path(class="body", d=path)
            text(transform=place, y="11") { (length) }
        }
    }
}
