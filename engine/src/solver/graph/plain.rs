//! The graph as a table of links. It holds any size, and is the plain statement of what a cut does.

use super::candidates::Candidates;
use super::cut::Cut;
use super::isolated::Isolated;
use super::layout::Layout;
use super::link::{GROUND, Link, MAX_JUNCTIONS, SLOTS};
use super::piece::{LONG, Piece};
use crate::chains::Chain;
use crate::rules::{Position, Square};

#[derive(Clone, Copy)]
pub struct Graph {
    /// Each junction's links, sorted, so that parallel edges are neighbours and a missing one is last.
    links: [[Link; SLOTS]; MAX_JUNCTIONS],
    /// One bit for each junction that is still there.
    alive: u32,
    boxes: u8,
    pub isolated: Isolated,
}

impl Graph {
    /// The graph of a position with nothing on offer, unless it has too many junctions.
    pub fn of(position: &Position) -> Option<Self> {
        debug_assert!(position.captures().next().is_none(), "boxes on offer are settled first");
        let junctions: Vec<Square> =
            position.board().squares().filter(|&square| position.missing(square) > 2).collect();
        if junctions.len() > MAX_JUNCTIONS {
            return None;
        }
        let mut graph = Self {
            links: [[Link::NONE; SLOTS]; MAX_JUNCTIONS],
            alive: ((1u64 << junctions.len()) - 1) as u32,
            boxes: position.boxes_left(),
            isolated: Isolated::NONE,
        };
        let number =
            |end: Option<Square>| end.and_then(|end| junctions.binary_search(&end).ok()).unwrap_or(GROUND);
        for chain in Chain::all(position) {
            let boxes = chain.boxes.len() as u8;
            match chain.ends.map(number) {
                _ if chain.is_loop() => graph.isolate(Piece::of_loop(boxes)),
                [GROUND, GROUND] => graph.isolate(Piece(boxes)),
                [one, other] => {
                    graph.relink(one, Link::NONE, Link::new(other, boxes));
                    graph.relink(other, Link::NONE, Link::new(one, boxes));
                }
            }
        }
        Some(graph)
    }

    pub fn links(&self, junction: usize) -> [Link; SLOTS] {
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
            for link in self.links[from].into_iter().filter(|&link| is_listed_at(from, link)) {
                cuts.push(self.cut(from, link));
            }
        }
        let short = [1, 2].into_iter().filter(|boxes| self.isolated.short & boxes != 0);
        cuts.extend(short.map(Cut::of_chain));
        cuts
    }

    /// No game has more cuts: each takes an edge or a piece away, and an edge that comes loose is a piece.
    pub fn longest_game(&self) -> usize {
        self.every_cut().len() + usize::from(self.isolated.long_chains() + self.isolated.loops())
    }

    /// Whether cutting the `shorter` link of a junction is sure to do as well as cutting the `longer`.
    ///
    /// If they are parallel, the two rests differ only in the length of the one that stays. If that is long either
    /// way, then by the long-chain lemma the rest cannot make up for the further boxes that the longer one offers.
    fn is_as_good(&self, junction: usize, shorter: Link, longer: Link) -> bool {
        let [first, second, third, fourth] = self.links[junction];
        // A three-way junction that loses a link becomes a box in a chain made of the other two.
        let joins_long = fourth == Link::NONE
            && first.boxes() + second.boxes() + third.boxes() - longer.boxes() + 1 >= LONG;
        shorter.to() == longer.to() && (shorter.kind() == longer.kind() || joins_long)
    }

    fn cut(&self, from: usize, link: Link) -> Cut {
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
            self.isolate(Piece::of_loop(one.boxes() + 1));
        } else if one.to() == GROUND {
            // The links are sorted, so the other reaches the ground too.
            self.isolate(Piece(boxes));
        } else {
            self.relink(one.to(), Link::new(junction, one.boxes()), Link::new(other.to(), boxes));
            self.relink(other.to(), Link::new(junction, other.boxes()), Link::new(one.to(), boxes));
        }
    }

    /// Replaces one of a junction's links. The ground keeps none.
    fn relink(&mut self, junction: usize, old: Link, new: Link) {
        let Some(links) = self.links.get_mut(junction) else { return };
        let slot = links.iter_mut().find(|link| **link == old);
        debug_assert!(slot.is_some(), "each edge is linked from both of its ends");
        if let Some(link) = slot {
            *link = new;
        }
        links.sort_unstable();
    }
}

/// An edge is listed at the end with the lower number, so that it is listed once.
fn is_listed_at(junction: usize, link: Link) -> bool {
    (junction..=GROUND).contains(&link.to())
}

impl Candidates {
    pub fn of(graph: &Graph, goal: i32) -> Self {
        let mut candidates = Self::default();
        graph.list(goal, &mut candidates);
        candidates
    }

    pub fn for_any_goal(graph: &Graph) -> Self {
        Self::of(graph, -graph.boxes())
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
        let mut listing = candidates.start(self.boxes(), goal);
        for from in self.junctions() {
            let mut previous = Link::NONE;
            for link in self.links[from] {
                if is_listed_at(from, link) && !self.is_as_good(from, previous, link) {
                    listing.consider(self.cut(from, link));
                }
                previous = link;
            }
        }
        listing.finish(&self.isolated);
    }

    fn make(&mut self, cut: Cut) {
        self.boxes -= cut.boxes;
        if cut.is_isolated() {
            self.isolated.remove(cut.piece());
        } else {
            self.remove_edge(usize::from(cut.from), cut.link);
        }
    }
}
