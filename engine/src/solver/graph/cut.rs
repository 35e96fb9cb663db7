//! A move of the search, and what it nets.

use std::hint::select_unpredictable;
use std::mem::offset_of;

use bytemuck::{Pod, Zeroable};

use super::link::{GROUND, Link, NOWHERE};
use super::piece::{LONG, Piece};
use crate::chains::{CHAIN_HANDOUT, Deal, LOOP_HANDOUT, NO_HANDOUT};
use crate::solver::bounds::{Bounds, STEP};

/// It opens an edge or a piece.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, align(4))]
pub struct Cut {
    /// It leads to the ground for an isolated chain, and nowhere for an isolated loop. In place of its
    /// boxes it then has the [`Piece`].
    pub link: Link,
    /// A junction, or the ground for a piece.
    pub from: u8,
    /// How many boxes it offers.
    pub boxes: u8,
}

const _: () = assert!(cfg!(target_endian = "little"), "SIMD code takes a cut's bytes as they lie");

impl Cut {
    pub const NONE: Self = Self::of_chain(0);

    /// Where SIMD code finds each of its four bytes.
    pub const LENGTH_BYTE: u8 = offset_of!(Self, link) as u8;
    pub const TO_BYTE: u8 = Self::LENGTH_BYTE + 1;
    pub const FROM_BYTE: u8 = offset_of!(Self, from) as u8;
    pub const BOXES_BYTE: u8 = offset_of!(Self, boxes) as u8;

    pub const fn of_chain(boxes: u8) -> Self {
        Self { link: Link::new(GROUND, boxes), from: GROUND as u8, boxes }
    }

    pub const fn of_loop(boxes: u8) -> Self {
        Self { link: Link::new(NOWHERE, Piece::of_loop(boxes).0), from: GROUND as u8, boxes }
    }

    #[inline(always)]
    pub fn is_isolated(self) -> bool {
        usize::from(self.from) == GROUND
    }

    /// The piece that it opens, which is none if it cuts an edge.
    #[inline(always)]
    pub fn piece(self) -> Piece {
        Piece(select_unpredictable(self.is_isolated(), self.link.boxes(), 0))
    }

    /// Whether it opens a long chain or a loop, and so lets the taker choose who moves next.
    #[inline(always)]
    pub fn is_loony(self) -> bool {
        self.boxes >= LONG
    }

    /// What it puts before the other player.
    #[inline(always)]
    pub fn deal(self) -> Deal {
        let handout = select_unpredictable(self.link.to() == NOWHERE, LOOP_HANDOUT, CHAIN_HANDOUT);
        Deal { boxes: self.boxes.into(), handout: select_unpredictable(self.is_loony(), handout, NO_HANDOUT) }
    }

    /// What the opener nets, given what is known of the rest's value.
    #[inline(always)]
    pub fn outcome(self, rest: Bounds) -> Bounds {
        let deal = self.deal();
        Bounds {
            low: -deal.if_taken(rest.high).max(deal.if_declined(rest.low)),
            high: -deal.if_taken(rest.low).max(deal.if_declined(rest.high)),
        }
    }

    /// The values of the rest with which the opener nets at least `goal`. Above them the other player refutes
    /// the cut by taking all, and below them by declining.
    #[inline(always)]
    pub fn demand(self, goal: i32) -> Bounds {
        Bounds { low: self.deal().rest_to_decline(-goal), high: self.deal().rest_to_take(-goal) }
    }

    /// What the other player must net in the rest, after taking all, to keep the opener from `goal`.
    #[inline(always)]
    pub fn refuting_goal(self, goal: i32) -> i32 {
        self.demand(goal).high + STEP
    }
}
