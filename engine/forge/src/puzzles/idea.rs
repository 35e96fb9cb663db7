//! What makes a position a puzzle: few lines reach the goal, and all of them for one reason.

use anyhow::Result;
use dots_engine::chains::{Chain, Offer, free_capture};
use dots_engine::coach::{Goal, Topic};
use dots_engine::solver::{NEVER, Solver};
use dots_engine::{Game, Line, Outcome, Position};

const MOST_RIGHT_LINES: usize = 3;
/// So that a blind guess seldom hits.
const LINES_FOR_EACH_RIGHT_ONE: usize = 4;
/// With more, the answer is a search and no idea.
const MOST_SAFE_LINES: usize = 14;
const LOOP_HANDOUT: u8 = 4;

pub fn of(game: &Game, solver: &mut Solver) -> Result<Option<(Topic, Goal)>> {
    let (position, lead) = (game.position(), game.lead(game.to_move()));
    if free_capture(position).is_some() || position.safe_lines().count() > MOST_SAFE_LINES {
        return Ok(None);
    }
    let Some(goal) = Goal::of(Outcome::of(lead + solver.value(position, NEVER)?)) else { return Ok(None) };
    let most = MOST_RIGHT_LINES.min(game.lines_left() / LINES_FOR_EACH_RIGHT_ONE);
    let mut right = Vec::new();
    for line in position.undrawn().iter() {
        if solver.line_reaches(position, line, goal.least_margin(0) - lead, NEVER)? {
            right.push(line);
        }
        if right.len() > most {
            return Ok(None);
        }
    }
    Ok(topic(position, &right).map(|topic| (topic, goal)))
}

fn topic(position: &Position, right: &[Line]) -> Option<Topic> {
    let safe = position.safe_lines().count();
    let right_and_safe = right.iter().filter(|&&line| position.is_safe(line)).count();
    if position.captures().next().is_some() {
        with_boxes_on_offer(position, right)
    } else if safe == 0 {
        let opens_loop = right.iter().any(|&line| Chain::through(position, line).is_loop());
        Some(if opens_loop { Topic::Loops } else { Topic::Opening })
    } else if right_and_safe == 0 {
        Some(Topic::Sacrifice)
    } else {
        // Where any safe line will do, there is nothing to find.
        (right_and_safe == right.len() && 2 * right_and_safe <= safe).then_some(Topic::Control)
    }
}

/// Either taking or declining must be wrong, and a long chain must be left to make control tempting.
fn with_boxes_on_offer(position: &Position, right: &[Line]) -> Option<Topic> {
    let offer = Offer::of(position);
    let taking = right.iter().filter(|&&line| position.closes(line) > 0).count();
    let is_a_choice = taking == 0 || taking == right.len();
    let topic = if offer.handout? == LOOP_HANDOUT { Topic::Loops } else { Topic::DoubleDeal };
    (is_a_choice && Chain::all(&offer.rest).iter().any(Chain::is_long)).then_some(topic)
}
