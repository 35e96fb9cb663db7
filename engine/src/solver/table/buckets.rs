//! Finding an entry, and choosing the one that makes way for another.

use std::hint::select_unpredictable;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::entry::{self, Entry, WIDEST, WORTH};
use super::key::Key;
use crate::solver::bounds::{Bounds, round_down, round_up};

/// How many entries a bucket has.
const WAYS: usize = 4;

pub type Bucket = [AtomicU64; WAYS];

/// A view of the table, which each thread copies.
#[derive(Clone, Copy)]
pub struct Table<'a>(&'a [Bucket]);

impl<'a> Table<'a> {
    pub fn new(words: &'a [AtomicU64]) -> Self {
        let buckets = words.as_chunks().0;
        // Families that differ only in their lowest bit have one stamp, so they must never share a bucket.
        debug_assert!(buckets.len().is_power_of_two() && buckets.len() >= 2);
        Self(buckets)
    }

    /// The graph's own entry, or else that of a near member of its family.
    #[inline(always)]
    pub fn nearest(self, key: Key) -> Entry {
        // Equal bits have cancelled out, so the least has the most in common with the key.
        let [a, b, c, d] = self.bucket(key).each_ref().map(|word| Entry::new(word.load(Relaxed), key));
        a.min(b).min(c.min(d))
    }

    /// What all of its family's entries tell of a graph whose value has the parity of `like`. That is
    /// more than [`Self::nearest`] tells, but too slow to ask of every cut.
    #[inline(always)]
    pub fn bounds(self, key: Key, like: i32) -> Bounds {
        let mut bounds = Bounds::widest(WIDEST);
        for word in self.bucket(key) {
            bounds = bounds.and(Entry::new(word.load(Relaxed), key).bounds());
        }
        Bounds { low: round_down(bounds.low, like), high: round_up(bounds.high, like) }
    }

    /// Keeps a search's answer, which took `nodes`, in place of the graph's own entry or of the one of least worth.
    #[inline(always)]
    pub fn put(self, key: Key, net: i32, goal: i32, nodes: u64) {
        // Puts even an entry of no worth after the graph's own.
        const FOREIGN: u64 = WAYS as u64;
        let bucket = self.bucket(key);
        // A price has its way in the lowest bits, so that the least tells both.
        let mut cheapest = u64::MAX;
        for (way, word) in (0..).zip(bucket) {
            let word = word.load(Relaxed);
            let price = select_unpredictable(Entry::new(word, key).is_own(), 0, word & WORTH | FOREIGN);
            cheapest = cheapest.min(price | way);
        }
        let victim = &bucket[cheapest as usize % WAYS];
        victim.store(entry::word(key, net, net >= goal, nodes, victim.load(Relaxed)), Relaxed);
    }

    /// By the family's low bits. So a short chain more or less leads to the other half of the same cache line:
    /// that alone tells the two graphs apart, and the cut that hands one over needs no wait for memory.
    #[inline(always)]
    fn bucket(self, key: Key) -> &'a Bucket {
        &self.0[key.family as usize & (self.0.len() - 1)]
    }
}
