//! A position with nothing on offer, as the search sees it.
//!
//! Boxes that lack three or four sides are *junctions*, and the chains between them are edges. A move
//! cuts a whole edge: the other player takes its boxes, or declines the last of them. Where the boxes
//! lie on the board no longer matters.

use bytemuck::{Pod, Zeroable};

use super::cuts::{self, Candidates, Cut};
use super::features::Features;
use super::isolated::Isolated;
use super::layout::Layout;
use super::piece::Piece;
use crate::board::Square;
use crate::chains::Chain;
use crate::position::Position;

/// The most junctions that the solver takes on. With more it could not finish anyway.
pub const MAX_JUNCTIONS: usize = 32;
/// Stands for the border, in place of a junction.
pub const GROUND: usize = MAX_JUNCTIONS;
/// Where the fourth link of a three-way junction leads.
pub const NOWHERE: usize = GROUND + 1;

/// An edge as seen from a junction: where it leads, and through how many boxes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable)]
#[repr(transparent)]
pub struct Link(u16);

impl Link {
    pub const NONE: Self = Self::new(NOWHERE, 0);

    pub const fn new(to: usize, boxes: u8) -> Self {
        Self((to as u16) << 8 | boxes as u16)
    }

    pub fn to(self) -> usize {
        usize::from(self.0 >> 8)
    }

    pub fn boxes(self) -> u8 {
        self.0 as u8
    }

    /// Its boxes, with all long chains alike.
    pub fn kind(self) -> usize {
        usize::from(self.boxes().min(3))
    }
}

#[derive(Clone, Copy)]
pub struct Graph {
    /// Each junction's links, sorted, so that parallel edges are neighbours and a missing one is last.
    links: [[Link; 4]; MAX_JUNCTIONS],
    /// One bit for each junction that is still there.
    alive: u32,
    boxes: u8,
    pub isolated: Isolated,
}

impl Graph {
    /// The graph of a position with nothing on offer, unless it has too many junctions.
    pub fn of(position: &Position) -> Option<Self> {
        let junctions: Vec<Square> =
            position.board().squares().filter(|&square| position.missing(square) > 2).collect();
        if junctions.len() > MAX_JUNCTIONS {
            return None;
        }
        let mut graph = Self {
            links: [[Link::NONE; 4]; MAX_JUNCTIONS],
            alive: ((1u64 << junctions.len()) - 1) as u32,
            boxes: position.boxes_left(),
            isolated: Isolated::NONE,
        };
        let number =
            |end: Option<Square>| end.and_then(|end| junctions.binary_search(&end).ok()).unwrap_or(GROUND);
        for chain in Chain::all(position) {
            let boxes = chain.boxes.len() as u8;
            match chain.ends.map(number) {
                _ if chain.is_loop() => graph.isolate(Piece::ring(boxes)),
                [GROUND, GROUND] => graph.isolate(Piece(boxes)),
                [one, other] => {
                    graph.relink(one, Link::NONE, Link::new(other, boxes));
                    graph.relink(other, Link::NONE, Link::new(one, boxes));
                }
            }
        }
        Some(graph)
    }

    pub fn links(&self, junction: usize) -> [Link; 4] {
        self.links[junction]
    }

    fn isolate(&mut self, piece: Piece) {
        self.boxes -= self.isolated.add(piece);
    }

    fn remove_edge(&mut self, from: usize, link: Link) {
        if let Some(stalk) = self.stalk(from, link) {
            self.alive &= !(1 << from);
            self.unlink(stalk.to(), Link::new(from, stalk.boxes()));
        } else {
            self.unlink(from, link);
            self.unlink(link.to(), Link::new(from, link.boxes()));
        }
    }

    /// Every cut of an edge or a short chain, even those that another is as good as.
    pub fn every_cut(&self) -> Vec<Cut> {
        let mut cuts = Vec::new();
        for from in self.junctions() {
            for link in self.links[from].into_iter().filter(|link| (from..=GROUND).contains(&link.to())) {
                cuts.push(self.cut(from, link));
            }
        }
        let short = [1, 2].into_iter().filter(|boxes| self.isolated.short & boxes != 0);
        cuts.extend(short.map(Cut::chain));
        cuts
    }

    /// No game has more cuts: each takes an edge or a piece away, and an edge that comes loose is a piece.
    pub fn longest_game(&self) -> usize {
        self.every_cut().len() + usize::from(self.isolated.chains() + self.isolated.loops())
    }

    pub fn cut(&self, from: usize, link: Link) -> Cut {
        let boxes = link.boxes() + self.stalk(from, link).map_or(0, |stalk| 1 + stalk.boxes());
        Cut { link, from: from as u8, boxes }
    }

    /// If `link` loops back to a three-way junction, that junction's third link: it falls with the loop.
    fn stalk(&self, junction: usize, link: Link) -> Option<Link> {
        let [first, _, third, fourth] = self.links[junction];
        (link.to() == junction && fourth == Link::NONE).then_some(if first == link { third } else { first })
    }

    /// Takes one link from a junction. Left with two, the junction becomes a box of a chain.
    fn unlink(&mut self, junction: usize, link: Link) {
        if junction == GROUND {
            return;
        }
        self.relink(junction, link, Link::NONE);
        let [one, other, Link::NONE, _] = self.links[junction] else { return };
        self.alive &= !(1 << junction);
        let boxes = one.boxes() + 1 + other.boxes();
        if one.to() == junction {
            self.isolate(Piece::ring(one.boxes() + 1));
        } else if one.to() == GROUND {
            self.isolate(Piece(boxes));
        } else {
            self.relink(one.to(), Link::new(junction, one.boxes()), Link::new(other.to(), boxes));
            self.relink(other.to(), Link::new(junction, other.boxes()), Link::new(one.to(), boxes));
        }
    }

    /// Replaces one of a junction's links. The ground keeps none.
    fn relink(&mut self, junction: usize, old: Link, new: Link) {
        let Some(links) = self.links.get_mut(junction) else { return };
        if let Some(link) = links.iter_mut().find(|link| **link == old) {
            *link = new;
        }
        links.sort_unstable();
    }
}

impl Layout for Graph {
    fn boxes(&self) -> i32 {
        i32::from(self.boxes)
    }

    fn alive(&self) -> u32 {
        self.alive
    }

    fn isolated(&self) -> &Isolated {
        &self.isolated
    }

    fn list(&self, goal: i32, candidates: &mut Candidates) {
        cuts::list(self, goal, candidates);
    }

    fn features(&self, goal: i32) -> Features {
        Features::of(self, goal)
    }

    fn make(&mut self, cut: Cut) {
        self.boxes -= cut.boxes;
        if cut.is_isolated() {
            self.isolated.remove(Piece::opened_by(cut));
        } else {
            self.remove_edge(usize::from(cut.from), cut.link);
        }
    }
}
