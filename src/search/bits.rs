//! Sets that are the bits of a word.

/// The members of a set, lowest first.
#[inline(always)]
pub fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(
        #[inline(always)]
        move || {
            let lowest = (set != 0).then_some(set.trailing_zeros() as usize % 64);
            set &= set.wrapping_sub(1);
            lowest
        },
    )
}
