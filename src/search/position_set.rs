//! The visited set: positions numbered in the order of arrival, so that it is a search's queue too.

use super::{Memory, OutOfMemory, Rows, Slots};

const PREFETCH_KEYS: usize = 128;
/// A set of this size has outgrown the processor's caches, and gets one of its own for short keys.
const RECENT_FROM: usize = 1 << 17;
const RECENT_KEYS: usize = 1 << 13;
const MAX_RECENT_WORDS: usize = 4;

/// A set of equally long keys, with a hash table that points into them. A slot of a table of 2^n:
///
/// ```text
///  31            n n-1             0
/// +---------------+-----------------+
/// | bits of hash  | key's index + 1 |
/// +---------------+-----------------+
/// ```
///
/// The hash bits settle most mismatches without reading the key.
pub struct PositionSet {
    keys: Rows,
    slots: Slots,
    recent: Vec<u64>,
}

/// The first place to try, and the bits for the slot.
#[inline(always)]
fn hash(key: &[u64]) -> (u32, u32) {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let mut hash = 0;
    for &word in key {
        let product = (hash ^ word).wrapping_mul(ODD);
        hash = product ^ (product >> 32);
    }
    let hash = hash.wrapping_mul(ODD);
    ((hash >> 32) as u32, hash as u32)
}

#[inline(always)]
fn slot_for(index: usize, tag: u32, mask: u32) -> u32 {
    tag & !mask | (index as u32 + 1)
}

impl PositionSet {
    pub fn new(key_words: usize, memory: &Memory) -> Result<Self, OutOfMemory> {
        Ok(Self { keys: Rows::new(key_words, memory), slots: Slots::new(memory)?, recent: Vec::new() })
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.keys.len()
    }

    #[inline(always)]
    pub fn key(&self, index: usize) -> &[u64] {
        self.keys.get(index)
    }

    /// Frees the table and keeps the keys.
    pub fn into_keys(self) -> Rows {
        self.keys
    }

    pub fn find(&self, key: &[u64]) -> Option<usize> {
        self.probe(key, hash(key)).ok()
    }

    /// Adds `key` with the next index, unless it is there already.
    pub fn insert(&mut self, key: &[u64]) -> Result<(), OutOfMemory> {
        self.insert_all(key, key.len())
    }

    /// Inserts keys that lie end to end, at most [`MAX_BATCH`](super::slots::MAX_BATCH) of them.
    #[inline(always)]
    pub fn insert_all(&mut self, keys: &[u64], key_words: usize) -> Result<(), OutOfMemory> {
        if self.slots.is_large() && keys.len() > key_words {
            self.prefetch(keys, key_words);
        }
        for key in keys.chunks_exact(key_words) {
            let hash = hash(key);
            if let Err(place) = self.probe(key, hash) {
                self.slots.set(place, slot_for(self.len(), hash.1, self.slots.mask()));
                self.keys.push(key)?;
            }
        }
        Ok(())
    }

    /// Takes out of `keys` some that were offered a moment ago. Positions that are expanded one after another
    /// share many neighbours, and a cache can tell that without a wait for main memory. The rest must be inserted.
    #[inline(always)]
    pub fn drop_recent(&mut self, keys: &mut Vec<u64>, key_words: usize) {
        if self.len() < RECENT_FROM || key_words > MAX_RECENT_WORDS {
            return;
        }
        if self.recent.is_empty() {
            self.recent = self.keys.get(0).repeat(RECENT_KEYS);
        }
        let mut kept = 0;
        for start in (0..keys.len()).step_by(key_words) {
            let line = hash(&keys[start..start + key_words]).0 as usize % RECENT_KEYS;
            let mut differences = 0;
            for (word, recent) in self.recent[line * key_words..][..key_words].iter_mut().enumerate() {
                differences |= std::mem::replace(recent, keys[start + word]) ^ *recent;
                keys[kept + word] = *recent;
            }
            kept += key_words * usize::from(differences != 0);
        }
        keys.truncate(kept);
    }

    /// Reads each key's first slot, and the key there if the hash bits match. See [`Slots::is_large`].
    #[inline(always)]
    fn prefetch(&self, keys: &[u64], key_words: usize) {
        // Each pass is a tight loop of its own, so that the processor can run far ahead in it.
        for keys in keys.chunks(PREFETCH_KEYS * key_words) {
            let mut lookups = [(0, 0); PREFETCH_KEYS];
            let lookups = &mut lookups[..keys.len() / key_words];
            for (lookup, key) in lookups.iter_mut().zip(keys.chunks_exact(key_words)) {
                *lookup = hash(key);
            }
            for (place, _) in lookups.iter_mut() {
                *place = self.slots.get(*place);
            }
            let (mask, mut any) = (self.slots.mask(), 0);
            for &(slot, tag) in lookups.iter() {
                let index = (slot & mask) * u32::from((slot ^ tag) & !mask == 0);
                any |= self.keys.get(index.saturating_sub(1) as usize)[0];
            }
            std::hint::black_box(any);
        }
    }

    /// Does a step of growth if one is due. While it answers `true`, the set must not be searched.
    #[inline(always)]
    pub fn grow_if_crowded(&mut self) -> Result<bool, OutOfMemory> {
        if self.slots.is_crowded(self.len()) { self.grow().map(|()| true) } else { Ok(false) }
    }

    #[inline(never)]
    fn grow(&mut self) -> Result<(), OutOfMemory> {
        self.slots.grow(self.keys.len(), |index, mask| {
            let (place, tag) = hash(self.keys.get(index));
            (place, slot_for(index, tag, mask))
        })
    }

    /// The key's index, or else the empty place where it belongs.
    #[inline(always)]
    fn probe(&self, key: &[u64], (mut place, tag): (u32, u32)) -> Result<usize, u32> {
        let mask = self.slots.mask();
        loop {
            let slot = self.slots.get(place);
            if slot == 0 {
                return Err(place);
            }
            if (slot ^ tag) & !mask == 0 {
                let index = (slot & mask) as usize - 1;
                if self.keys.matches(index, key) {
                    return Ok(index);
                }
            }
            place = place.wrapping_add(1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::paged::PAGE_BYTES;

    #[test]
    fn keys_keep_their_indexes_as_the_table_grows() {
        let memory = Memory::new(usize::MAX);
        let mut set = PositionSet::new(3, &memory).unwrap();
        let key = |n: usize| [n as u64 % 7, 0, n as u64 / 7];
        for n in 0..300_000 {
            while set.grow_if_crowded().unwrap() {}
            set.insert_all(&[key(n), key(n / 2)].concat(), 3).unwrap();
            assert_eq!((set.len(), set.find(&key(n / 2))), (n + 1, Some(n / 2)));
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
