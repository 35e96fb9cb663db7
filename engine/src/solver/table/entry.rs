//! One proof, in one word. So threads need no lock, and can never see half of one.
//!
//! | Bits     | Hold                                                         |
//! | -------- | ------------------------------------------------------------ |
//! | 63 to 24 | The key's family                                             |
//! | 23 to 12 | Its stretch                                                  |
//! | 11, 10   | The entry's worth: how much work it saves, or 0 if it is old |
//! | 9, 8     | Whether the net is a high bound, a low bound, or both        |
//! | 7 to 0   | The net, plus [`WIDEST`]                                     |

use std::hint::select_unpredictable;

use bytemuck::{Pod, Zeroable};
use fearless_simd::prelude::*;
use fearless_simd::{i32x8, u32x8, u64x8};

use super::key::Key;
use crate::solver::bounds::Bounds;

/// Beyond any net.
pub const WIDEST: i32 = i8::MAX as i32;
const NET: u32 = u8::MAX as u32;
const IS_LOW: u32 = 1 << 8;
const IS_HIGH: u32 = 1 << 9;
const SIDES: u64 = (IS_LOW | IS_HIGH) as u64;
const WORTH_SHIFT: u32 = 10;
pub const WORTH: u64 = 0b11 << WORTH_SHIFT;
/// Worth goes up a step at each of these numbers of nodes.
const WORTH_STEPS: [u64; 2] = [8, 64];

const _: () = assert!(WORTH >> Key::STRETCH_SHIFT == 0, "the stamp begins above the worth");

/// The word for a `net` that took `nodes` to prove, to be stored in place of the `old` word.
#[inline(always)]
pub fn word(key: Key, net: i32, is_low: bool, nodes: u64, old: u64) -> u64 {
    debug_assert!(net.abs() <= WIDEST);
    let bare = key.stamp | (WIDEST + net) as u64;
    let side = u64::from(select_unpredictable(is_low, IS_LOW, IS_HIGH));
    // The same net from both sides is the value.
    let side_before = select_unpredictable(old & !(WORTH | SIDES) == bare, old & SIDES, 0);
    let worth = 1 + u64::from(nodes >= WORTH_STEPS[0]) + u64::from(nodes >= WORTH_STEPS[1]);
    bare | worth << WORTH_SHIFT | side | side_before
}

/// A stored word as one key sees it: what the two have in common has cancelled out. So the family's bits are zero
/// if it is of the key's family, and the stretch has a bit for each box in which the two graphs differ.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable)]
#[repr(transparent)]
pub struct Entry(u64);

impl Entry {
    #[inline(always)]
    pub fn new(word: u64, key: Key) -> Self {
        Self(word ^ key.stamp)
    }

    /// Whether it was stored under this very key.
    #[inline(always)]
    pub fn is_own(self) -> bool {
        self.0 >> Key::STRETCH_SHIFT == 0
    }

    /// What it tells of the key's graph: its net, loosened by the boxes that differ. The caller must still round
    /// these outward to the graph's parity, which loosens them by one more just if the proof was of a twin.
    #[inline(always)]
    pub fn bounds(self) -> Bounds {
        let known = select_unpredictable(self.0 & Key::FAMILY == 0, self.0 as u32, 0);
        let net = (known & NET) as i32 - WIDEST;
        let slack = (known >> Key::STRETCH_SHIFT).count_ones() as i32;
        Bounds {
            low: select_unpredictable(known & IS_LOW == 0, -WIDEST, net - slack),
            high: select_unpredictable(known & IS_HIGH == 0, WIDEST, net + slack),
        }
    }

    /// The low and the high [`Self::bounds`] of eight entries.
    #[inline(always)]
    pub fn bounds_in_lanes<S: Simd>(simd: S, entries: &[Self]) -> [i32x8<S>; 2] {
        let entries = u64x8::from_slice(simd, bytemuck::cast_slice(entries));
        let (first, last) = (entries & Key::FAMILY).simd_eq(0).select(entries, u64x8::splat(simd, 0)).split();
        let known: u32x8<S> = first.narrow(last);
        let widest = i32x8::splat(simd, WIDEST);
        let net = (known & NET).cast_signed() - widest;
        let slack = (known >> Key::STRETCH_SHIFT).count_ones().cast_signed();
        [
            (known & IS_LOW).simd_eq(0).select(-widest, net - slack),
            (known & IS_HIGH).simd_eq(0).select(widest, net + slack),
        ]
    }
}
