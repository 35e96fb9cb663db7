//! What the search has proved, shared between its threads.
//!
//! A graph and its twin (see `Piece::SHORT_KEY`) share an entry. Their values differ by exactly
//! one: a player can treat a chain of two as if it were of one, and answer either of a pair with the
//! other. So a bound on one of them, rounded outward to the other's parity, holds for that too.

use std::hint::select_unpredictable;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::bounds::Bounds;
use super::isolated::Piece;

/// A slot is one word, so threads need no lock and can never see half of one. From the top: 44 bits of
/// the key, 4 of the work that it saves, and 16 of [`Entry`]. The key's low bits choose the bucket.
const KEY: u64 = !0 << 20;
const WORK_SHIFT: u32 = 16;
const MAX_WORK: u32 = 15;
const WORK: u64 = (MAX_WORK as u64) << WORK_SHIFT;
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

    /// With the bound that a search for `goal` has answered, in place of the looser one on that side.
    #[inline(always)]
    fn with(self, net: i32, goal: i32) -> Self {
        let (low, high) = ((Self::WIDEST + net) << 8 | self.0 & 0xFF, self.0 & 0xFF00 | (Self::WIDEST - net));
        Self(select_unpredictable(net >= goal, low, high))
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
        find(self.slots(key), key)
    }

    /// As [`Self::get`], with what follows from the same graph with an isolated chain of one more or less.
    /// Two such chains cancel, so the mover can always hand one over.
    #[inline(always)]
    pub fn bounds(self, key: u64, like: i32) -> Bounds {
        let slots = self.slots(key);
        let (own, other) =
            (find(slots, key).bounds(like), find(slots, key ^ Piece::SHORT_KEY).bounds(like + 1));
        Bounds { low: own.low.max(-1 - other.high), ..own }
    }

    /// Adds a search's answer, which took `nodes`, to the key's entry, or puts it in place of the cheapest other.
    #[inline(always)]
    pub fn put(self, key: u64, net: i32, goal: i32, nodes: u64) {
        let (bucket, mut cheapest) = (&self.0[self.place(key)], u64::MAX);
        // A slot's worth has its place in the lowest bits, so that the least tells both.
        for (at, slot) in (0..).zip(bucket) {
            let word = slot.load(Relaxed);
            let worth = select_unpredictable((word ^ key) & KEY == 0, 0, word & WORK | SLOTS as u64);
            cheapest = cheapest.min(worth | at);
        }
        let slot = &bucket[cheapest as usize % SLOTS];
        let entry = entry_if_own(slot.load(Relaxed) ^ key & KEY).with(net, goal);
        // Even one node is worth more than an empty slot.
        let work = (2 * nodes + 1).ilog2().min(MAX_WORK);
        slot.store(key & KEY | u64::from(work << WORK_SHIFT) | entry.0 as u64, Relaxed);
    }

    /// Starts to fetch a key's entry, so that the wait for memory overlaps other work.
    #[inline(always)]
    pub fn prefetch(self, key: u64) {
        prefetch_index::prefetch_index(self.0, self.place(key));
    }

    #[inline(always)]
    fn slots(self, key: u64) -> [u64; SLOTS] {
        self.0[self.place(key)].each_ref().map(|slot| slot.load(Relaxed))
    }

    #[inline(always)]
    fn place(self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }
}

#[inline(always)]
fn find(slots: [u64; SLOTS], key: u64) -> Entry {
    let [a, b, c, d] = slots.map(|slot| slot ^ key & KEY);
    entry_if_own(a.min(b).min(c.min(d)))
}

/// From a slot with a key's bits flipped in it: they cancel out only in that key's own.
#[inline(always)]
fn entry_if_own(flipped: u64) -> Entry {
    Entry(select_unpredictable(flipped & KEY == 0, flipped as i32, 0))
}
