//! Values every position of a board from the end backward, with no theory and no search.
//!
//! All the rims of one inside are a *block*, and all the insides with one number of lines a *layer*. A layer needs only
//! the next, so two are in memory at a time.

use std::collections::HashMap;

use dots_engine::Square;
use dots_engine::solver::internals::{Inside, Numbering};
use rayon::prelude::*;

/// For each inside, the value with each rim.
pub type Layer = HashMap<Inside, Vec<i8>>;

pub struct Retrograde<'a> {
    numbering: &'a Numbering,
    /// For each mirror, the image of each rim.
    images: Vec<Vec<u32>>,
    boxes: HashMap<Square, Sides>,
    /// A zero for each rim.
    none: Vec<i8>,
}

struct Sides {
    inner: Inside,
    /// 1 for each rim that has all its outer sides.
    has_outer: Vec<i8>,
}

impl<'a> Retrograde<'a> {
    pub fn new(numbering: &'a Numbering) -> Self {
        let rims = || 0..numbering.rim_count();
        let sides = |square: Square| {
            let outer = numbering.rim.iter().find(|each| each.square == square);
            Sides {
                inner: square
                    .sides()
                    .flat_map(|side| numbering.inner.binary_search(&side))
                    .map(|bit| 1 << bit)
                    .sum(),
                has_outer: rims()
                    .map(|rim| outer.is_none_or(|each| each.drawn_in(rim) == each.sides).into())
                    .collect(),
            }
        };
        let image = |mirror: usize| rims().map(|rim| numbering.mirrored(rim, mirror) as u32).collect();
        Self {
            numbering,
            images: (0..numbering.mirror_count()).map(image).collect(),
            boxes: numbering.board.squares().map(|square| (square, sides(square))).collect(),
            none: vec![0; numbering.rim_count()],
        }
    }

    /// The layer with so many inner lines, from the `next`.
    pub fn layer(&self, lines: usize, next: &Layer) -> Layer {
        let insides: Vec<Inside> = self.numbering.insides(lines).collect();
        insides.into_par_iter().map(|inside| (inside, self.block(inside, next))).collect()
    }

    fn block(&self, inside: Inside, next: &Layer) -> Vec<i8> {
        let Numbering { board, inner, rim, .. } = self.numbering;
        let (mut values, mut mirrored) = (vec![-i8::MAX; self.none.len()], self.none.clone());
        if next.is_empty() {
            values[self.none.len() - 1] = 0;
        }
        for (bit, &line) in inner.iter().enumerate().filter(|(bit, _)| inside >> bit & 1 == 0) {
            let after = inside | 1 << bit;
            let (least, mirror) = self.numbering.least(after);
            let block = &next[&least][..];
            mirrored
                .iter_mut()
                .zip(&self.images[mirror])
                .for_each(|(value, &rim)| *value = block[rim as usize]);
            let [one, other] = board.beside(line).map(|square| {
                let sides =
                    square.map(|square| &self.boxes[&square]).filter(|sides| sides.inner & !after == 0);
                sides.map_or(&self.none, |sides| &sides.has_outer)
            });
            for ((value, &rest), (one, other)) in values.iter_mut().zip(&mirrored).zip(one.iter().zip(other))
            {
                *value = net(one + other, rest).max(*value);
            }
        }
        let digits: Vec<(usize, bool)> =
            rim.iter().map(|each| (each.sides, self.boxes[&each.square].inner & !inside == 0)).collect();
        add_outer_lines(&mut values, &digits);
        values
    }
}

/// Each of the `digits` is a box's number of outer sides, and whether the last of them closes it.
fn add_outer_lines(values: &mut [i8], digits: &[(usize, bool)]) {
    let Some((&(sides, closes), lower)) = digits.split_last() else { return };
    let mut parts = values.chunks_exact_mut(values.len() / (sides + 1)).rev();
    let Some(mut after) = parts.next() else { return };
    let mut boxes = i8::from(closes);
    for part in parts {
        if !lower.is_empty() {
            add_outer_lines(after, lower);
        }
        part.iter_mut().zip(&*after).for_each(|(value, &rest)| *value = net(boxes, rest).max(*value));
        (after, boxes) = (part, 0);
    }
    if !lower.is_empty() {
        add_outer_lines(after, lower);
    }
}

/// Of a line that closes so many `boxes`, and leaves a position that is worth `rest`.
fn net(boxes: i8, rest: i8) -> i8 {
    if boxes > 0 { boxes + rest } else { -rest }
}
