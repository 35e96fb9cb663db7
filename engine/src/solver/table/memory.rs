//! The table's memory, between searches.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::buckets::Table;
use super::entry::WORTH;

/// The words in a line of the CPU's cache, and in the smallest page of memory.
const CACHE_LINE: usize = 8;
const PAGE: usize = 512;
/// A pass over the table may be given up after each stretch of this many words, which takes some microseconds.
const STRIDE: usize = 64 * PAGE;

/// A power of two of words, with a cache line to spare so that the table can start at one.
pub struct Memory(Box<[AtomicU64]>);

impl Memory {
    /// About `bytes` at most, or as much as the system grants.
    pub fn new(bytes: usize) -> Self {
        let mut words = 1 << (bytes / size_of::<AtomicU64>()).max(CACHE_LINE).ilog2();
        while words > CACHE_LINE {
            match bytemuck::try_zeroed_slice_box(words + CACHE_LINE) {
                Ok(granted) => return Self(granted),
                Err(()) => words /= 2,
            }
        }
        Self(bytemuck::zeroed_slice_box(2 * CACHE_LINE))
    }

    pub fn table(&self) -> Table<'_> {
        Table::new(self.words())
    }

    /// How many entries it has room for.
    pub fn capacity(&self) -> usize {
        self.words().len()
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.words())
    }

    /// Writes to each page of a new memory. A search would read a page first, so the system would lend a shared
    /// blank one, and then hold up every thread to exchange it.
    pub fn take_pages(&mut self, give_up: impl Fn() -> bool) {
        for stride in self.0.chunks(STRIDE).take_while(|_| !give_up()) {
            stride.iter().step_by(PAGE).for_each(|word| word.store(0, Relaxed));
        }
    }

    /// Takes away the worth of every entry. Each can still be read, but makes way for any new one.
    pub fn age(&mut self, give_up: impl Fn() -> bool) {
        for stride in self.0.chunks_mut(STRIDE).take_while(|_| !give_up()) {
            stride.iter_mut().for_each(|word| *word.get_mut() &= !WORTH);
        }
    }

    /// Takes the entries of a memory of the same size in place of its own.
    pub fn copy(&mut self, other: &Self) {
        debug_assert_eq!(self.capacity(), other.capacity());
        for (word, source) in self.words().iter().zip(other.words()) {
            word.store(source.load(Relaxed), Relaxed);
        }
    }

    fn words(&self) -> &[AtomicU64] {
        let first = self.0.as_ptr().align_offset(CACHE_LINE * size_of::<AtomicU64>()) % CACHE_LINE;
        &self.0[first..][..self.0.len() - CACHE_LINE]
    }
}
