//! What a search keeps of each grid.

use crate::mora_jai::grid::Grid;

const GRID_BITS: u32 = 36;

/// How a grid was reached.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Forward = 1,
    Backward = 2,
}

/// A grid, the side that reached it, and the index of the entry that it was reached from:
/// `| side: 2 bits | parent: 26 bits | grid: 36 bits |`.
#[derive(Clone, Copy, Default)]
pub struct Entry(u64);

impl Entry {
    /// The largest searches store a hundredth of this.
    pub const MAX_PARENTS: usize = 1 << 26;

    #[inline(always)]
    pub fn new(grid: Grid, side: Side, parent: usize) -> Self {
        Self((side as u64) << 62 | (parent as u64) << GRID_BITS | grid.0)
    }

    #[inline(always)]
    pub fn grid(self) -> Grid {
        Grid(self.0 & ((1 << GRID_BITS) - 1))
    }

    /// The [`Side`] as a number.
    #[inline(always)]
    pub fn side(self) -> u32 {
        (self.0 >> 62) as u32
    }

    pub fn parent(self) -> usize {
        (self.0 >> GRID_BITS) as usize % Self::MAX_PARENTS
    }
}
