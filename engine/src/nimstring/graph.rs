//! Strings-and-coins, with only what matters to Nimstring.
//!
//! To open a long chain is loony, and loses. So nobody does, and three things follow:
//!
//! - A long chain only ever grows, and nothing passes along it. Each of its ends is a **stub** that leads to the ground.
//! - A junction with two stubs is a junction for as long as it has another edge, so it is as good as the ground.
//! - A short chain from the ground to the ground is **loose**: one move, which changes nothing else.

use crate::rules::{Position, Square};

/// Stands for the border, in place of a junction.
pub const GROUND: usize = Square::COUNT;
/// A power of two above the ground. An index modulo this needs no check against an array of that length.
pub const ENDS: usize = (GROUND + 1).next_power_of_two();
/// A chain of this many boxes can be declined wherever it is opened.
const LONG: u8 = 3;

/// A chain, as seen from one of its junctions.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(C, align(2))]
pub struct Link {
    to: u8,
    boxes: u8,
}

impl Link {
    pub const STUB: Self = Self::new(GROUND, LONG);
    pub const NONE: Self = Self::new(GROUND, LONG + 1);

    const fn new(to: usize, boxes: u8) -> Self {
        Self { to: to as u8, boxes }
    }

    pub fn to(self) -> usize {
        usize::from(self.to) % ENDS
    }

    pub fn boxes(self) -> u8 {
        self.boxes
    }

    pub fn is_short(self) -> bool {
        self.boxes < LONG
    }
}

/// A set of junctions, each numbered as its box is. It iterates from the lowest.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Junctions(u128);

impl Junctions {
    pub fn contains(self, junction: usize) -> bool {
        self.0 >> junction & 1 == 1
    }

    pub fn insert(&mut self, junction: usize) {
        self.0 |= 1 << junction;
    }

    pub fn remove(&mut self, junction: usize) {
        self.0 &= !(1 << junction);
    }
}

impl Iterator for Junctions {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let lowest = (self.0 != 0).then_some(self.0.trailing_zeros() as usize);
        self.0 &= self.0.wrapping_sub(1);
        lowest
    }
}

/// A move: it opens a short chain, whose boxes the other player takes.
#[derive(Clone, Copy)]
pub struct Cut {
    from: usize,
    link: Link,
}

#[derive(Clone)]
pub struct Graph {
    links: [[Link; 4]; ENDS],
    pub junctions: Junctions,
    /// How many chains are loose.
    pub loose: u8,
}

impl Graph {
    /// The graph of a position with nothing on offer.
    pub fn of(position: &Position) -> Self {
        debug_assert!(position.captures().next().is_none(), "boxes on offer are settled first");
        let board = position.board();
        let mut graph = Self { links: [[Link::NONE; 4]; ENDS], junctions: Junctions::default(), loose: 0 };
        for square in board.squares().filter(|&square| position.missing(square) > 0) {
            graph.junctions.insert(square.index());
            for (link, side) in graph.links[square.index()].iter_mut().zip(position.undrawn_sides(square)) {
                *link = Link::new(board.across(side, square).map_or(GROUND, Square::index), 0);
            }
        }
        graph.junctions.for_each(|junction| graph.settle(junction));
        graph
    }

    pub fn links(&self, junction: usize) -> &[Link; 4] {
        &self.links[junction % ENDS]
    }

    /// Where the short chains of a junction lead.
    pub fn ends(&self, junction: usize) -> impl Iterator<Item = usize> {
        self.links(junction).iter().filter(|link| link.is_short()).map(|link| link.to())
    }

    /// The moves among `junctions` that are not loony. Of parallel edges that are alike, one stands for all.
    pub fn cuts(&self, junctions: Junctions) -> impl Iterator<Item = Cut> {
        junctions.flat_map(move |from| {
            let links = self.links(from);
            let is_listed = move |&slot: &usize| {
                links[slot].is_short() && links[slot].to() > from && !links[..slot].contains(&links[slot])
            };
            (0..links.len()).filter(is_listed).map(move |slot| Cut { from, link: links[slot] })
        })
    }

    /// What a cut leaves of `junctions`, which no short chain joins to any others.
    pub fn after(&self, junctions: Junctions, Cut { from, link }: Cut) -> Self {
        let mut rest = Self { links: self.links, junctions, loose: 0 };
        rest.relink(from, link, Link::NONE);
        rest.relink(link.to(), Link::new(from, link.boxes), Link::NONE);
        rest.settle(from);
        rest.settle(link.to());
        rest
    }

    /// Takes a box out of the graph if it is no longer a junction, or as good as the ground.
    fn settle(&mut self, junction: usize) {
        if !self.junctions.contains(junction) {
            return;
        }
        let links = *self.links(junction);
        let count = |kind| links.iter().filter(|&&link| link == kind).count();
        if count(Link::STUB) >= 2 {
            self.junctions.remove(junction);
            for link in links.into_iter().filter(|link| link.is_short()) {
                self.loose += u8::from(link.to() == GROUND);
                self.relink(link.to(), Link::new(junction, link.boxes), Link::new(GROUND, link.boxes));
            }
        } else if count(Link::NONE) == 2 {
            let mut left = links.into_iter().filter(|&link| link != Link::NONE);
            if let (Some(one), Some(other)) = (left.next(), left.next()) {
                self.join(junction, one, other);
            }
        }
    }

    /// Makes one chain of a box and its last two links. On a board, a chain that comes back to its junction is long.
    fn join(&mut self, junction: usize, one: Link, other: Link) {
        self.junctions.remove(junction);
        let boxes = one.boxes + 1 + other.boxes;
        for (near, far) in [(one, other), (other, one)] {
            let joined = if boxes < LONG { Link::new(far.to(), boxes) } else { Link::STUB };
            self.relink(near.to(), Link::new(junction, near.boxes), joined);
        }
        if boxes >= LONG {
            self.settle(one.to());
            self.settle(other.to());
        } else if one.to() == GROUND && other.to() == GROUND {
            self.loose += 1;
        }
    }

    /// Replaces one of a junction's links. The ground has none.
    fn relink(&mut self, junction: usize, old: Link, new: Link) {
        if let Some(link) = self.links[junction % ENDS].iter_mut().find(|link| **link == old) {
            *link = new;
        }
    }
}
