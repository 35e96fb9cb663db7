//! What the search has proved, shared between its threads.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// What is known of a value: it lies in `low..=high`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Bounds {
    pub low: i32,
    pub high: i32,
}

impl Bounds {
    pub fn exactly(value: i32) -> Self {
        Self { low: value, high: value }
    }

    /// All that is known of a position with this many boxes at stake.
    pub fn widest(boxes: i32) -> Self {
        Self { low: -boxes, high: boxes }
    }

    /// Whether the value is at least `goal`, if these bounds tell.
    pub fn reaches(self, goal: i32) -> Option<bool> {
        (self.low >= goal || self.high < goal).then_some(self.low >= goal)
    }

    /// What both tell together.
    #[must_use]
    pub fn and(self, other: Self) -> Self {
        Self { low: self.low.max(other.low), high: self.high.min(other.high) }
    }
}

/// An entry is one word, so threads need no lock and can never see half of one. From the top: 45 bits
/// of the key, 5 of the work that the entry saves, and 7 for each bound, as boxes won by the mover.
/// The key's low bits choose the bucket.
const KEY: u64 = !0 << 19;
const WORK_SHIFT: u32 = 14;
const BUCKET: usize = 4;

pub struct Table {
    buckets: Box<[[AtomicU64; BUCKET]]>,
}

impl Table {
    /// A table of at most `bytes`, or as large as the system grants.
    pub fn new(bytes: usize) -> Self {
        let mut count = 1 << (bytes / size_of::<[u64; BUCKET]>()).max(1).ilog2();
        // Zeroed memory costs nothing until it is written to.
        while count > 1 {
            match bytemuck::try_zeroed_slice_box(count) {
                Ok(buckets) => return Self { buckets },
                Err(()) => count /= 2,
            }
        }
        Self { buckets: Box::new([Default::default()]) }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.buckets)
    }

    #[inline(always)]
    pub fn get(&self, key: u64, boxes: i32) -> Bounds {
        let matching = |slot: &AtomicU64| Some(slot.load(Relaxed)).filter(|entry| (entry ^ key) & KEY == 0);
        let unknown = boxes as u64;
        let entry = self.bucket(key).iter().fold(unknown, |found, slot| matching(slot).unwrap_or(found));
        let net = |won: u64| 2 * (won & 127) as i32 - boxes;
        Bounds { low: net(entry >> 7), high: net(entry) }
    }

    /// Stores bounds that took `nodes` to prove, in place of the bucket's cheapest entry.
    #[inline(always)]
    pub fn put(&self, key: u64, boxes: i32, bounds: Bounds, nodes: u64) {
        let worth = |slot: &&AtomicU64| match slot.load(Relaxed) {
            entry if (entry ^ key) & KEY == 0 => 0,
            entry => 1 + (entry >> WORK_SHIFT & 31),
        };
        let won = |net: i32| ((net + boxes) / 2) as u64;
        let work = u64::from(nodes.max(1).ilog2() + 1).min(31);
        if let Some(slot) = self.bucket(key).iter().min_by_key(worth) {
            slot.store(key & KEY | work << WORK_SHIFT | won(bounds.low) << 7 | won(bounds.high), Relaxed);
        }
    }

    /// Starts to fetch a key's entry, so that the wait for memory overlaps other work.
    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        prefetch_index::prefetch_index(&self.buckets, key as usize & (self.buckets.len() - 1));
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> &[AtomicU64; BUCKET] {
        &self.buckets[key as usize & (self.buckets.len() - 1)]
    }
}
