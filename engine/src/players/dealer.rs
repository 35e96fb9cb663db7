//! One who is learning the double deal. It follows Hard's rules, but has not seen that a loop can be declined too.

use super::hard;
use crate::chains::{Chain, Offer, taking_line};
use crate::chance::Random;
use crate::deal::LOOP_HANDOUT;
use crate::line::Line;
use crate::position::Position;
use crate::seat::Players;

#[derive(Clone, Copy)]
pub struct Dealer {
    /// It thinks of declining only while a chain of this many boxes is still to be won.
    pub prize: usize,
}

impl Dealer {
    pub fn line(self, position: &Position, players: Players, random: &mut Random) -> Option<Line> {
        let greedy = taking_line(position, false).filter(|_| !self.thinks_of_declining(&Offer::of(position)));
        greedy.or_else(|| hard::line(position, players, random))
    }

    fn thinks_of_declining(self, offer: &Offer) -> bool {
        offer.deal().handout != LOOP_HANDOUT
            && Chain::all(&offer.rest).iter().any(|chain| chain.boxes.len() >= self.prize)
    }
}
