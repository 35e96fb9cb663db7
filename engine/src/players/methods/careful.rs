//! Play by rules of thumb, with the double deal: Hard's way before its search, and every stronger one's last resort.

use crate::chains::{Offer, openings, taking_line};
use crate::random::{Random, any, cheapest};
use crate::rules::{Line, Players, Position};

/// Take boxes unless control is worth more, else a safe line, else the smallest chain.
pub fn line(position: &Position, players: Players, random: &mut Random) -> Option<Line> {
    let offer = Offer::of(position);
    // With three or more, declining would not bring the next chain back to the one who paid for it.
    let may_decline = players == Players::Two && offer.handout.is_some();
    taking_line(position, may_decline && offer.is_worth_declining(estimate(&offer.rest)))
        .or_else(|| any(position.safe_lines(), random))
        .or_else(|| cheapest(openings(position).into_iter(), |line| price(position, line), random))
}

/// The smallest chain is cheapest, and of equal ones a loop, which costs more to decline.
fn price(position: &Position, line: Line) -> (u8, bool) {
    let offer = Offer::of(&position.with(line));
    (offer.boxes, offer.handout != Some(4))
}

/// What the player to move nets if both always open the cheapest chain. While safe lines remain,
/// the rules cannot tell who will have to, and call it even.
fn estimate(position: &Position) -> i32 {
    match openings(position).into_iter().min_by_key(|&line| price(position, line)) {
        Some(line) if !position.is_safe(line) => {
            let offer = Offer::of(&position.with(line));
            -offer.value(estimate(&offer.rest))
        }
        _ => 0,
    }
}
