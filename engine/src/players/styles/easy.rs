//! Easy never looks ahead.

use std::cmp::Reverse;

use crate::random::{Random, cheapest};
use crate::rules::{Line, Position};

/// Two boxes, else one, else any line.
pub fn line(position: &Position, random: &mut Random) -> Option<Line> {
    cheapest(position.undrawn().iter(), |line| Reverse(position.closes(line)), random)
}
