//! The moves of the search, and which of them need not be tried.
//!
//! Most of the rules here rest on one fact: a box more in a chain that is long anyway changes a
//! position's value by at most that box, since both players can play as if it were not there. So of
//! two cuts that leave the same graph but for such boxes, the one that offers fewer is as good.

use super::graph::{GROUND, Graph, Link, NOWHERE};
use super::table::Bounds;

/// A move: it opens an edge or an isolated piece.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(C, align(4))]
pub struct Cut {
    /// It leads to the ground for an isolated chain, and nowhere for an isolated loop.
    pub link: Link,
    /// A junction, or the ground for an isolated piece.
    pub from: u8,
    /// How many boxes it offers.
    pub boxes: u8,
}

impl Cut {
    pub const NONE: Self = Self::isolated(NOWHERE, 0);

    const fn isolated(to: usize, boxes: u8) -> Self {
        Self { link: Link::new(to, boxes), from: GROUND as u8, boxes }
    }

    /// How many boxes the taker must leave to decline, or 0 if that cannot be done.
    #[inline(always)]
    pub fn handout(self) -> i32 {
        2 * (i32::from(self.boxes > 2) + i32::from(self.link.to() == NOWHERE))
    }

    /// What the opener nets, given the value of the graph that is left.
    ///
    /// The taker either takes all and moves on, or leaves the handout and makes the opener move on.
    #[inline(always)]
    pub fn outcome(self, rest: Bounds) -> Bounds {
        let (boxes, handout) = (i32::from(self.boxes), self.handout());
        let taken = Bounds { low: -boxes - rest.high, high: -boxes - rest.low };
        if handout == 0 {
            return taken;
        }
        let declined = |value| 2 * handout - boxes + value;
        Bounds { low: taken.low.min(declined(rest.low)), high: taken.high.min(declined(rest.high)) }
    }

    /// The values of the graph that is left with which the opener nets at least `goal`.
    #[inline(always)]
    pub fn demand(self, goal: i32) -> Bounds {
        let (boxes, handout) = (i32::from(self.boxes), self.handout());
        Bounds { low: if handout > 0 { goal + boxes - 2 * handout } else { i32::MIN }, high: -goal - boxes }
    }

    /// The most that the opener can net of the `at_stake` boxes. Whoever is offered a long chain
    /// chooses who moves next, so that is at most the handout less the chain.
    #[inline(always)]
    fn ceiling(self, at_stake: i32) -> i32 {
        let (boxes, handout) = (i32::from(self.boxes), self.handout());
        (at_stake - 2 * boxes).min(if handout > 0 { handout - boxes } else { i32::MAX })
    }
}

/// The cuts that might reach a goal.
pub struct Candidates {
    cuts: [Cut; 256],
    count: u8,
    /// The most that any other cut nets.
    pub others: i32,
}

impl Default for Candidates {
    fn default() -> Self {
        Self { cuts: [Cut::NONE; _], count: 0, others: 0 }
    }
}

impl Candidates {
    pub fn of(graph: &Graph, goal: i32) -> Self {
        let mut candidates = Self::default();
        candidates.list(graph, goal);
        candidates
    }

    #[inline(always)]
    pub fn cuts(&self) -> &[Cut] {
        &self.cuts[..usize::from(self.count)]
    }

    #[inline(always)]
    pub fn list(&mut self, graph: &Graph, goal: i32) {
        let (at_stake, mut count, mut others) = (graph.boxes(), 0u8, -graph.boxes());
        // Every cut is written and only some are counted, since a branch here would be unpredictable.
        let mut consider = |cut: Cut, is_move: bool| {
            let ceiling = cut.ceiling(at_stake);
            self.cuts[usize::from(count)] = cut;
            count += u8::from(is_move & (ceiling >= goal));
            others = others.max(if is_move & (ceiling < goal) { ceiling } else { others });
        };
        // With a chain of one and a chain of two, opening either hands over one and gets the other.
        let short = graph.isolated.short;
        consider(Cut::isolated(GROUND, 2 - (short & 1)), short != 0);
        for from in graph.junctions() {
            let links = graph.links(from);
            let is_three_way = links[3] == Link::NONE;
            let around = links[0].boxes() + links[1].boxes() + links[2].boxes();
            let mut previous = Link::NONE;
            for &link in links {
                // Of parallel edges the shorter is as good if they are alike, or if the one that stays
                // joins a long chain either way.
                let joins_long = is_three_way & (around >= link.boxes() + 2);
                let is_repeat =
                    (link.to() == previous.to()) & ((link.kind() == previous.kind()) | joins_long);
                let boxes = link.boxes() + graph.stalk(from, link).map_or(0, |stalk| 1 + stalk.boxes());
                let is_listed_here = (link.to() >= from) & (link.to() <= GROUND);
                consider(Cut { link, from: from as u8, boxes }, is_listed_here & !is_repeat);
                previous = link;
            }
        }
        let [chain, ring] = graph.isolated.shortest();
        consider(Cut::isolated(GROUND, chain), chain != 0);
        consider(Cut::isolated(NOWHERE, ring), ring != 0);
        (self.count, self.others) = (count, others);
    }
}
