//! Who has control and why, for people to see.

use serde::{Deserialize, Serialize};

use super::positions::Nimstring;
use crate::chains::{Chain, Offer};
use crate::rules::{Game, Line, Players, Position, Seat, Square};
use crate::solver::{Stop, Unsolved};

/// How the fight for control stands. It is proved, but it does not say who gets more boxes.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Control {
    /// Who can make the other open every long chain.
    pub holder: Seat,
    /// A line that keeps control, if its holder is to move and there was time to find one.
    pub line: Option<Line>,
    /// Each box that nobody owns is in one. The player to move has control unless their nimbers cancel, by exclusive or.
    pub regions: Vec<Region>,
}

/// Boxes that undrawn lines join.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Region {
    /// In reading order.
    pub boxes: Vec<Square>,
    pub worth: Worth,
}

/// What a region counts for in the fight for control.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Worth {
    Nimber(u8),
    /// It offers boxes that can be declined, which gives control to the player to move whatever else there is.
    Loony,
    /// The time sufficed to tell who has control, but not for this.
    Unknown,
}

impl Control {
    /// Whether there is still something to fight over: a long chain or a loop, or room to make one.
    pub fn is_at_stake(position: &Position) -> bool {
        let rest = Offer::of(position).rest;
        Chain::all(&rest).iter().any(|chain| chain.is_long() || chain.ends.iter().any(Option::is_some))
    }

    /// What all the regions are worth together.
    pub fn sum(&self) -> Worth {
        self.regions.iter().fold(Worth::Nimber(0), |sum, region| match (sum, region.worth) {
            (Worth::Loony, _) | (_, Worth::Loony) => Worth::Loony,
            (Worth::Nimber(one), Worth::Nimber(other)) => Worth::Nimber(one ^ other),
            _ => Worth::Unknown,
        })
    }
}

impl Nimstring {
    /// Who has control in `game`, which is one of two players.
    pub fn control(&mut self, game: &Game, stop: Stop) -> Result<Control, Unsolved> {
        let (position, mover) = (game.position(), game.to_move());
        let holder = if self.wins(position, stop)? { mover } else { Players::Two.after(mover) };
        let line = self.winning_line(position, stop).ok().flatten();
        let mut regions = regions(position);
        // The smallest first, so that a large one does not take their time.
        let mut by_size: Vec<&mut Region> = regions.iter_mut().collect();
        by_size.sort_by_key(|region| region.boxes.len());
        for region in by_size {
            if let Ok(nimber) = self.nimber(&region.alone(position), stop) {
                region.worth = nimber.map_or(Worth::Loony, Worth::Nimber);
            }
        }
        Ok(Control { holder, line, regions })
    }
}

impl Region {
    fn around(position: &Position, first: Square) -> Self {
        let mut boxes = vec![first];
        let mut visited = 0;
        while let Some(&square) = boxes.get(visited) {
            for next in
                position.undrawn_sides(square).filter_map(|side| position.board().across(side, square))
            {
                if !boxes.contains(&next) {
                    boxes.push(next);
                }
            }
            visited += 1;
        }
        boxes.sort_unstable();
        Self { boxes, worth: Worth::Unknown }
    }

    /// The position with every line of the other regions drawn.
    fn alone(&self, position: &Position) -> Position {
        let others = position.board().squares().filter(|square| !self.boxes.contains(square));
        others.flat_map(Square::sides).fold(*position, Position::with)
    }
}

fn regions(position: &Position) -> Vec<Region> {
    let mut regions: Vec<Region> = Vec::new();
    for square in position.board().squares().filter(|&square| position.missing(square) > 0) {
        if !regions.iter().any(|region| region.boxes.contains(&square)) {
            regions.push(Region::around(position, square));
        }
    }
    regions
}
