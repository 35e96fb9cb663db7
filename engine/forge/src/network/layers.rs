//! The engine's layers in floating point, and the way back through them.

use dots_engine::solver::internals::{GROUND, WIDTH, rows};

use super::samples::Sample;

pub type Row = [f32; WIDTH];

pub const ZERO: Row = [0.0; WIDTH];

/// What each layer makes of one sample.
pub struct Activations {
    junctions: [Row; GROUND + 1],
    pooled: Row,
    summary: Row,
    /// These two have one for each move.
    hidden: Vec<Row>,
    chances: Vec<f32>,
}

impl Activations {
    #[inline(always)]
    pub fn of(weights: &[Row], sample: &Sample) -> Self {
        let mut junctions = [ZERO; GROUND + 1];
        let mut pooled = ZERO;
        for (junction, rows) in &sample.junctions {
            junctions[usize::from(*junction)] = rectified(sum(weights, rows));
            add(&mut pooled, &junctions[usize::from(*junction)], 1.0);
        }
        let summary = rectified(dense(sum(weights, &sample.overall), &weights[rows::POOL..], &pooled));
        let context = dense(ZERO, &weights[rows::CONTEXT..], &summary);
        let mut hidden = Vec::with_capacity(sample.moves.len());
        let mut chances = Vec::with_capacity(sample.moves.len());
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
        Self { junctions, pooled, summary, hidden, chances }
    }

    /// Adds the sample's `gradient` of the cross-entropy, and returns its squared error.
    #[inline(always)]
    pub fn backpropagate(&self, weights: &[Row], sample: &Sample, gradient: &mut [Row]) -> f32 {
        let mut to_context = ZERO;
        let mut to_junctions = [ZERO; GROUND + 1];
        let mut squared_error = 0.0;
        for ((next, hidden), chance) in sample.moves.iter().zip(&self.hidden).zip(&self.chances) {
            let error = chance - next.target;
            squared_error += error * error;
            let score = usize::from(next.score);
            add(&mut gradient[score], hidden, error);
            let mut to_hidden = ZERO;
            add(&mut to_hidden, &where_active(hidden, weights[score]), error);
            spread(gradient, &next.rows, &to_hidden);
            add(&mut to_context, &to_hidden, 1.0);
            for end in next.ends {
                add(&mut to_junctions[usize::from(end)], &to_hidden, 1.0);
            }
        }
        let to_summary = through_dense(weights, gradient, rows::CONTEXT, &self.summary, &to_context);
        let to_summary = where_active(&self.summary, to_summary);
        let to_pooled = through_dense(weights, gradient, rows::POOL, &self.pooled, &to_summary);
        spread(gradient, &sample.overall, &to_summary);
        for (junction, rows) in &sample.junctions {
            let junction = usize::from(*junction);
            add(&mut to_junctions[junction], &to_pooled, 1.0);
            spread(gradient, rows, &where_active(&self.junctions[junction], to_junctions[junction]));
        }
        squared_error
    }
}

#[inline(always)]
fn add(sum: &mut Row, row: &Row, factor: f32) {
    // Copies, which the compiler knows not to overlap.
    let [mut result, row] = [*sum, *row];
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

#[cfg(test)]
mod tests {
    use dots_engine::random::seeded;
    use dots_engine::solver::internals::Network;
    use rand::RngExt;

    use super::*;
    use crate::network::trials::gather;

    fn cross_entropy(weights: &[Row], sample: &Sample) -> f64 {
        let chances = Activations::of(weights, sample).chances;
        sample.moves.iter().zip(chances).map(|(next, chance)| -f64::from(next.target * chance.ln())).sum()
    }

    #[test]
    fn the_gradient_of_each_part_is_the_slope_of_the_cross_entropy() {
        const NUDGE: f32 = 0.001;
        let mut random = seeded(1);
        let weights: Vec<Row> =
            (0..rows::COUNT).map(|_| ZERO.map(|_| random.random_range(-0.1..0.1))).collect();
        let samples: Vec<_> = (0..4).flat_map(|seed| gather(Network::trained(), 20, seed).unwrap()).collect();
        let mut gradient = vec![ZERO; rows::COUNT];
        for sample in &samples {
            Activations::of(&weights, sample).backpropagate(&weights, sample, &mut gradient);
        }
        let starts = [
            rows::NEIGHBOUR,
            rows::END,
            rows::SHAPE,
            rows::GOAL,
            rows::CUT,
            rows::SCORE,
            rows::POOL,
            rows::CONTEXT,
            rows::COUNT,
        ];
        for part in starts.windows(2).map(|pair| pair[0]..pair[1]) {
            // Along the part's own gradient, the slope is that gradient's length.
            let length = gradient[part.clone()].iter().map(|row| dot(row, row)).sum::<f32>().sqrt();
            let [before, after] = [-NUDGE, NUDGE].map(|by| {
                let mut nudged = weights.clone();
                part.clone().for_each(|row| add(&mut nudged[row], &gradient[row], by / length));
                samples.iter().map(|sample| cross_entropy(&nudged, sample)).sum::<f64>()
            });
            let slope = (after - before) as f32 / (2.0 * NUDGE);
            assert!((slope / length - 1.0).abs() < 0.03, "rows {part:?}: a slope of {slope}, not {length}");
        }
    }
}
