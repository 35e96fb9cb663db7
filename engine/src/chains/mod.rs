//! Chains and loops, and the boxes on offer once one is opened.

mod deal;

pub(crate) use deal::{CHAIN_HANDOUT, Deal, LOOP_HANDOUT, NO_HANDOUT};

use crate::rules::{Line, Lines, Position, Square};

/// Boxes with two sides drawn, joined by undrawn lines. A safe line is a chain of no boxes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Chain {
    /// From one end to the other.
    pub boxes: Vec<Square>,
    /// Likewise: one more than the boxes, or as many in a loop.
    pub lines: Vec<Line>,
    /// The box beyond each end. There is none at the border, nor for a loop.
    pub ends: [Option<Square>; 2],
}

impl Chain {
    /// The chain that an undrawn `line` lies in.
    pub fn through(position: &Position, line: Line) -> Self {
        let mut chain = Self { boxes: Vec::new(), lines: vec![line], ends: [None; 2] };
        for (end, first) in position.board().beside(line).into_iter().enumerate() {
            chain.boxes.reverse();
            chain.lines.reverse();
            let (mut from, mut next) = (line, first);
            while let Some(square) = next.filter(|&square| position.missing(square) == 2) {
                chain.boxes.push(square);
                let Some(onward) = position.undrawn_sides(square).find(|&side| side != from && side != line)
                else {
                    return chain;
                };
                chain.lines.push(onward);
                (from, next) = (onward, position.board().across(onward, square));
            }
            chain.ends[end] = next;
        }
        chain
    }

    /// Every chain, so that each undrawn line is in one.
    pub fn all(position: &Position) -> Vec<Self> {
        let (mut chains, mut rest) = (Vec::new(), position.undrawn());
        while let Some(line) = rest.first() {
            let chain = Self::through(position, line);
            chain.lines.iter().for_each(|&line| rest.remove(line));
            chains.push(chain);
        }
        chains
    }

    pub fn is_loop(&self) -> bool {
        self.boxes.len() == self.lines.len()
    }

    /// Whether its taker can always decline its end: a loop, or a chain of three or more.
    pub fn is_long(&self) -> bool {
        self.boxes.len() >= 3
    }

    /// The best line to open it with. In a chain of two that is the middle, which cannot be declined.
    pub fn opening(&self) -> Line {
        self.lines[usize::from(self.boxes.len() == 2)]
    }
}

/// What the player to move can take in one run.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Offer {
    pub boxes: u8,
    /// How many of them must be left to decline: two of a chain, four of a loop. `None` if the
    /// taker cannot decline.
    pub handout: Option<u8>,
    /// The position once all are taken.
    pub rest: Position,
}

impl Offer {
    pub fn of(position: &Position) -> Self {
        let (board, mut rest, mut boxes, mut taken) = (position.board(), *position, 0, Lines::default());
        for first in board.squares() {
            let mut next = Some(first);
            while let Some(square) = next.filter(|&square| rest.missing(square) == 1)
                && let Some(line) = rest.undrawn_sides(square).next()
            {
                boxes += rest.closes(line);
                rest.draw(line);
                taken.insert(line);
                next = board.across(line, square);
            }
        }
        // A *run* is boxes that fall one after another, and its *root* the line where it meets the rest of the board.
        // To decline is to draw, while it still closes nothing, a line that a run would reach. At the root that leaves
        // two boxes; in a run open at all ends it leaves four. A larger handout only gives more away for the same
        // change of turn, so of several runs the taker declines the cheapest and takes the others.
        let is_root =
            |line| board.beside(line).iter().any(|side| side.is_none_or(|square| rest.missing(square) > 0));
        let declining = taken.iter().filter(|&line| position.closes(line) == 0);
        let handout = declining.map(|line| if is_root(line) { CHAIN_HANDOUT } else { LOOP_HANDOUT }).min();
        Self { boxes, handout: handout.map(|handout| handout as u8), rest }
    }

    pub(crate) fn deal(&self) -> Deal {
        Deal { boxes: self.boxes.into(), handout: self.handout.map_or(NO_HANDOUT, i32::from) }
    }

    /// Whether declining beats taking all, if whoever must move in `rest` nets `rest_value`.
    pub fn is_worth_declining(&self, rest_value: i32) -> bool {
        self.handout.is_some() && rest_value < self.deal().break_even()
    }

    /// The taker's net, if whoever must move in `rest` nets `rest_value`.
    pub fn value(&self, rest_value: i32) -> i32 {
        self.deal().value(rest_value)
    }
}

/// How many boxes are on offer once `line` is drawn.
pub fn given(position: &Position, line: Line) -> u8 {
    Offer::of(&position.with(line)).boxes
}

/// The best line with which to open each chain and loop, safe lines included.
pub fn openings(position: &Position) -> Vec<Line> {
    Chain::all(position).iter().map(Chain::opening).collect()
}

/// The next line for a player who means to take all on offer, or all but the handout.
///
/// Either way it first takes the boxes that leave the choice open. `None` if nothing is on offer.
pub fn taking_line(position: &Position, decline: bool) -> Option<Line> {
    let offer = Offer::of(position);
    let declining = || {
        let mut run = position.undrawn().iter().filter(|&line| !offer.rest.undrawn().contains(line));
        run.find(|&line| decline && position.closes(line) == 0)
    };
    free_capture(position).or_else(declining).or_else(|| position.captures().next())
}

/// Whether `line` is a capture after which declining is as cheap as before. Such a line cannot be wrong.
pub fn is_free_capture(position: &Position, line: Line) -> bool {
    position.closes(line) > 0 && Offer::of(&position.with(line)).handout == Offer::of(position).handout
}

pub fn free_capture(position: &Position) -> Option<Line> {
    position.captures().find(|&line| is_free_capture(position, line))
}
