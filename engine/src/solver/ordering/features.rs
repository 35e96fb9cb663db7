//! What the network sees of a graph, as the numbers of rows in its one matrix.

use crate::solver::graph::{Cut, ENDS, GROUND, KINDS, Layout, MAX_JUNCTIONS, SLOTS};

/// The length of a row.
pub const WIDTH: usize = 32;

/// A link's *sort* is its kind, and whether it reaches the ground.
const SORTS: usize = 2 * KINDS;
/// A junction's *code* has a decimal digit for each slot: 0 if it is empty, or 1 more than its link's sort, or this
/// for a link back to the junction itself.
pub const LOOP_DIGIT: u8 = SORTS as u8 + 1;
/// A junction's *shape* is its code with the digits in any order. Shape 0 is for no junction.
const SHAPES: usize = 661;
/// A cut's *type* is its sort, and whether it is of a piece or of one of two parallel edges.
const TYPES: usize = 2 * SORTS;
/// Stands for no junction.
pub const NOT_DOUBLED: u8 = u8::MAX;

/// How many values of each count have rows. Greater ones share the last.
const GOALS: usize = 24;
const SHORTS: usize = 4;
const CHAINS: usize = 4;
const LOOPS: usize = 3;
const SIZES: usize = 13;
const SPARES: usize = 16;
/// Those rows, and those for a cut's type, come in pairs: one for each [`Features::parity`].
const PARITIES: usize = 2;

/// Where each part's rows start.
pub mod rows {
    use super::{CHAINS, GOALS, KINDS, LOOPS, PARITIES, SHAPES, SHORTS, SIZES, SORTS, SPARES, TYPES, WIDTH};

    pub const NEIGHBOUR: usize = 0;
    pub const END: usize = NEIGHBOUR + KINDS * SHAPES;
    pub const SHAPE: usize = END + SORTS * SHAPES;
    pub const GOAL: usize = SHAPE + SHAPES;
    pub const PIECES: usize = GOAL + PARITIES * GOALS;
    pub const SIZE: usize = PIECES + PARITIES * SHORTS * CHAINS * LOOPS;
    pub const SPARE: usize = SIZE + PARITIES * SIZES;
    pub const CUT: usize = SPARE + PARITIES * SPARES;
    pub const SCORE: usize = CUT + PARITIES * TYPES;
    pub const POOL: usize = SCORE + TYPES;
    pub const CONTEXT: usize = POOL + WIDTH;
    pub const COUNT: usize = CONTEXT + WIDTH;
}

/// The shape of each code.
static SHAPE_OF: [u16; 10_000] = {
    let mut shapes = [0; 10_000];
    let mut count = 0;
    let mut code = 0;
    while code < shapes.len() {
        let [a, b, c, d] = [code / 1000, code / 100 % 10, code / 10 % 10, code % 10];
        // Digits out of order are swapped, which gives a smaller code of the same shape.
        if a > b {
            shapes[code] = shapes[code - (1000 - 100) * (a - b)];
        } else if b > c {
            shapes[code] = shapes[code - (100 - 10) * (b - c)];
        } else if c > d {
            shapes[code] = shapes[code - (10 - 1) * (c - d)];
        } else if b > 0 {
            count += 1;
            shapes[code] = count;
        }
        code += 1;
    }
    assert!(count as usize + 1 == SHAPES);
    shapes
};

/// What the features need to know of a graph's links, for up to `SIZE` junctions.
pub struct Sketch<const SIZE: usize> {
    /// For each slot and junction, where its link leads and of what kind it is.
    pub to: [[u8; SIZE]; SLOTS],
    pub kinds: [[u8; SIZE]; SLOTS],
    pub codes: [u16; SIZE],
    /// A junction that it has two links to, which can become a loop. That may be itself.
    pub doubled: [u8; SIZE],
    /// Twice the number of edges, and twice their boxes beyond three each.
    pub ends: usize,
    pub spare: usize,
}

pub struct Features {
    to: [[u8; MAX_JUNCTIONS]; SLOTS],
    kinds: [[u8; MAX_JUNCTIONS]; SLOTS],
    shapes: [u16; ENDS],
    doubled: [u8; ENDS],
    /// Of lines less boxes: with the double-crosses, it decides who draws the last line.
    parity: usize,
    /// The rows for the goal, the isolated pieces, the number of junctions and the spare boxes.
    pub overall: [usize; 4],
}

pub struct CutFeatures {
    /// The rows for its type, and for what it takes from the junction at each end.
    pub rows: [usize; 3],
    /// Those junctions, with the ground for an end that has none.
    pub ends: [usize; 2],
    /// The row that turns all this into a score.
    pub score: usize,
}

impl Features {
    #[inline(always)]
    pub(super) fn new<const SIZE: usize>(graph: &impl Layout, goal: i32, sketch: Sketch<SIZE>) -> Self {
        let isolated = graph.isolated();
        let [short, chains, loops] =
            [isolated.short, isolated.long_chains(), isolated.loops()].map(usize::from);
        // A chain has one line more than boxes, and a junction is a box without a line of its own.
        let short_chains = short % 2 + short / 2;
        let parity = (sketch.ends / 2 + chains + short_chains + graph.junction_count()) % PARITIES;
        let pieces = short + SHORTS * (chains.min(CHAINS - 1) + CHAINS * loops.min(LOOPS - 1));
        let spare = sketch.spare / 2 + usize::from(isolated.spare());
        let goal = (goal + GOALS as i32 / 2).clamp(0, GOALS as i32 - 1) as usize;
        let overall = [
            rows::GOAL + PARITIES * goal + parity,
            rows::PIECES + PARITIES * pieces + parity,
            rows::SIZE + PARITIES * graph.junction_count().min(SIZES - 1) + parity,
            rows::SPARE + PARITIES * spare.min(SPARES - 1) + parity,
        ];
        Self {
            to: sketch.to.map(|bytes| padded(bytes, 0)),
            kinds: sketch.kinds.map(|bytes| padded(bytes, 0)),
            shapes: padded(sketch.codes.map(|code| SHAPE_OF[usize::from(code)]), 0),
            doubled: padded(sketch.doubled, NOT_DOUBLED),
            parity,
            overall,
        }
    }

    /// The rows for a junction's neighbours' shapes, and then for its own.
    #[inline(always)]
    pub fn of_junction(&self, junction: usize) -> [usize; SLOTS + 1] {
        let mut found = [rows::SHAPE + self.shape(junction); _];
        for (slot, row) in found[..SLOTS].iter_mut().enumerate() {
            let to = self.to[slot][junction % MAX_JUNCTIONS];
            let kind = self.kinds[slot][junction % MAX_JUNCTIONS];
            *row = rows::NEIGHBOUR + KINDS * self.shape(usize::from(to)) + usize::from(kind);
        }
        found
    }

    #[inline(always)]
    pub fn of_cut(&self, cut: Cut) -> CutFeatures {
        let [from, to] = [usize::from(cut.from), cut.link.to()];
        let sort = cut.link.kind() + KINDS * usize::from(to >= GROUND);
        // Only an edge between junctions can be doubled, so the two cases are told apart by their sorts.
        let is_doubled = usize::from(self.doubled[from % ENDS]) == to;
        let cut_type = sort + SORTS * usize::from(cut.is_isolated() | is_doubled);
        let end = |junction: usize| rows::END + SORTS * self.shape(junction) + sort;
        CutFeatures {
            rows: [rows::CUT + PARITIES * cut_type + self.parity, end(from), end(to)],
            ends: [from, to.min(GROUND)],
            score: rows::SCORE + cut_type,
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
