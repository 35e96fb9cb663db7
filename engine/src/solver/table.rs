//! What the search has proved, shared between its threads.
//!
//! An entry serves a whole family of graphs (see [`Key`]). For another member than the one it was
//! proved for, its bound is loosened by the boxes in which the two differ, and rounded outward to
//! that member's parity, which allows for its twin.

use std::hint::select_unpredictable;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::bounds::Bounds;
use super::key::Key;

/// A slot is one word, so threads need no lock and can never see half of one. From the top: 40 bits of
/// the family, 12 of the stretch, 2 of the work that it saves, and 10 of [`Entry`].
const FAMILY: u64 = !0 << (STRETCH_SHIFT + Key::STRETCH_BITS);
const STRETCH_SHIFT: u32 = 12;
const WORK_SHIFT: u32 = 10;
const MAX_WORK: u32 = 3;
const WORK: u64 = (MAX_WORK as u64) << WORK_SHIFT;
const SLOTS: usize = 4;
/// The slots in a line of the CPU's cache.
const CACHE_LINE: usize = 8;

type Bucket = [AtomicU64; SLOTS];

/// From the lowest bit: a net plus [`Self::WIDEST`], in a byte; whether it is a low bound, a high bound or
/// both; and from the third byte, by how many boxes it must be loosened. Zeros tell nothing.
#[derive(Clone, Copy)]
pub struct Entry(pub i32);

impl Entry {
    pub const WIDEST: i32 = 127;
    pub const IS_LOW: i32 = 1 << 8;
    pub const IS_HIGH: i32 = 1 << 9;

    /// For a graph whose value has the parity of `like`.
    #[inline(always)]
    pub fn bounds(self, like: i32) -> Bounds {
        let (net, slack) = ((self.0 & 0xFF) - Self::WIDEST, self.0 >> 16);
        let low = select_unpredictable(self.0 & Self::IS_LOW == 0, -Self::WIDEST, net - slack);
        let high = select_unpredictable(self.0 & Self::IS_HIGH == 0, Self::WIDEST, net + slack);
        Bounds { low: low - ((low ^ like) & 1), high: high + ((high ^ like) & 1) }
    }
}

/// The memory of a [`Table`], with a cache line to spare so that it can start at one.
pub struct Room(Box<[AtomicU64]>);

impl Room {
    /// About `bytes` at most, or as much as the system grants.
    pub fn new(bytes: usize) -> Self {
        let mut slots = 1 << (bytes / size_of::<AtomicU64>()).max(CACHE_LINE).ilog2();
        // Zeroed memory costs nothing until it is written to.
        while slots > CACHE_LINE {
            match bytemuck::try_zeroed_slice_box(slots + CACHE_LINE) {
                Ok(words) => return Self(words),
                Err(()) => slots /= 2,
            }
        }
        Self(bytemuck::zeroed_slice_box(2 * CACHE_LINE))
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
        let [a, b, c, d] = self.bucket(key).each_ref().map(|slot| slot.load(Relaxed) ^ stamp(key));
        let nearest = a.min(b).min(c.min(d));
        let entry = (nearest as u32 % (1 << WORK_SHIFT)) | ((nearest >> STRETCH_SHIFT).count_ones() << 16);
        Entry(select_unpredictable(nearest & FAMILY == 0, entry as i32, 0))
    }

    /// Keeps a search's answer, which took `nodes`, in the graph's own slot or in place of the cheapest other.
    #[inline(always)]
    pub fn put(self, key: Key, net: i32, goal: i32, nodes: u64) {
        let (bucket, mut cheapest) = (self.bucket(key), u64::MAX);
        // A slot's worth has its place in the lowest bits, so that the least tells both.
        for (at, slot) in (0..).zip(bucket) {
            let word = slot.load(Relaxed);
            let is_own = (word ^ stamp(key)) >> STRETCH_SHIFT == 0;
            cheapest = cheapest.min(select_unpredictable(is_own, 0, word & WORK | SLOTS as u64) | at);
        }
        let (slot, sides) = (&bucket[cheapest as usize % SLOTS], (Entry::IS_LOW | Entry::IS_HIGH) as u64);
        let (old, new) = (slot.load(Relaxed), stamp(key) | (Entry::WIDEST + net) as u64);
        // The same net from both sides is the value.
        let kept = select_unpredictable(old & !(WORK | sides) == new, old & sides, 0);
        let side = select_unpredictable(net >= goal, Entry::IS_LOW, Entry::IS_HIGH) as u64;
        // Worth goes up in steps of eight times the nodes, and even one is worth more than an empty slot.
        let work = (1 + (nodes | 1).ilog2() / 3).min(MAX_WORK);
        slot.store(new | u64::from(work << WORK_SHIFT) | kept | side, Relaxed);
    }

    /// Starts to fetch a key's entry, so that the wait for memory overlaps other work.
    #[inline(always)]
    pub fn prefetch(self, key: Key) {
        prefetch_index::prefetch_index(self.0, self.place(key));
    }

    #[inline(always)]
    fn bucket(self, key: Key) -> &'a Bucket {
        &self.0[self.place(key)]
    }

    /// By the family's low bits. [`Key::SHORT_CHAIN`] leads to the other half of the same cache line,
    /// so the move that hands one over needs no wait for memory.
    #[inline(always)]
    fn place(self, key: Key) -> usize {
        key.family.rotate_left(1) as usize & (self.0.len() - 1)
    }
}

/// The bits of a slot that tell whose it is.
#[inline(always)]
fn stamp(key: Key) -> u64 {
    key.family & FAMILY | u64::from(key.stretch) << STRETCH_SHIFT
}
