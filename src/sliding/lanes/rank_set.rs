//! A visited set for positions that are numbered: a bitmap whose parts exist only once they are used.

use crate::search::{Lease, Memory, OutOfMemory};

const LEAF_WORDS: usize = 8;
const LEAF_BITS: usize = LEAF_WORDS * 64;

pub struct RankSet {
    /// For each run of `LEAF_BITS` ranks, where its leaf starts in `words`; 0 if it has none.
    directory: Vec<u32>,
    words: Vec<u64>,
    used_words: usize,
    lease: Lease,
}

impl RankSet {
    pub fn new(ranks: usize, memory: &Memory) -> Result<Self, OutOfMemory> {
        let mut lease = memory.lease();
        let directory = lease.zeroed(ranks.div_ceil(LEAF_BITS))?;
        Ok(Self { directory, words: Vec::new(), used_words: LEAF_WORDS, lease })
    }

    /// Makes room for `count` inserts.
    #[inline(always)]
    pub fn reserve(&mut self, count: usize) -> Result<(), OutOfMemory> {
        let needed = self.used_words + count * LEAF_WORDS;
        if needed > self.words.len() { self.grow(needed) } else { Ok(()) }
    }

    #[cold]
    fn grow(&mut self, needed: usize) -> Result<(), OutOfMemory> {
        let mut words = self.lease.zeroed(needed * 3)?;
        words[..self.words.len()].copy_from_slice(&self.words);
        self.words = words;
        Ok(())
    }

    /// Whether `rank` is new. It has no branch, because the answer cannot be predicted.
    #[inline(always)]
    pub fn insert(&mut self, rank: u32) -> bool {
        let rank = rank as usize;
        let leaf = &mut self.directory[rank / LEAF_BITS];
        let is_missing = usize::from(*leaf == 0);
        *leaf |= (self.used_words & is_missing.wrapping_neg()) as u32;
        self.used_words += is_missing * LEAF_WORDS;
        let word = &mut self.words[*leaf as usize + rank / 64 % LEAF_WORDS];
        let before = *word;
        *word |= 1 << (rank % 64);
        *word != before
    }
}
