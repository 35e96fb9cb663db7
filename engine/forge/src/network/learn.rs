//! Gradient descent on the network's rows, with Adam.

use dots_engine::random::Random;
use dots_engine::solver::internals::{ONE, rows};
use multiversion::multiversion;
use rand::RngExt;
use rand::seq::SliceRandom;

use super::layers::{Activations, Row, ZERO};
use super::samples::Sample;

const BATCH: usize = 1024;
const RATE: f32 = 0.006;
const DECAY: f32 = 0.03;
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
        loss += Activations::of(&learner.weights, sample).backpropagate(
            &learner.weights,
            sample,
            &mut learner.gradient,
        );
    }
    learner.step(rate);
    loss
}
