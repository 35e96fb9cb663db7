//! The moves of the search, and which of them need not be tried.
//!
//! Most of the rules here rest on one fact: a box more in a chain that is long anyway changes a
//! position's value by at most that box, since both players can play as if it were not there. So of
//! two cuts that leave the same graph but for such boxes, the one that offers fewer is as good.

use std::hint::select_unpredictable;

use bytemuck::{Pod, Zeroable};

use super::bounds::Bounds;
use super::graph::{GROUND, Graph, Link, NOWHERE};
use super::isolated::Isolated;
use super::layout::Layout;
use super::piece::Piece;

/// More than any graph has cuts. The border has 40 lines, so even 32 junctions have fewer than 90.
pub const PLACES: usize = 128;
/// That many, with a register's worth of room behind the last.
pub const ROOM: usize = PLACES + 16;

/// A move: it opens an edge or an isolated piece. SIMD code reads and writes its four bytes as they lie.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, align(4))]
pub struct Cut {
    /// It leads to the ground for an isolated chain, and nowhere for an isolated loop. In place of its
    /// boxes it then has the [`Piece`].
    pub link: Link,
    /// A junction, or the ground for an isolated piece.
    pub from: u8,
    /// How many boxes it offers.
    pub boxes: u8,
}

impl Cut {
    pub const NONE: Self = Self::chain(0);
    /// More boxes than any cut offers.
    pub const NEVER: u8 = 127;

    /// Of an isolated chain.
    pub const fn chain(boxes: u8) -> Self {
        Self { link: Link::new(GROUND, boxes), from: GROUND as u8, boxes }
    }

    /// Of an isolated loop.
    const fn ring(boxes: u8) -> Self {
        Self { link: Link::new(NOWHERE, Piece::ring(boxes).0), from: GROUND as u8, boxes }
    }

    #[inline(always)]
    pub fn is_isolated(self) -> bool {
        usize::from(self.from) == GROUND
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

    /// The shortest chain whose ceiling is below `goal`.
    #[inline(always)]
    fn too_many_boxes(at_stake: i32, goal: i32) -> u8 {
        ((at_stake - goal + 2) >> 1).min((3 - goal).max(3)).clamp(0, i32::from(Self::NEVER)) as u8
    }
}

/// The cuts that might reach a goal: first of edges, then of isolated pieces.
pub struct Candidates {
    cuts: [Cut; ROOM],
    count: usize,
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
        graph.list(goal, &mut candidates);
        candidates
    }

    #[inline(always)]
    pub fn cuts(&self) -> &[Cut] {
        &self.cuts[..self.count % PLACES]
    }

    /// The cuts, and stale ones after them for the lanes that a register has to spare.
    #[inline(always)]
    pub fn padded(&self) -> &[Cut; ROOM] {
        &self.cuts
    }

    /// Begins a new list, for a graph with this many boxes.
    #[inline(always)]
    pub fn start(&mut self, at_stake: i32, goal: i32) -> Listing<'_> {
        let too_many = Cut::too_many_boxes(at_stake, goal);
        Listing { candidates: self, count: 0, at_stake, goal, too_many, least_left_out: Cut::NEVER }
    }
}

/// [`Candidates`] in the making. Every cut is written and only some are counted, since a branch would be unpredictable.
pub struct Listing<'a> {
    candidates: &'a mut Candidates,
    count: usize,
    at_stake: i32,
    goal: i32,
    /// A chain of this many boxes is no candidate.
    pub too_many: u8,
    /// The boxes of the shortest such chain.
    pub least_left_out: u8,
}

impl Listing<'_> {
    /// Adds the first `count` of `cuts`.
    #[inline(always)]
    pub fn add<const N: usize>(&mut self, cuts: [Cut; N], count: usize) {
        self.candidates.cuts[self.count % PLACES..][..N].copy_from_slice(&cuts);
        self.count += count;
    }

    #[inline(always)]
    fn consider(&mut self, chain: Cut) {
        let is_candidate = chain.boxes < self.too_many;
        self.add([chain], usize::from(is_candidate));
        self.least_left_out =
            self.least_left_out.min(select_unpredictable(is_candidate, Cut::NEVER, chain.boxes));
    }

    /// Ends with the isolated pieces.
    #[inline(always)]
    pub fn finish(mut self, isolated: &Isolated) {
        // With a chain of one and a chain of two, opening either hands over one and gets the other.
        self.consider(Cut::chain([Cut::NEVER, 1, 2, 1][usize::from(isolated.short % 4)]));
        self.consider(Cut::chain(isolated.shortest_chain()));
        let mut others = Cut::chain(self.least_left_out).ceiling(self.at_stake).max(-self.at_stake);
        if let Some(ring) = isolated.shortest_loop() {
            match Cut::ring(ring).ceiling(self.at_stake) {
                ceiling if ceiling < self.goal => others = others.max(ceiling),
                _ => self.add([Cut::ring(ring)], 1),
            }
        }
        (self.candidates.count, self.candidates.others) = (self.count, others);
    }
}

pub fn list(graph: &Graph, goal: i32, candidates: &mut Candidates) {
    let mut listing = candidates.start(graph.boxes(), goal);
    for from in graph.junctions() {
        let links = graph.links(from);
        let is_three_way = links[3] == Link::NONE;
        let around = links[0].boxes() + links[1].boxes() + links[2].boxes();
        let mut previous = Link::NONE;
        for link in links {
            // Of parallel edges the shorter is as good if they are alike, or if the one that stays
            // joins a long chain either way.
            let joins_long = is_three_way && around >= link.boxes() + 2;
            let is_repeat = link.to() == previous.to() && (link.kind() == previous.kind() || joins_long);
            if (from..=GROUND).contains(&link.to()) && !is_repeat {
                listing.consider(graph.cut(from, link));
            }
            previous = link;
        }
    }
    listing.finish(&graph.isolated);
}
