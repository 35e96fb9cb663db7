//! What the search has proved, shared between its threads.
//!
//! An entry serves a whole family of graphs (see [`Key`]). For another member than the one it was
//! proved for, its bound is loosened by the boxes in which the two differ, and rounded outward to
//! that member's parity, which allows for its twin.

use std::hint::select_unpredictable;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use bytemuck::{Pod, Zeroable};
use fearless_simd::{i32x8, prelude::*, u32x8, u64x8};

use super::bounds::Bounds;
use super::key::Key;

/// A slot is one word, so threads need no lock and can never see half of one. From the top: a key's stamp,
/// with 40 bits of the family and 12 of the stretch, 2 of the work that it saves, and 10 of [`Entry`].
const WORK_SHIFT: u32 = 10;
const WORK: u64 = 3 << WORK_SHIFT;
const SLOTS: usize = 4;
/// The slots in a line of the CPU's cache.
const CACHE_LINE: usize = 8;
/// The slots in the smallest page of memory.
const PAGE: usize = 512;

type Bucket = [AtomicU64; SLOTS];

/// The slot that has most in common with a key's stamp, with what they have in common cancelled out.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(transparent)]
pub struct Entry(u64);

impl Entry {
    /// Its lowest byte is a net plus this. The next two bits tell whether that is a low bound, a high bound or both.
    const WIDEST: i32 = 127;
    const IS_LOW: u32 = 1 << 8;
    const IS_HIGH: u32 = 1 << 9;

    /// Its bounds, before they are rounded to a graph's parity.
    #[inline(always)]
    fn bounds(self) -> Bounds {
        let known = select_unpredictable(self.0 & Key::FAMILY == 0, self.0 as u32, 0);
        let (net, slack) =
            ((known & 0xFF) as i32 - Self::WIDEST, (known >> Key::STRETCH_SHIFT).count_ones() as i32);
        let low = select_unpredictable(known & Self::IS_LOW == 0, -Self::WIDEST, net - slack);
        let high = select_unpredictable(known & Self::IS_HIGH == 0, Self::WIDEST, net + slack);
        Bounds { low, high }
    }

    /// The low and the high [`Self::bounds`] of eight entries.
    #[inline(always)]
    pub fn bounds_in_lanes<S: Simd>(simd: S, entries: &[Self]) -> [i32x8<S>; 2] {
        let entries = u64x8::from_slice(simd, bytemuck::cast_slice(entries));
        let (first, last) = (entries & Key::FAMILY).simd_eq(0).select(entries, u64x8::splat(simd, 0)).split();
        let (known, widest): (u32x8<S>, _) = (first.narrow(last), i32x8::splat(simd, Self::WIDEST));
        let net = (known & 0xFF).cast_signed() - widest;
        let slack = (known >> Key::STRETCH_SHIFT).count_ones().cast_signed();
        [
            (known & Self::IS_LOW).simd_eq(0).select(-widest, net - slack),
            (known & Self::IS_HIGH).simd_eq(0).select(widest, net + slack),
        ]
    }
}

/// The memory of a [`Table`], with a cache line to spare so that it can start at one.
pub struct Room(Box<[AtomicU64]>);

impl Room {
    /// About `bytes` at most, or as much as the system grants.
    pub fn new(bytes: usize) -> Self {
        let mut slots = 1 << (bytes / size_of::<AtomicU64>()).max(CACHE_LINE).ilog2();
        while slots > CACHE_LINE {
            match bytemuck::try_zeroed_slice_box(slots + CACHE_LINE) {
                Ok(words) => return Self(words),
                Err(()) => slots /= 2,
            }
        }
        Self(bytemuck::zeroed_slice_box(2 * CACHE_LINE))
    }

    /// Writes to each page of a new room, and may `give_up` between steps. A search would read a page first, so
    /// the system would lend a shared blank one, and then hold up every thread to exchange it.
    pub fn take_pages(&mut self, give_up: impl Fn() -> bool) {
        for step in self.0.chunks(64 * PAGE).take_while(|_| !give_up()) {
            step.iter().step_by(PAGE).for_each(|slot| slot.store(0, Relaxed));
        }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.table().0)
    }

    pub fn table(&self) -> Table<'_> {
        let first = self.0.as_ptr().align_offset(CACHE_LINE * size_of::<AtomicU64>()) % CACHE_LINE;
        Table(self.0[first..][..self.0.len() - CACHE_LINE].as_chunks().0)
    }
}

#[derive(Clone, Copy)]
pub struct Table<'a>(&'a [Bucket]);

impl<'a> Table<'a> {
    /// The graph's own entry, or else that of a near member of its family.
    #[inline(always)]
    pub fn get(self, key: Key) -> Entry {
        // Equal bits cancel out, so the least of these has the most in common with the key.
        let [a, b, c, d] = self.bucket(key).each_ref().map(|slot| slot.load(Relaxed) ^ key.stamp);
        Entry(a.min(b).min(c.min(d)))
    }

    /// What all of its family's entries tell of a graph whose value has the parity of `like`. That is
    /// more than [`Self::get`] tells, but too slow to ask of every move.
    #[inline(always)]
    pub fn bounds(self, key: Key, like: i32) -> Bounds {
        let mut bounds = Bounds::widest(Entry::WIDEST);
        for slot in self.bucket(key) {
            bounds = bounds.and(Entry(slot.load(Relaxed) ^ key.stamp).bounds());
        }
        Bounds { low: bounds.low - ((bounds.low ^ like) & 1), high: bounds.high + ((bounds.high ^ like) & 1) }
    }

    /// Keeps a search's answer, which took `nodes`, in the graph's own slot or in place of the cheapest other.
    #[inline(always)]
    pub fn put(self, key: Key, net: i32, goal: i32, nodes: u64) {
        let (bucket, mut cheapest) = (self.bucket(key), u64::MAX);
        // A slot's worth has its place in the lowest bits, so that the least tells both.
        for (at, slot) in (0..).zip(bucket) {
            let word = slot.load(Relaxed);
            let is_own = (word ^ key.stamp) >> Key::STRETCH_SHIFT == 0;
            cheapest = cheapest.min(select_unpredictable(is_own, 0, word & WORK | SLOTS as u64) | at);
        }
        let (slot, sides) = (&bucket[cheapest as usize % SLOTS], u64::from(Entry::IS_LOW | Entry::IS_HIGH));
        let (old, new) = (slot.load(Relaxed), key.stamp | (Entry::WIDEST + net) as u64);
        // The same net from both sides is the value.
        let kept = select_unpredictable(old & !(WORK | sides) == new, old & sides, 0);
        let side = u64::from(select_unpredictable(net >= goal, Entry::IS_LOW, Entry::IS_HIGH));
        // Worth goes up in steps of eight times the nodes, and even one is worth more than an empty slot.
        let work = 1 + u64::from(nodes >= 8) + u64::from(nodes >= 64);
        slot.store(new | work << WORK_SHIFT | kept | side, Relaxed);
    }

    /// Takes the entries of a table of the same size in place of its own.
    pub fn copy(self, other: Table) {
        for (slot, source) in self.0.as_flattened().iter().zip(other.0.as_flattened()) {
            slot.store(source.load(Relaxed), Relaxed);
        }
    }

    /// By the family's low bits. So a short chain more or less leads to the other half of the same cache line,
    /// and the move that hands one over needs no wait for memory.
    #[inline(always)]
    fn bucket(self, key: Key) -> &'a Bucket {
        &self.0[key.family as usize & (self.0.len() - 1)]
    }
}
