//! A small neural network that guesses which cut will prove a goal with least work.
//!
//! Each junction gets a vector from its own shape and its neighbours' shapes. Their sum, with the
//! goal and the isolated pieces, passes through two dense layers to give the graph's context. A
//! cut is scored from the context, the junctions at its ends and what it takes from them. All of it
//! is in integers, so every platform orders cuts alike, whatever SIMD it has.

use std::sync::LazyLock;

use bytemuck::Zeroable;
use fearless_simd::prelude::*;
use fearless_simd::{i16x32, i32x16};

use super::features::{CutFeatures, Features, WIDTH, rows};
use crate::solver::graph::{Bits, GROUND};

/// A weight or an activation of 1. A weight is a signed byte.
pub const ONE: i16 = 64;
/// A cut with this much more priority than another is e times as likely to be the better.
pub const PRIORITY_ONE: i32 = (ONE as i32).pow(2);

#[derive(Clone, Copy, Zeroable)]
#[repr(align(64))]
struct Row([i16; WIDTH]);

type Rows = [Row; rows::COUNT];

pub struct Network {
    rows: Box<Rows>,
}

/// A network's file: a byte for each weight, row after row.
type Weights = [u8; rows::COUNT * WIDTH];

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("a network has {bytes} bytes, but this one has {0}", bytes = size_of::<Weights>())]
pub struct WrongLength(pub usize);

static TRAINED: LazyLock<Network> =
    LazyLock::new(|| Network::new(include_bytes!("../../../data/network.bin")));

impl Network {
    pub fn trained() -> &'static Self {
        &TRAINED
    }

    /// It thinks all cuts alike.
    pub fn blank() -> Self {
        Self { rows: bytemuck::zeroed_box() }
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WrongLength> {
        bytes.try_into().map(Self::new).map_err(|_| WrongLength(bytes.len()))
    }

    fn new(weights: &Weights) -> Self {
        let mut rows: Box<Rows> = bytemuck::zeroed_box();
        for (row, bytes) in rows.iter_mut().zip(weights.as_chunks::<WIDTH>().0) {
            row.0 = bytes.map(|byte| i16::from(byte as i8));
        }
        // A dense layer takes its inputs in pairs, so each pair of its rows is interleaved.
        for pair in rows[rows::POOL..].as_chunks_mut::<2>().0 {
            let half = |start: usize| Row(std::array::from_fn(|at| pair[at % 2].0[start + at / 2]));
            *pair = [half(0), half(WIDTH / 2)];
        }
        Self { rows }
    }
}

/// The network's view of one graph, ready to score its cuts.
pub struct Evaluator<'a, S: Simd> {
    simd: S,
    rows: &'a Rows,
    /// Zero for the ground.
    junctions: [i16x32<S>; GROUND + 1],
    context: i16x32<S>,
}

impl<'a, S: Simd> Evaluator<'a, S> {
    pub fn new(simd: S, network: &'a Network) -> Self {
        let zero = i16x32::splat(simd, 0);
        Self { simd, rows: &network.rows, junctions: [zero; _], context: zero }
    }

    #[inline(always)]
    pub fn study(&mut self, junctions: Bits, features: &Features) {
        let zero = i16x32::splat(self.simd, 0);
        let mut pooled = zero;
        for junction in junctions {
            self.junctions[junction] = self.sum(&features.of_junction(junction)).max(zero);
            pooled += self.junctions[junction];
        }
        let summary = (self.sum(&features.overall) + self.dense(rows::POOL, pooled)).max(zero);
        self.context = self.dense(rows::CONTEXT, summary);
    }

    /// Of a cut in the graph last studied. Higher is better.
    #[inline(always)]
    pub fn priority(&self, CutFeatures { rows, ends: [one, other], score }: CutFeatures) -> i32 {
        let hidden = self.context + self.sum(&rows) + self.junctions[one] + self.junctions[other];
        let hidden = hidden.max(i16x32::splat(self.simd, 0));
        self.simd.pairwise_dot_product_i16x32(hidden, self.row(score)).reduce_sum()
    }

    #[inline(always)]
    fn row(&self, row: usize) -> i16x32<S> {
        i16x32::from_slice(self.simd, &self.rows[row].0)
    }

    #[inline(always)]
    fn sum(&self, rows: &[usize]) -> i16x32<S> {
        let mut sum = i16x32::splat(self.simd, 0);
        for &row in rows {
            sum += self.row(row);
        }
        sum
    }

    #[inline(always)]
    fn dense(&self, first_row: usize, input: i16x32<S>) -> i16x32<S> {
        let simd = self.simd;
        let pairs: i32x16<S> = input.bitcast();
        // Half of the last place, so that the shift at the end rounds to the nearest.
        let mut halves = [i32x16::splat(simd, i32::from(ONE / 2)); 2];
        for at in 0..WIDTH / 2 {
            let pair = i32x16::splat(simd, pairs[at]).bitcast();
            halves[0] += simd.pairwise_dot_product_i16x32(pair, self.row(first_row + 2 * at));
            halves[1] += simd.pairwise_dot_product_i16x32(pair, self.row(first_row + 2 * at + 1));
        }
        simd.saturating_narrow_i32x16(halves[0] >> ONE.ilog2(), halves[1] >> ONE.ilog2())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_of_the_wrong_length_is_refused() {
        let length = size_of::<Weights>();
        assert!(Network::from_bytes(&vec![0; length]).is_ok());
        for wrong in [0, length - WIDTH, length - 1, length + 1] {
            assert_eq!(Network::from_bytes(&vec![0; wrong]).err(), Some(WrongLength(wrong)));
        }
    }
}
