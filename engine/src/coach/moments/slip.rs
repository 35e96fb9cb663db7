//! The two mistakes that need no solver: a box that was not taken, and one given away while a safe line was left.

use crate::chains::{Offer, free_capture, given, taking_line};
use crate::coach::Cause;
use crate::rules::{Line, Position};

pub struct Slip {
    pub cause: Cause,
    /// The lines that would have avoided it, of which there is at least one.
    pub instead: Vec<Line>,
    /// A good player might have meant it, as a sacrifice.
    pub may_be_meant: bool,
}

impl Slip {
    /// A double deal is none, whether it was wise or not.
    pub fn of(position: &Position, line: Line) -> Option<Self> {
        let boxes = given(position, line);
        if position.closes(line) > 0 || boxes == 0 {
            return None;
        }
        if position.captures().next().is_none() {
            let instead: Vec<Line> = position.safe_lines().collect();
            return (!instead.is_empty()).then_some(Self {
                cause: Cause::GaveBoxes { boxes },
                instead,
                may_be_meant: boxes <= 2,
            });
        }
        let (offer, left) = (Offer::of(position), Offer::of(&position.with(line)));
        let declines = offer.handout == Some(left.boxes) && left.handout.is_none() && left.rest == offer.rest;
        let is_double_deal = declines && free_capture(position).is_none() && !offer.rest.undrawn().is_empty();
        let instead = taking_line(position, false).into_iter().chain(position.captures()).collect();
        (!is_double_deal).then_some(Self {
            cause: Cause::LeftBoxes { boxes: boxes.min(offer.boxes) },
            instead,
            may_be_meant: false,
        })
    }
}

/// The lines with which all that is on offer is taken.
pub fn harvest(mut position: Position) -> Vec<Line> {
    std::iter::from_fn(|| taking_line(&position, false).inspect(|&line| position.draw(line))).collect()
}
