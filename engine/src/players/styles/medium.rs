//! Medium takes all it can and gives as little as it can.

use crate::chains::given;
use crate::random::{Random, any, cheapest};
use crate::rules::{Line, Position};

pub fn line(position: &Position, random: &mut Random) -> Option<Line> {
    let handed_over = |line| given(position, line);
    any(position.captures(), random)
        .or_else(|| any(position.safe_lines(), random))
        .or_else(|| cheapest(position.undrawn().iter(), handed_over, random))
}
