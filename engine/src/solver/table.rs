//! What the search has proved, shared between its threads.
//!
//! A graph and its twin (see `Piece::SHORT_KEY`) share an entry. Their values differ by exactly
//! one: a player can treat a chain of two as if it were of one, and answer either of a pair with the
//! other. So a bound on one of them, rounded outward to the other's parity, holds for that too.

use std::hint::select_unpredictable;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::bounds::Bounds;

/// A slot is one word, so threads need no lock and can never see half of one. From the top: 44 bits of
/// the key, 4 of the work that it saves, and 16 of [`Entry`]. The key's low bits choose the bucket.
const KEY: u64 = !0 << 20;
const WORK_SHIFT: u32 = 16;
const MAX_WORK: u32 = 15;
const SLOTS: usize = 4;

type Bucket = [AtomicU64; SLOTS];

/// How far the high and the low bound lie inside [`Self::WIDEST`], in the lowest two bytes. Zeros tell nothing.
#[derive(Clone, Copy)]
pub struct Entry(pub i32);

impl Entry {
    pub const WIDEST: i32 = 127;

    /// For a graph whose value has the parity of `like`.
    #[inline(always)]
    pub fn bounds(self, like: i32) -> Bounds {
        let (low, high) = ((self.0 >> 8 & 0xFF) - Self::WIDEST, Self::WIDEST - (self.0 & 0xFF));
        Bounds { low: low - ((low ^ like) & 1), high: high + ((high ^ like) & 1) }
    }

    #[inline(always)]
    fn narrowed(self, Bounds { low, high }: Bounds) -> Self {
        Self((self.0 >> 8 & 0xFF).max(Self::WIDEST + low) << 8 | (self.0 & 0xFF).max(Self::WIDEST - high))
    }
}

/// The memory of a [`Table`].
pub struct Room(Box<[Bucket]>);

impl Room {
    /// At most `bytes`, or as much as the system grants.
    pub fn new(bytes: usize) -> Self {
        let mut count = 1 << (bytes / size_of::<Bucket>()).max(1).ilog2();
        // Zeroed memory costs nothing until it is written to.
        while count > 1 {
            match bytemuck::try_zeroed_slice_box(count) {
                Ok(buckets) => return Self(buckets),
                Err(()) => count /= 2,
            }
        }
        Self(Box::new([Default::default()]))
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.0)
    }

    pub fn table(&self) -> Table<'_> {
        Table(&self.0)
    }
}

#[derive(Clone, Copy)]
pub struct Table<'a>(&'a [Bucket]);

impl Table<'_> {
    #[inline(always)]
    pub fn get(self, key: u64) -> Entry {
        let [a, b, c, d] = self.0[self.place(key)].each_ref().map(|slot| slot.load(Relaxed) ^ key & KEY);
        entry_if_own(a.min(b).min(c.min(d)))
    }

    /// Adds bounds that took `nodes` to prove to the key's entry, or puts them in place of the cheapest other.
    #[inline(always)]
    pub fn put(self, key: u64, bounds: Bounds, nodes: u64) {
        let (bucket, mut cheapest) = (&self.0[self.place(key)], u64::MAX);
        for (at, slot) in (0..).zip(bucket) {
            let word = slot.load(Relaxed);
            let worth = select_unpredictable((word ^ key) & KEY == 0, 0, 1 + (word & !KEY));
            cheapest = cheapest.min(worth * SLOTS as u64 + at);
        }
        let slot = &bucket[cheapest as usize % SLOTS];
        let entry = entry_if_own(slot.load(Relaxed) ^ key & KEY).narrowed(bounds);
        let work = (nodes | 1).ilog2().min(MAX_WORK);
        slot.store(key & KEY | u64::from(work << WORK_SHIFT) | entry.0 as u64, Relaxed);
    }

    /// Starts to fetch a key's entry, so that the wait for memory overlaps other work.
    #[inline(always)]
    pub fn prefetch(self, key: u64) {
        prefetch_index::prefetch_index(self.0, self.place(key));
    }

    #[inline(always)]
    fn place(self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }
}

/// From a slot with a key's bits flipped in it: they cancel out only in that key's own.
#[inline(always)]
fn entry_if_own(flipped: u64) -> Entry {
    Entry(select_unpredictable(flipped & KEY == 0, flipped as i32, 0))
}
