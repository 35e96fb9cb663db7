//! A small neural network that guesses which move will prove a goal with least work.
//!
//! It only orders moves: with any weights at all, the search gives the same values.
//!
//! Each junction gets a vector from its own shape and its neighbours' shapes. Their sum, with the
//! goal and the isolated pieces, passes through two dense layers to give the position's context. A
//! move is scored from the context, the junctions at its ends and what it takes from them. All of it
//! is in integers, so every platform orders moves alike, whatever SIMD it has.

use std::sync::LazyLock;

use bytemuck::Zeroable;
use fearless_simd::{i16x32, i32x16, prelude::*};

use super::features::{Features, MoveFeatures, WIDTH, rows};
use super::graph::GROUND;
use super::layout::Bits;

/// A weight or an activation of 1. A weight is a signed byte.
pub const ONE: i16 = 64;
/// A move that promises this much more than another is e times as likely to be the better.
pub const PROMISE_ONE: i32 = (ONE as i32).pow(2);

#[derive(Clone, Copy, Zeroable)]
#[repr(align(64))]
struct Row([i16; WIDTH]);

type Rows = [Row; rows::COUNT];

pub struct Network {
    rows: Box<Rows>,
}

static TRAINED: LazyLock<Network> =
    LazyLock::new(|| Network::from_bytes(include_bytes!("../../data/network.bin")));

impl Network {
    pub fn trained() -> &'static Self {
        &TRAINED
    }

    /// Missing weights are zero, which leaves the moves in the order they were listed.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut rows: Box<Rows> = bytemuck::zeroed_box();
        for (row, bytes) in rows.iter_mut().zip(bytes.as_chunks::<WIDTH>().0) {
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

/// The network's view of one position, ready to score its moves.
pub struct Judge<'a, S: Simd> {
    simd: S,
    rows: &'a Rows,
    /// Zero for the ground.
    junctions: [i16x32<S>; GROUND + 1],
    context: i16x32<S>,
}

impl<'a, S: Simd> Judge<'a, S> {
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

    /// Of a move in the position last studied. Higher is better.
    #[inline(always)]
    pub fn promise(&self, MoveFeatures { rows, ends: [one, other], score }: MoveFeatures) -> i32 {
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
        let (simd, pairs): (S, i32x16<S>) = (self.simd, input.bitcast());
        let mut halves = [i32x16::splat(simd, i32::from(ONE / 2)); 2];
        for at in 0..WIDTH / 2 {
            let pair = i32x16::splat(simd, pairs[at]).bitcast();
            halves[0] += simd.pairwise_dot_product_i16x32(pair, self.row(first_row + 2 * at));
            halves[1] += simd.pairwise_dot_product_i16x32(pair, self.row(first_row + 2 * at + 1));
        }
        simd.saturating_narrow_i32x16(halves[0] >> ONE.ilog2(), halves[1] >> ONE.ilog2())
    }
}
