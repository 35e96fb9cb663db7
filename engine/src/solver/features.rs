//! What the network sees of a position, as the numbers of rows in its one matrix.

use super::cuts::Cut;
use super::graph::{GROUND, Graph, MAX_JUNCTIONS, NOWHERE};
use super::layout::Layout;

/// The length of a row.
pub const WIDTH: usize = 32;

/// A junction's shape is the multiset of its three or four links, of nine sorts. Shape 0 is for no junction.
const SHAPES: usize = 661;
/// The sort of a link back to its own junction. The others go by length, and by whether they reach the ground.
pub const LOOP_SORT: u8 = 9;
const GOALS: usize = 24;
const MOVE_KINDS: usize = 16;

/// Where each part's rows start.
pub mod rows {
    use super::{GOALS, MOVE_KINDS, SHAPES, WIDTH};

    pub const NEIGHBOUR: usize = 0;
    pub const END: usize = NEIGHBOUR + 4 * SHAPES;
    pub const SHAPE: usize = END + 8 * SHAPES;
    pub const GOAL: usize = SHAPE + SHAPES;
    pub const PIECES: usize = GOAL + 2 * GOALS;
    pub const SIZE: usize = PIECES + 2 * 48;
    pub const SPARE: usize = SIZE + 2 * 13;
    pub const MOVE: usize = SPARE + 2 * 16;
    pub const SCORE: usize = MOVE + 2 * 3 * MOVE_KINDS;
    pub const POOL: usize = SCORE + MOVE_KINDS;
    pub const CONTEXT: usize = POOL + WIDTH;
    pub const COUNT: usize = CONTEXT + WIDTH;
}

/// The shape's number for each four-digit code of link sorts, in whatever order they stand.
static SHAPE_OF: [u16; 10_000] = {
    let (mut shapes, mut count, mut code) = ([0; 10_000], 0, 0);
    while code < shapes.len() {
        let [a, b, c, d] = [code / 1000, code / 100 % 10, code / 10 % 10, code % 10];
        // Digits out of order are swapped, which gives a smaller code of the same shape.
        if a > b {
            shapes[code] = shapes[code - 900 * (a - b)];
        } else if b > c {
            shapes[code] = shapes[code - 90 * (b - c)];
        } else if c > d {
            shapes[code] = shapes[code - 9 * (c - d)];
        } else if b > 0 {
            count += 1;
            shapes[code] = count;
        }
        code += 1;
    }
    shapes
};

pub struct Features {
    /// Longer than it need be, so that a look-up needs no check.
    shapes: [u16; 64],
    /// Of lines less boxes: with the double-crosses, it decides who draws the last line.
    parity: usize,
    /// The rows for the goal, the isolated pieces and the size of the graph.
    pub overall: [usize; 4],
}

pub struct MoveFeatures {
    /// The rows for its kind, and for what it takes from the junction at each end.
    pub rows: [usize; 3],
    /// Those junctions, with the ground for an end that has none.
    pub ends: [usize; 2],
    /// The row that turns all this into a score.
    pub score: usize,
}

impl Features {
    pub fn of(graph: &Graph, goal: i32) -> Self {
        let (mut codes, mut ends, mut spare) = ([0; MAX_JUNCTIONS], 0, 0);
        for junction in graph.junctions() {
            for link in graph.links(junction) {
                let (is_there, is_grounded) = (link.to() != NOWHERE, link.to() == GROUND);
                let sort = usize::from(is_there) + link.kind() + 4 * usize::from(is_grounded);
                let digit = if link.to() == junction { usize::from(LOOP_SORT) } else { sort };
                codes[junction] = 10 * codes[junction] + digit;
                ends += usize::from(is_there) + usize::from(is_grounded);
                spare += (usize::from(link.boxes()) - link.kind()) << usize::from(is_grounded);
            }
        }
        Self::new(graph, goal, codes, ends, spare)
    }

    /// From each junction's code of link sorts, twice the number of edges, and twice their boxes
    /// beyond three each.
    #[inline(always)]
    pub fn new<const SIZE: usize>(
        graph: &impl Layout,
        goal: i32,
        codes: [usize; SIZE],
        ends: usize,
        spare: usize,
    ) -> Self {
        let (mut shapes, isolated) = ([0; _], graph.isolated());
        for (shape, code) in shapes.iter_mut().zip(codes) {
            *shape = SHAPE_OF[code];
        }
        let [short, chains, loops] = [isolated.short, isolated.chains, isolated.loops];
        let parity = (ends / 2 + graph.junction_count() + usize::from(chains + short + short / 2)) % 2;
        let pieces = usize::from(short + 4 * chains.min(3) + 16 * loops.min(2));
        let spare = spare / 2 + usize::from(isolated.spare);
        let goal = (goal + GOALS as i32 / 2).clamp(0, GOALS as i32 - 1) as usize;
        let overall = [
            rows::GOAL + 2 * goal + parity,
            rows::PIECES + 2 * pieces + parity,
            rows::SIZE + 2 * graph.junction_count().min(12) + parity,
            rows::SPARE + 2 * spare.min(15) + parity,
        ];
        Self { shapes, parity, overall }
    }

    /// The rows for a junction's neighbours' shapes and its own.
    #[inline(always)]
    pub fn of_junction(&self, graph: &impl Layout, junction: usize) -> [usize; 5] {
        let mut found = [rows::SHAPE + self.shape(junction); 5];
        for (row, link) in found.iter_mut().zip(graph.links(junction)) {
            *row = rows::NEIGHBOUR + 4 * self.shape(link.to()) + link.kind();
        }
        found
    }

    #[inline(always)]
    pub fn of_move(&self, graph: &impl Layout, cut: Cut) -> MoveFeatures {
        let (from, to) = (usize::from(cut.from), cut.link.to());
        let place =
            5 * usize::from(to >= GROUND) + 4 * usize::from(from == GROUND) + 2 * usize::from(to == NOWHERE);
        let kind = place + usize::from(cut.boxes.min(4));
        // An edge with a parallel one, or with both ends at one junction, can become a loop.
        let ways = graph.links(from % MAX_JUNCTIONS).iter().filter(|link| link.to() == to).count();
        let circuit = usize::from(to < GROUND) * (usize::from(ways > 1) + usize::from(from == to));
        let sort = cut.link.kind() + 4 * usize::from(to >= GROUND);
        let end = |junction: usize| rows::END + 8 * self.shape(junction) + sort;
        MoveFeatures {
            rows: [rows::MOVE + 2 * (MOVE_KINDS * circuit + kind) + self.parity, end(from), end(to)],
            ends: [from, to.min(GROUND)],
            score: rows::SCORE + kind,
        }
    }

    #[inline(always)]
    fn shape(&self, junction: usize) -> usize {
        usize::from(self.shapes[junction % self.shapes.len()])
    }
}
