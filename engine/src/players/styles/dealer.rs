//! One who is learning the double deal. It follows Hard's rules, but has not seen that a loop can be declined too.

use crate::chains::{Chain, LOOP_HANDOUT, Offer, taking_line};
use crate::players::methods::careful;
use crate::random::Random;
use crate::rules::{Line, Players, Position};

#[derive(Clone, Copy)]
pub struct Dealer {
    /// It thinks of declining only while a chain of this many boxes is still to be won.
    pub prize: usize,
}

impl Dealer {
    pub fn line(self, position: &Position, players: Players, random: &mut Random) -> Option<Line> {
        let greedy = taking_line(position, false).filter(|_| !self.thinks_of_declining(&Offer::of(position)));
        greedy.or_else(|| careful::line(position, players, random))
    }

    fn thinks_of_declining(self, offer: &Offer) -> bool {
        offer.deal().handout != LOOP_HANDOUT
            && Chain::all(&offer.rest).iter().any(|chain| chain.boxes.len() >= self.prize)
    }
}
