//! What the network sees of a position, as the numbers of rows in its one matrix.

use super::cuts::Cut;
use super::graph::{GROUND, Graph, MAX_JUNCTIONS, NOWHERE};
use super::layout::{ENDS, Layout};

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
    pub const SCORE: usize = MOVE + 2 * MOVE_KINDS;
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

/// What the features need to know of a graph's links, for up to `SIZE` junctions.
pub struct Sketch<const SIZE: usize> {
    /// For each slot and junction, where its link leads and of what kind it is.
    pub to: [[u8; SIZE]; 4],
    pub kinds: [[u8; SIZE]; 4],
    /// Each junction's four link sorts, as decimal digits.
    pub codes: [u16; SIZE],
    /// A junction that it has two links to, which can become a loop. That may be itself.
    pub doubled: [u8; SIZE],
    /// Twice the number of edges, and twice their boxes beyond three each.
    pub ends: usize,
    pub spare: usize,
}

pub struct Features {
    to: [[u8; MAX_JUNCTIONS]; 4],
    kinds: [[u8; MAX_JUNCTIONS]; 4],
    shapes: [u16; ENDS],
    doubled: [u8; ENDS],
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
        let mut sketch = Sketch::<MAX_JUNCTIONS> {
            to: [[0; _]; 4],
            kinds: [[0; _]; 4],
            codes: [0; _],
            doubled: [u8::MAX; _],
            ends: 0,
            spare: 0,
        };
        for junction in graph.junctions() {
            let links = graph.links(junction);
            for (slot, link) in links.into_iter().enumerate() {
                let (is_there, is_grounded) = (link.to() != NOWHERE, link.to() == GROUND);
                let sort = u8::from(is_there) + link.kind() as u8 + 4 * u8::from(is_grounded);
                let digit = if link.to() == junction { LOOP_SORT } else { sort };
                (sketch.to[slot][junction], sketch.kinds[slot][junction]) =
                    (link.to() as u8, link.kind() as u8);
                sketch.codes[junction] = 10 * sketch.codes[junction] + u16::from(digit);
                sketch.ends += usize::from(is_there) + usize::from(is_grounded);
                sketch.spare += (usize::from(link.boxes()) - link.kind()) << usize::from(is_grounded);
            }
            let pair = links.windows(2).find(|pair| pair[0].to() == pair[1].to() && pair[0].to() < GROUND);
            sketch.doubled[junction] = pair.map_or(u8::MAX, |pair| pair[0].to() as u8);
        }
        Self::new(graph, goal, sketch)
    }

    #[inline(always)]
    pub fn new<const SIZE: usize>(graph: &impl Layout, goal: i32, sketch: Sketch<SIZE>) -> Self {
        let (&Sketch { ends, spare, .. }, isolated) = (&sketch, graph.isolated());
        let [short, chains, loops] = [isolated.short, isolated.chains(), isolated.loops()];
        let parity = (ends / 2 + graph.junction_count() + usize::from(chains + short + short / 2)) % 2;
        let pieces = usize::from(short + 4 * chains.min(3) + 16 * loops.min(2));
        let spare = spare / 2 + usize::from(isolated.spare());
        let goal = (goal + GOALS as i32 / 2).clamp(0, GOALS as i32 - 1) as usize;
        let overall = [
            rows::GOAL + 2 * goal + parity,
            rows::PIECES + 2 * pieces + parity,
            rows::SIZE + 2 * graph.junction_count().min(12) + parity,
            rows::SPARE + 2 * spare.min(15) + parity,
        ];
        Self {
            to: sketch.to.map(|bytes| padded(bytes, 0)),
            kinds: sketch.kinds.map(|bytes| padded(bytes, 0)),
            shapes: padded(sketch.codes.map(|code| SHAPE_OF[usize::from(code)]), 0),
            doubled: padded(sketch.doubled, u8::MAX),
            parity,
            overall,
        }
    }

    /// The rows for a junction's neighbours' shapes and its own.
    #[inline(always)]
    pub fn of_junction(&self, junction: usize) -> [usize; 5] {
        let mut found = [rows::SHAPE + self.shape(junction); 5];
        for (slot, row) in found[..4].iter_mut().enumerate() {
            let (to, kind) =
                (self.to[slot][junction % MAX_JUNCTIONS], self.kinds[slot][junction % MAX_JUNCTIONS]);
            *row = rows::NEIGHBOUR + 4 * self.shape(usize::from(to)) + usize::from(kind);
        }
        found
    }

    #[inline(always)]
    pub fn of_move(&self, cut: Cut) -> MoveFeatures {
        let (from, to) = (usize::from(cut.from), cut.link.to());
        let sort = cut.link.kind() + 4 * usize::from(to >= GROUND);
        // Only an edge between junctions can be doubled, so the two cases are told apart by their sorts.
        let kind = sort + 8 * usize::from(cut.is_isolated() | (usize::from(self.doubled[from % ENDS]) == to));
        let end = |junction: usize| rows::END + 8 * self.shape(junction) + sort;
        MoveFeatures {
            rows: [rows::MOVE + 2 * kind + self.parity, end(from), end(to)],
            ends: [from, to.min(GROUND)],
            score: rows::SCORE + kind,
        }
    }

    #[inline(always)]
    fn shape(&self, junction: usize) -> usize {
        usize::from(self.shapes[junction % ENDS])
    }
}

#[inline(always)]
fn padded<T: Copy, const FEW: usize, const MANY: usize>(few: [T; FEW], blank: T) -> [T; MANY] {
    let mut many = [blank; MANY];
    many[..FEW].copy_from_slice(&few);
    many
}
