//! The visited set: positions numbered in the order of arrival, so that it is a search's queue too.

use super::paged::PAGE_BYTES;
use super::{Lease, Memory, OutOfMemory, Rows};

/// The most keys that may be inserted between two calls of [`PositionSet::is_growing`].
const MAX_BATCH: usize = 1024;

const PAGE_SLOTS: usize = PAGE_BYTES / size_of::<u32>();
/// Up to this many slots the table is kept half empty for speed; past it, fuller for size.
const ROOMY_SLOTS: usize = 1 << 17;
const KEYS_PER_REBUILD_STEP: usize = 64;

/// A set of equally long keys, with an open-addressed index into them. A slot of a table of 2^n:
///
/// ```text
///  31            n n-1             0
/// +---------------+-----------------+
/// | bits of hash  | key's index + 1 |      0 = empty
/// +---------------+-----------------+
/// ```
///
/// The hash bits settle most mismatches without reading the key.
pub struct PositionSet {
    keys: Rows,
    pages: Vec<Box<[u32; PAGE_SLOTS]>>,
    slot_mask: u32,
    /// At this many keys, [`Self::is_growing`] has work to do.
    crowded_at: usize,
    rebuild: Option<Rebuild>,
    lease: Lease,
}

/// A table grows in place and in steps: wipe every page, then index every key again.
struct Rebuild {
    wiped_pages: usize,
    indexed_keys: usize,
}

#[inline(always)]
fn hash(key: &[u64]) -> u64 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let mixed = key.iter().fold(0, |hash: u64, &word| {
        let product = (hash ^ word).wrapping_mul(ODD);
        product ^ (product >> 32)
    });
    mixed.wrapping_mul(ODD)
}

impl PositionSet {
    pub fn new(key_words: usize, memory: &Memory) -> Result<Self, OutOfMemory> {
        let mut lease = memory.lease();
        Ok(Self {
            keys: Rows::new(key_words, memory),
            pages: vec![lease.page()?],
            slot_mask: PAGE_SLOTS as u32 - 1,
            crowded_at: PAGE_SLOTS / 2,
            rebuild: None,
            lease,
        })
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.keys.len()
    }

    #[inline(always)]
    pub fn key(&self, index: usize) -> &[u64] {
        self.keys.get(index)
    }

    /// Frees the index and keeps the keys.
    pub fn into_keys(self) -> Rows {
        self.keys
    }

    #[inline(always)]
    pub fn find(&self, key: &[u64]) -> Option<usize> {
        self.probe(key, hash(key)).ok()
    }

    /// Adds `key` with the next index. If it was there already, gives its index instead.
    #[inline(always)]
    pub fn insert(&mut self, key: &[u64]) -> Result<Option<usize>, OutOfMemory> {
        debug_assert!(self.rebuild.is_none() && self.len() <= self.crowded_at + MAX_BATCH);
        let hash = hash(key);
        match self.probe(key, hash) {
            Ok(index) => Ok(Some(index)),
            Err(place) => {
                self.keys.push(key)?;
                self.fill(place, hash, self.len() - 1);
                Ok(None)
            }
        }
    }

    /// Does a step of growth if one is due. While it answers `true`, the set must not be searched.
    #[inline(always)]
    pub fn is_growing(&mut self) -> Result<bool, OutOfMemory> {
        if self.len() < self.crowded_at {
            return Ok(false);
        }
        self.grow().map(|()| true)
    }

    #[inline(never)]
    fn grow(&mut self) -> Result<(), OutOfMemory> {
        let mut rebuild = match self.rebuild.take() {
            Some(rebuild) => rebuild,
            None => {
                self.slot_mask = self.slot_mask.checked_mul(2).ok_or(OutOfMemory)? + 1;
                Rebuild { wiped_pages: 0, indexed_keys: 0 }
            }
        };
        let slots = self.slot_mask as usize + 1;
        if rebuild.wiped_pages < slots / PAGE_SLOTS {
            match self.pages.get_mut(rebuild.wiped_pages) {
                Some(page) => page.fill(0),
                None => self.pages.push(self.lease.page()?),
            }
            rebuild.wiped_pages += 1;
        } else {
            let end = self.len().min(rebuild.indexed_keys + KEYS_PER_REBUILD_STEP);
            self.index_again(rebuild.indexed_keys..end);
            rebuild.indexed_keys = end;
        }
        if rebuild.indexed_keys < self.len() {
            self.rebuild = Some(rebuild);
        } else {
            self.crowded_at = if slots <= ROOMY_SLOTS { slots / 2 } else { slots / 4 * 3 };
        }
        Ok(())
    }

    fn index_again(&mut self, indexes: std::ops::Range<usize>) {
        for index in indexes {
            let hash = hash(self.keys.get(index));
            let mut place = self.home(hash);
            while self.slot(place) != 0 {
                place = (place + 1) & self.slot_mask;
            }
            self.fill(place, hash, index);
        }
    }

    /// The key's index, or else the empty slot where it belongs.
    #[inline(always)]
    fn probe(&self, key: &[u64], hash: u64) -> Result<usize, u32> {
        let mut place = self.home(hash);
        loop {
            let slot = self.slot(place);
            if slot == 0 {
                return Err(place);
            }
            if (slot ^ hash as u32) & !self.slot_mask == 0 {
                let index = (slot & self.slot_mask) as usize - 1;
                if key.iter().zip(self.keys.get(index)).all(|(a, b)| a == b) {
                    return Ok(index);
                }
            }
            place = (place + 1) & self.slot_mask;
        }
    }

    #[inline(always)]
    fn home(&self, hash: u64) -> u32 {
        (hash >> 32) as u32 & self.slot_mask
    }

    #[inline(always)]
    fn slot(&self, place: u32) -> u32 {
        self.pages[place as usize / PAGE_SLOTS][place as usize % PAGE_SLOTS]
    }

    #[inline(always)]
    fn fill(&mut self, place: u32, hash: u64, index: usize) {
        self.pages[place as usize / PAGE_SLOTS][place as usize % PAGE_SLOTS] =
            (hash as u32 & !self.slot_mask) | (index as u32 + 1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_keep_their_indexes_as_the_table_grows() {
        let memory = Memory::new(usize::MAX);
        let mut set = PositionSet::new(3, &memory).unwrap();
        let key = |n: usize| [n as u64 % 7, 0, n as u64 / 7];
        for n in 0..300_000 {
            while set.is_growing().unwrap() {}
            assert_eq!(set.insert(&key(n)), Ok(None));
            assert_eq!(set.insert(&key(n / 2)), Ok(Some(n / 2)));
        }
        assert_eq!(set.find(&key(300_000)), None);
        assert_eq!(set.key(123_456), key(123_456));
    }

    #[test]
    fn a_dropped_set_returns_its_memory() {
        let memory = Memory::new(PAGE_BYTES);
        let first = PositionSet::new(1, &memory).unwrap();
        assert!(PositionSet::new(1, &memory).is_err());
        drop(first);
        assert!(PositionSet::new(1, &memory).is_ok());
    }
}
