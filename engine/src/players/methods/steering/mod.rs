//! The way on a large board, where the game is decided before the exact search reaches.
//!
//! 1. It walls the board into shapes that are small enough for Nimstring (`wall.rs`), and meanwhile builds the long
//!    chains that will make control worth having (`prize.rs`).
//! 2. Once Nimstring is solved, it fights over control and its price (`fight.rs`).
//! 3. It hands over to the exact search as soon as that proves anything.

mod estimate;
mod fight;
mod prize;
mod wall;

pub use estimate::Estimate;

use super::{Choice, Phase, Searchers, TimeManager, proof};
use crate::chains::{Chain, Offer, free_capture, taking_line};
use crate::nimstring::{Graph, Shape};
use crate::random::{Random, cheapest};
use crate::rules::{Board, Game, Line, Position};
use crate::solver::Solver;
use fight::Fight;
use prize::BOX;
use wall::Wall;

/// On a board of no more boxes, the book and the playouts reach back to the first line.
const SMALL_BOARD: u8 = 25;

/// How soon the board must fall into shapes.
#[derive(Clone, Copy)]
pub struct Pace {
    /// Nimstring is not tried while a shape has more moves.
    solvable_size: u8,
    /// The prize that is given up to save a unit of a wall's work.
    haste: i32,
}

impl Pace {
    pub const BRISK: Self = Self { solvable_size: 36, haste: BOX / 3 };
    /// It builds more of a prize, and spends more of its time on Nimstring.
    pub const PATIENT: Self = Self { solvable_size: 44, haste: BOX / 12 };
}

pub fn suits(board: Board) -> bool {
    board.box_count() > SMALL_BOARD
}

pub fn search(
    game: &Game,
    Searchers { solver, nimstring, .. }: &mut Searchers,
    time: TimeManager,
    pace: Pace,
    random: &mut Random,
) -> Option<Choice> {
    let position = game.position();
    let offer = Offer::of(position);
    if offer.boxes > 0 && (offer.handout.is_none() || free_capture(position).is_some()) {
        return taking_line(position, false).map(Choice::unproved);
    }
    let deadline = time.deadline(Phase::Control);
    let graph = Graph::of(&offer.rest);
    let largest = Shape::largest(&graph);
    // This comes first, since it takes far less than a proof of the score that fails.
    let is_solvable = largest.is_none_or(|shape| shape.size <= pace.solvable_size);
    let mover_has_control = is_solvable.then(|| nimstring.wins(&offer.rest, &deadline.stop()).ok()).flatten();
    if is_proved(game, &offer, solver, time) {
        return proof::search(game, solver, time, random);
    }
    let mut fight = Fight { nimstring, deadline, random };
    let line = match mover_has_control {
        _ if offer.boxes > 0 => return take(position, &offer, mover_has_control?).map(Choice::unproved),
        Some(true) => fight.hold(position),
        Some(false) => fight.spoil(position),
        None => None,
    };
    line.or_else(|| build(position, Wall::through(&graph, largest?)?, pace, random)).map(Choice::unproved)
}

/// Whether the exact search settles in time what matters most: whether to decline, or whether it can win.
/// A proof of a tie is not enough, since a line that only ties may throw away control and a win.
fn is_proved(game: &Game, offer: &Offer, solver: &mut Solver, time: TimeManager) -> bool {
    let goal = if offer.boxes > 0 { offer.deal().break_even() } else { 1 - game.lead(game.to_move()) };
    Chain::all(&offer.rest).len() <= proof::PROVABLE_CHAINS
        && solver.reaches(&offer.rest, goal, &time.deadline(Phase::Handover).stop()).is_ok()
}

/// Declines only if taking all would give up control, and that is worth more than the handout.
fn take(position: &Position, offer: &Offer, has_control_in_the_rest: bool) -> Option<Line> {
    let decline = !has_control_in_the_rest && offer.is_worth_declining(-prize::at_best(&offer.rest) / BOX);
    taking_line(position, decline)
}

/// The safe line that does most for the wall and the prize together.
fn build(position: &Position, wall: Wall, pace: Pace, random: &mut Random) -> Option<Line> {
    let cost = |line| {
        let after = position.with(line);
        pace.haste * wall.work(&Graph::of(&after)) - prize::built(&after)
    };
    cheapest(position.safe_lines(), cost, random)
}
