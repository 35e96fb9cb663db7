//! Numbers the positions of a small board, once for all their mirror images.
//!
//! A position is its *inside*, the lines between two boxes, and its *rim*: how many outer sides each box has. Which
//! of a corner's two is drawn makes no difference.

use crate::rules::{Board, Line, Position, Square, Symmetry};

/// A bit for each inner line that is drawn.
pub type Inside = u32;

/// One digit of a rim's number.
#[derive(Clone, Copy)]
pub struct RimBox {
    pub square: Square,
    pub sides: usize,
    stride: usize,
}

pub struct Numbering {
    pub board: Board,
    pub inner: Vec<Line>,
    /// The lowest digit first.
    pub rim: Vec<RimBox>,
    mirrors: Vec<Mirror>,
}

struct Mirror {
    /// For each byte of an inside, the image of each of its values.
    inner: [[Inside; 256]; 4],
    /// For each box of the rim, the stride of its image.
    strides: Vec<usize>,
}

impl RimBox {
    pub fn drawn_in(self, rim: usize) -> usize {
        rim / self.stride % (self.sides + 1)
    }
}

impl Numbering {
    /// The board must have fewer than 32 inner lines.
    pub fn of(board: Board) -> Self {
        let is_outer = |line: &Line| board.beside(*line).contains(&None);
        let inner: Vec<Line> = board.lines().filter(|line| !is_outer(line)).collect();
        let rim_box =
            |square: Square| RimBox { square, sides: square.sides().filter(is_outer).count(), stride: 1 };
        let mut rim: Vec<RimBox> = board.squares().map(rim_box).filter(|each| each.sides > 0).collect();
        rim.sort_by_key(|each| std::cmp::Reverse(each.sides));
        for place in 1..rim.len() {
            rim[place].stride = rim[place - 1].stride * (rim[place - 1].sides + 1);
        }
        let mirror = |symmetry: Symmetry| {
            let images: Vec<usize> =
                inner.iter().flat_map(|&line| inner.binary_search(&symmetry.line(line))).collect();
            let image = |byte: usize, bits: usize| {
                images
                    .iter()
                    .skip(8 * byte)
                    .take(8)
                    .zip(0..)
                    .map(|(to, bit)| (bits as Inside >> bit & 1) << to)
                    .sum()
            };
            let stride = |from: &RimBox| {
                Some(rim.iter().find(|to| Some(to.square) == symmetry.square(board, from.square))?.stride)
            };
            Mirror {
                inner: std::array::from_fn(|byte| std::array::from_fn(|bits| image(byte, bits))),
                strides: rim.iter().filter_map(stride).collect(),
            }
        };
        let mirrors = Symmetry::of(board).map(mirror).collect();
        Self { board, inner, rim, mirrors }
    }

    pub fn mirror_count(&self) -> usize {
        self.mirrors.len()
    }

    pub fn rim_count(&self) -> usize {
        self.rim.iter().map(|each| each.sides + 1).product()
    }

    /// The least of its images, and which mirror gives that.
    pub fn least(&self, inside: Inside) -> (Inside, usize) {
        let image = |mirror: &Mirror| {
            inside
                .to_le_bytes()
                .iter()
                .zip(&mirror.inner)
                .map(|(&bits, images)| images[usize::from(bits)])
                .sum()
        };
        self.mirrors.iter().map(image).zip(0..).min().unwrap_or((inside, 0))
    }

    pub fn mirrored(&self, rim: usize, mirror: usize) -> usize {
        self.rim
            .iter()
            .zip(&self.mirrors[mirror].strides)
            .map(|(each, stride)| each.drawn_in(rim) * stride)
            .sum()
    }

    /// Those with so many lines that are the least of their images, in order.
    pub fn insides(&self, lines: usize) -> impl Iterator<Item = Inside> {
        // Gosper's way to the next number with as many bits.
        let next = |&bits: &Inside| {
            let carried = bits + (bits & bits.wrapping_neg());
            (bits != 0).then(|| carried | (bits ^ carried) >> (2 + bits.trailing_zeros()))
        };
        let all = std::iter::successors(Some((1 << lines) - 1), next)
            .take_while(|bits| bits >> self.inner.len() == 0);
        all.filter(|&inside| self.least(inside).0 == inside)
    }

    /// Those with at most `most` lines, each after its number of lines, in order.
    pub fn rims(&self, most: usize) -> Vec<(usize, usize)> {
        let mut rims = vec![(0, 0)];
        for each in &self.rim {
            let more = |&(lines, rim): &(usize, usize)| {
                (0..=each.sides.min(most - lines))
                    .map(move |drawn| (lines + drawn, rim + drawn * each.stride))
            };
            rims = rims.iter().flat_map(more).collect();
        }
        rims.sort_unstable();
        rims
    }

    /// The inside and the rim of the image that stands for `position`.
    pub fn parts(&self, position: &Position) -> (Inside, usize) {
        let is_drawn = |line: &Line| !position.undrawn().contains(*line);
        let (inside, mirror) = self
            .least(self.inner.iter().zip(0..).map(|(line, bit)| Inside::from(is_drawn(line)) << bit).sum());
        let outer = |each: &RimBox| {
            each.square.sides().filter(|side| is_drawn(side) && !self.inner.contains(side)).count()
        };
        (inside, self.mirrored(self.rim.iter().map(|each| outer(each) * each.stride).sum(), mirror))
    }
}
