//! Gradient descent on the network's rows, with Adam. The layers are the engine's, in floating point.

use dots_engine::random::Random;
use dots_engine::solver::internals::{GROUND, ONE, WIDTH, rows};
use multiversion::multiversion;
use rand::RngExt;
use rand::seq::SliceRandom;

use super::samples::Sample;

type Row = [f32; WIDTH];

const BATCH: usize = 1024;
const RATE: f32 = 0.006;
const DECAY: f32 = 0.03;
const ZERO: Row = [0.0; WIDTH];
/// What a byte can hold.
const MAX_WEIGHT: f32 = 127.0 / ONE as f32;

pub struct Learner {
    weights: Vec<Row>,
    gradient: Vec<Row>,
    momentum: Vec<Row>,
    variance: Vec<Row>,
}

impl Learner {
    pub fn new(random: &mut Random) -> Self {
        // Most rows for a shape with a link are never met, and stay zero.
        let first = |row| if row < rows::SHAPE { ZERO } else { ZERO.map(|_| random.random_range(-0.2..0.2)) };
        let weights = (0..rows::COUNT).map(first);
        let zeros = vec![ZERO; rows::COUNT];
        Self { weights: weights.collect(), gradient: zeros.clone(), momentum: zeros.clone(), variance: zeros }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let stored = |weight: &f32| (weight * f32::from(ONE)).round() as i8 as u8;
        self.weights.as_flattened().iter().map(stored).collect()
    }

    /// One pass over the samples, at a share of the full learning rate that goes `from` one `to`
    /// another. Returns the mean loss.
    pub fn epoch(&mut self, samples: &mut [Sample], [from, to]: [f32; 2], random: &mut Random) -> f64 {
        samples.shuffle(random);
        let mut loss = 0.0;
        for (done, batch) in (0..).step_by(BATCH).zip(samples.chunks(BATCH)) {
            loss += f64::from(learn(
                self,
                batch,
                RATE * (from + (to - from) * done as f32 / samples.len() as f32),
            ));
        }
        loss / samples.len() as f64
    }

    /// Adds one sample's gradient of the cross-entropy, and returns its loss.
    #[inline(always)]
    fn backpropagate(&mut self, sample: &Sample) -> f32 {
        let (weights, gradient) = (&self.weights, &mut self.gradient);
        let (mut junctions, mut pooled) = ([ZERO; GROUND + 1], ZERO);
        for (junction, rows) in &sample.junctions {
            junctions[usize::from(*junction)] = rectified(sum(weights, rows));
            add(&mut pooled, &junctions[usize::from(*junction)], 1.0);
        }
        let summary = rectified(dense(sum(weights, &sample.overall), &weights[rows::POOL..], &pooled));
        let context = dense(ZERO, &weights[rows::CONTEXT..], &summary);
        let (mut hidden, mut chances) =
            (Vec::with_capacity(sample.moves.len()), Vec::with_capacity(sample.moves.len()));
        for next in &sample.moves {
            let mut layer = sum(weights, &next.rows);
            add(&mut layer, &context, 1.0);
            for end in next.ends {
                add(&mut layer, &junctions[usize::from(end)], 1.0);
            }
            hidden.push(rectified(layer));
            chances.push(dot(&rectified(layer), &weights[usize::from(next.score)]));
        }
        softmax(&mut chances);

        let (mut to_context, mut to_junctions, mut loss) = (ZERO, [ZERO; GROUND + 1], 0.0);
        for ((next, hidden), chance) in sample.moves.iter().zip(&hidden).zip(chances) {
            let (error, score, mut to_hidden) = (chance - next.target, usize::from(next.score), ZERO);
            loss += error * error;
            add(&mut gradient[score], hidden, error);
            add(&mut to_hidden, &where_active(hidden, weights[score]), error);
            spread(gradient, &next.rows, &to_hidden);
            add(&mut to_context, &to_hidden, 1.0);
            for end in next.ends {
                add(&mut to_junctions[usize::from(end)], &to_hidden, 1.0);
            }
        }
        let to_summary = through_dense(weights, gradient, rows::CONTEXT, &summary, &to_context);
        let to_summary = where_active(&summary, to_summary);
        let to_pooled = through_dense(weights, gradient, rows::POOL, &pooled, &to_summary);
        spread(gradient, &sample.overall, &to_summary);
        for (junction, rows) in &sample.junctions {
            let junction = usize::from(*junction);
            add(&mut to_junctions[junction], &to_pooled, 1.0);
            spread(gradient, rows, &where_active(&junctions[junction], to_junctions[junction]));
        }
        loss
    }

    #[inline(always)]
    fn step(&mut self, rate: f32) {
        for row in 0..rows::COUNT {
            // A row that no sample has met yet needs no step.
            if self.variance[row][0] == 0.0 && self.gradient[row] == ZERO {
                continue;
            }
            let weights = self.weights[row].iter_mut().zip(&mut self.gradient[row]);
            let history = self.momentum[row].iter_mut().zip(&mut self.variance[row]);
            for ((weight, gradient), (momentum, variance)) in weights.zip(history) {
                // The floor keeps rare rows out of the slow denormal range.
                let slope = std::mem::take(gradient) + 1e-12;
                *momentum += 0.1 * (slope - *momentum);
                *variance += 0.002 * (slope * slope - *variance);
                let change = rate * (*momentum / (variance.sqrt() + 0.05) + DECAY * *weight);
                *weight = (*weight - change).clamp(-MAX_WEIGHT, MAX_WEIGHT);
            }
        }
    }
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
fn learn(learner: &mut Learner, batch: &[Sample], rate: f32) -> f32 {
    let mut loss = 0.0;
    for sample in batch {
        loss += learner.backpropagate(sample);
    }
    learner.step(rate);
    loss
}

#[inline(always)]
fn add(sum: &mut Row, row: &Row, factor: f32) {
    let (mut result, row) = (*sum, *row);
    for at in 0..WIDTH {
        result[at] += factor * row[at];
    }
    *sum = result;
}

#[inline(always)]
fn sum(weights: &[Row], rows: &[u16]) -> Row {
    let mut sum = ZERO;
    for &row in rows {
        add(&mut sum, &weights[usize::from(row)], 1.0);
    }
    sum
}

/// The way back through [`sum`].
#[inline(always)]
fn spread(gradient: &mut [Row], rows: &[u16], to_sum: &Row) {
    for &row in rows {
        add(&mut gradient[usize::from(row)], to_sum, 1.0);
    }
}

#[inline(always)]
fn dense(mut sum: Row, weights: &[Row], input: &Row) -> Row {
    for (row, &factor) in weights.iter().zip(input) {
        add(&mut sum, row, factor);
    }
    sum
}

/// Adds a dense layer's gradient, and returns its input's.
#[inline(always)]
fn through_dense(weights: &[Row], gradient: &mut [Row], first: usize, input: &Row, to_output: &Row) -> Row {
    let mut to_input = ZERO;
    for at in (0..WIDTH).filter(|&at| input[at] > 0.0) {
        add(&mut gradient[first + at], to_output, input[at]);
        to_input[at] = dot(&weights[first + at], to_output);
    }
    to_input
}

/// Summed in eight lanes, which the compiler may not do for floats unless told.
#[inline(always)]
fn dot(one: &Row, other: &Row) -> f32 {
    let mut lanes = [0.0; 8];
    for (one, other) in one.as_chunks::<8>().0.iter().zip(other.as_chunks::<8>().0) {
        for lane in 0..8 {
            lanes[lane] += one[lane] * other[lane];
        }
    }
    lanes.iter().sum()
}

#[inline(always)]
fn rectified(row: Row) -> Row {
    where_active(&row, row)
}

/// The gradient that passes a rectifier whose output was `output`.
#[inline(always)]
fn where_active(output: &Row, mut gradient: Row) -> Row {
    for at in 0..WIDTH {
        gradient[at] = if output[at] > 0.0 { gradient[at] } else { 0.0 };
    }
    gradient
}

/// Turns scores into chances.
#[inline(always)]
fn softmax(scores: &mut [f32]) {
    let best = scores.iter().copied().fold(f32::MIN, f32::max);
    // A limit that stands for `exp`, whose last digits would differ between platforms.
    let exp = |x: f32| (0..8).fold(1.0 + x.max(-20.0) / 256.0, |power, _| power * power);
    scores.iter_mut().for_each(|score| *score = exp(*score - best));
    let total: f32 = scores.iter().sum();
    scores.iter_mut().for_each(|odds| *odds /= total);
}
