//! Hard knows the double deal, and plays the last lines perfectly.

use super::{Choice, Clock};
use crate::chains::{Offer, openings, taking_line};
use crate::chance::{Random, any, cheapest};
use crate::line::Line;
use crate::position::Position;
use crate::seat::Players;
use crate::solver::Solver;

pub const EXACT_LINES: usize = 16;

/// A best line, once few enough are left. Of equal lines it prefers one that takes a box.
pub fn search(position: &Position, clock: Clock, random: &mut Random) -> Option<Choice> {
    if position.undrawn().len() > EXACT_LINES {
        return None;
    }
    let values = Solver::default().analyze(position, &|_| clock() >= 1.0).ok()?;
    let value = values.iter().map(|&(_, value)| value).max()?;
    let best = values.iter().filter(|&&(_, other)| other == value).map(|&(line, _)| line);
    let line = cheapest(best, |line| position.closes(line) == 0, random)?;
    Some(Choice { line, value: Some(value) })
}

/// Hard's rules: take boxes unless control is worth more, else a safe line, else the smallest chain.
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
