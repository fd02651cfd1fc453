//! Keys whose length is fixed at compile time, so that they stay in registers.

#[inline(always)]
pub fn xor<const WORDS: usize>(a: [u64; WORDS], b: &[u64; WORDS]) -> [u64; WORDS] {
    std::array::from_fn(|word| a[word] ^ b[word])
}

/// The lesser key as arrays compare, and all ones if that is `b`. It has no branch.
#[inline(always)]
pub fn least<const WORDS: usize>(a: [u64; WORDS], b: [u64; WORDS]) -> ([u64; WORDS], u64) {
    let is_less = |later: bool, word: usize| (b[word] < a[word]) | (b[word] == a[word]) & later;
    let choice = u64::from((0..WORDS).rev().fold(false, is_less)).wrapping_neg();
    (std::array::from_fn(|word| a[word] ^ (a[word] ^ b[word]) & choice), choice)
}
