//! A small neural network that guesses which move will prove a goal with least work.
//!
//! It only orders moves: with any weights at all, the search gives the same values.
//!
//! Each junction gets a vector from its own shape and its neighbours' shapes. Their sum, with the
//! goal and the isolated pieces, passes through two dense layers to give the position's context. A
//! move is scored from the context and the junctions at its ends. All of it is sums of rows of one
//! matrix, in plain `f32`, so every platform orders moves alike.

use std::sync::LazyLock;

use super::graph::{Cut, GROUND, Graph, MAX_JUNCTIONS, NOWHERE, Opening};
use super::isolated::Piece;

pub const WIDTH: usize = 32;
pub type Row = [f32; WIDTH];

/// Multisets of three or four links, of nine sorts.
const SHAPES: usize = 660;
const GOALS: usize = 24;
const MOVE_KINDS: usize = 16;

/// Where each part's rows start.
pub mod rows {
    use super::{GOALS, MOVE_KINDS, SHAPES, WIDTH};

    pub const SHAPE: usize = 0;
    pub const NEIGHBOUR: usize = SHAPE + SHAPES;
    pub const GOAL: usize = NEIGHBOUR + 4 * SHAPES;
    pub const PIECES: usize = GOAL + 2 * GOALS;
    pub const SIZE: usize = PIECES + 2 * 48;
    pub const SPARE: usize = SIZE + 2 * 33;
    pub const POOL: usize = SPARE + 32;
    pub const CONTEXT: usize = POOL + WIDTH;
    pub const MOVE: usize = CONTEXT + WIDTH;
    pub const SCORE: usize = MOVE + MOVE_KINDS;
    pub const COUNT: usize = SCORE + MOVE_KINDS;
}

/// Weights are stored as one signed byte each, in these units.
pub const WEIGHT_STEP: f32 = 1.0 / 48.0;

pub struct Network {
    pub rows: Vec<Row>,
}

static TRAINED: LazyLock<Network> =
    LazyLock::new(|| Network::from_bytes(include_bytes!("../../data/network.bin")));

/// The shape's number for each four-digit code of link sorts, in whatever order they stand.
static SHAPE_OF: LazyLock<Vec<u16>> = LazyLock::new(|| {
    let (mut shapes, mut count) = (vec![0; 10_000], 0);
    for code in 0..shapes.len() {
        let mut digits = [code / 1000, code / 100 % 10, code / 10 % 10, code % 10];
        digits.sort_unstable();
        let sorted = digits.iter().fold(0, |code, digit| 10 * code + digit);
        if sorted < code {
            shapes[code] = shapes[sorted];
        } else if digits[1] > 0 {
            shapes[code] = count;
            count += 1;
        }
    }
    shapes
});

/// What the network sees of a graph and a goal, as row numbers.
pub struct Features {
    shapes: [u16; MAX_JUNCTIONS],
    pub overall: [usize; 4],
}

impl Features {
    pub fn of(graph: &Graph, goal: i32) -> Self {
        let (shape_of, mut shapes) = (&*SHAPE_OF, [0; MAX_JUNCTIONS]);
        let (mut ends, mut spare) = (0, 0);
        for junction in graph.junctions() {
            let mut code = 0;
            for link in graph.links(junction) {
                let (is_there, is_grounded) = (link.to() != NOWHERE, link.to() == GROUND);
                let sort = usize::from(is_there) + link.kind() + 4 * usize::from(is_grounded);
                code = 10 * code + if link.to() == junction { 9 } else { sort };
                ends += usize::from(is_there) + usize::from(is_grounded);
                spare += usize::from(link.boxes().saturating_sub(3)) << usize::from(is_grounded);
            }
            shapes[junction] = shape_of[code];
        }
        let (loops, chains) = graph.isolated.loops_and_chains();
        let short = graph.isolated.short();
        // Lines less boxes: with the double-crosses, it decides who draws the last line.
        let parity = (ends / 2 + graph.junction_count() + chains.len() + short.count_ones() as usize) % 2;
        let pieces = usize::from(short) + 4 * chains.len().min(3) + 16 * loops.len().min(2);
        let spare = spare / 2 + chains.iter().map(|&length| usize::from(length) - 3).sum::<usize>();
        let goal = (goal + GOALS as i32 / 2).clamp(0, GOALS as i32 - 1) as usize;
        let overall = [
            rows::GOAL + 2 * goal + parity,
            rows::PIECES + 2 * pieces + parity,
            rows::SIZE + 2 * graph.junction_count() + parity,
            rows::SPARE + 2 * spare.min(15) + parity,
        ];
        Self { shapes, overall }
    }

    /// The rows that add up to a junction's vector.
    #[inline]
    pub fn of_junction(&self, graph: &Graph, junction: usize) -> impl Iterator<Item = usize> {
        let neighbours = graph.links(junction).into_iter().filter_map(|link| {
            Some(rows::NEIGHBOUR + 4 * usize::from(*self.shapes.get(link.to())?) + link.kind())
        });
        [rows::SHAPE + usize::from(self.shapes[junction])].into_iter().chain(neighbours)
    }
}

/// A move's kind, and the junctions at its ends, with the ground for an end that has none.
pub fn describe(cut: Cut) -> (usize, [usize; 2]) {
    let size = usize::from(cut.boxes.min(4));
    match cut.opening {
        Opening::Edge { from, link } => {
            (size + 5 * usize::from(link.to() == GROUND), [usize::from(from), link.to()])
        }
        Opening::Isolated(Piece::Chain(_)) => (9 + size, [GROUND; 2]),
        Opening::Isolated(Piece::Loop(boxes)) => (14 + usize::from(boxes > 4), [GROUND; 2]),
    }
}

/// The network's view of one position, ready to score its moves.
pub struct Judge<'a> {
    network: &'a Network,
    /// Zero for the ground.
    pub junctions: [Row; GROUND + 1],
    pub pooled: Row,
    pub summary: Row,
    pub context: Row,
}

impl Network {
    pub fn trained() -> &'static Self {
        &TRAINED
    }

    /// Missing weights are zero, which leaves the moves in the order they were listed.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut rows = vec![[0.0; WIDTH]; rows::COUNT];
        rows.as_flattened_mut()
            .iter_mut()
            .zip(bytes)
            .for_each(|(weight, &byte)| *weight = f32::from(byte as i8) * WEIGHT_STEP);
        Self { rows }
    }

    #[inline]
    pub fn judge(&self, graph: &Graph, goal: i32) -> Judge<'_> {
        let (features, zero) = (Features::of(graph, goal), [0.0; WIDTH]);
        let mut judge = Judge {
            network: self,
            junctions: [zero; GROUND + 1],
            pooled: zero,
            summary: zero,
            context: zero,
        };
        for junction in graph.junctions() {
            judge.junctions[junction] = rectified(self.sum(features.of_junction(graph, junction)));
            judge.pooled = plus(judge.pooled, &judge.junctions[junction], 1.0);
        }
        judge.summary =
            rectified(self.dense(self.sum(features.overall.into_iter()), rows::POOL, &judge.pooled));
        judge.context = self.dense(zero, rows::CONTEXT, &judge.summary);
        judge
    }

    #[inline]
    fn sum(&self, rows: impl Iterator<Item = usize>) -> Row {
        rows.fold([0.0; WIDTH], |sum, row| plus(sum, &self.rows[row], 1.0))
    }

    #[inline]
    fn dense(&self, bias: Row, first_row: usize, input: &Row) -> Row {
        self.rows[first_row..].iter().zip(input).fold(bias, |sum, (row, &factor)| plus(sum, row, factor))
    }
}

impl Judge<'_> {
    /// The last hidden layer for a move.
    #[inline]
    pub fn hidden(&self, cut: Cut) -> Row {
        let (kind, [one, other]) = describe(cut);
        let parts = [&self.network.rows[rows::MOVE + kind], &self.junctions[one], &self.junctions[other]];
        rectified(parts.into_iter().fold(self.context, |sum, part| plus(sum, part, 1.0)))
    }

    /// Higher is better.
    #[inline]
    pub fn promise(&self, cut: Cut) -> f32 {
        dot(&self.hidden(cut), &self.network.rows[rows::SCORE + describe(cut).0])
    }
}

#[inline]
pub fn plus(mut sum: Row, row: &Row, factor: f32) -> Row {
    sum.iter_mut().zip(row).for_each(|(sum, weight)| *sum += factor * weight);
    sum
}

/// Summed in four lanes, which the compiler may not do for floats unless told.
#[inline]
pub fn dot(one: &Row, other: &Row) -> f32 {
    let mut lanes = [0.0; 4];
    for (one, other) in one.as_chunks::<4>().0.iter().zip(other.as_chunks::<4>().0) {
        (0..4).for_each(|lane| lanes[lane] += one[lane] * other[lane]);
    }
    lanes.iter().sum()
}

#[inline]
fn rectified(mut row: Row) -> Row {
    row.iter_mut().for_each(|x| *x = if *x > 0.0 { *x } else { 0.0 });
    row
}
