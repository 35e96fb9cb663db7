//! The graphs that a position's cuts leave. They are worked out for their keys anyway, and to read one back
//! takes less time than to make its cut again.

use fearless_simd::{prelude::*, u8x16};

use super::certificate::PACKED_JUNCTIONS;
use super::lanes::{BLOCK, Lanes};
use super::links::{Block, Links, OUTSIDE};
use crate::solver::graph::{Piece, SLOTS};

/// Room for a cut at every slot, and then for three of pieces and the copies that a register has to spare.
const MOST_CUTS: usize = SLOTS * PACKED_JUNCTIONS + 8;

/// One register's lanes for each cut in turn.
type Row = [u8; MOST_CUTS * BLOCK];

#[repr(align(64))]
pub struct Rests {
    to: [Row; SLOTS],
    lines: [Row; SLOTS],
    freed: [Row; 2],
}

impl Default for Rests {
    fn default() -> Self {
        Self { to: [[0; _]; _], lines: [[0; _]; _], freed: [[0; _]; _] }
    }
}

impl Rests {
    /// Keeps the `copies` in which the cuts from place `first` on were made, and the pieces that those `freed`.
    #[inline(always)]
    pub fn keep<S: Simd, V: Lanes<S>, const SIZE: usize>(
        &mut self,
        first: usize,
        copies: &Links<S, V, SIZE>,
        freed: [V; 2],
    ) {
        let lanes = first * SIZE..first * SIZE + V::LEN;
        for slot in 0..SLOTS {
            copies.to[slot].store_slice(&mut self.to[slot][lanes.clone()]);
            copies.lines[slot].store_slice(&mut self.lines[slot][lanes.clone()]);
        }
        for (pieces, row) in freed.into_iter().zip(&mut self.freed) {
            pieces.store_slice(&mut row[lanes.clone()]);
        }
    }

    /// What came loose at each end of the cut at `place`.
    #[inline(always)]
    pub fn freed<const SIZE: usize>(&self, place: usize) -> [Piece; 2] {
        [Piece(self.freed[0][place * SIZE]), Piece(self.freed[1][place * SIZE])]
    }

    /// What the cut at `place` leaves of the links.
    #[inline(always)]
    pub fn links<S: Simd, const SIZE: usize>(&self, simd: S, place: usize) -> Block<S, SIZE> {
        let mut links = Block::<S, SIZE>::none(simd);
        // A link names a lane, so it must move from the copy that it was made in to its own.
        let moved = links.starts() ^ (place * SIZE % BLOCK) as u8;
        for slot in 0..SLOTS {
            let to = repeated::<S, SIZE>(simd, &self.to[slot], place);
            links.to[slot] = to.simd_eq(OUTSIDE).select(to, to ^ moved);
            links.lines[slot] = repeated::<S, SIZE>(simd, &self.lines[slot], place);
        }
        links
    }
}

/// One cut's lanes, in every copy of a block.
#[inline(always)]
fn repeated<S: Simd, const SIZE: usize>(simd: S, row: &Row, place: usize) -> u8x16<S> {
    let lanes = &row[place * SIZE..][..SIZE];
    // As whole words, which the CPU repeats while it loads them.
    let block: [u8; BLOCK] = match SIZE {
        4 => bytemuck::cast([bytemuck::pod_read_unaligned::<u32>(lanes); 4]),
        8 => bytemuck::cast([bytemuck::pod_read_unaligned::<u64>(lanes); 2]),
        _ => bytemuck::pod_read_unaligned(lanes),
    };
    u8x16::from_slice(simd, &block)
}
