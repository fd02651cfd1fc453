//! The neighbours of several grids at once. Look-ups go faster in batches.

use std::ops::Range;

use super::census::Viable;
use super::reached::{Entry, Side};
use crate::search::{Memory, OutOfMemory, Paged};

/// A batch is full at this many grids.
const FULL: usize = 96;
/// Room for those and for one more grid's predecessors.
const ROOM: usize = 1024;

/// Room for neighbours. Each method expands as many of the `pending` entries as fit, and takes them off it.
pub struct Batch(Box<[Entry; ROOM]>);

impl Batch {
    pub fn new(memory: &Memory) -> Result<Self, OutOfMemory> {
        memory.lease().page().map(Self)
    }

    /// The viable grids one press on, by parent and then by tile.
    #[inline(never)]
    pub fn successors(
        &mut self,
        entries: &Paged<Entry>,
        pending: &mut Range<usize>,
        viable: &Viable,
    ) -> &mut [Entry] {
        let (batch, mut count) = (&mut *self.0, 0);
        while count < FULL
            && let Some(parent) = pending.next()
        {
            let grid = entries[parent].grid();
            let after = grid.successors(|next| viable.admits(next));
            for &next in &after {
                batch[count % ROOM] = Entry::new(next, Side::Forward, parent);
                count += usize::from(next != grid);
            }
        }
        &mut batch[..count]
    }

    /// The viable grids one press back.
    #[inline(never)]
    pub fn predecessors(
        &mut self,
        entries: &Paged<Entry>,
        pending: &mut Range<usize>,
        viable: &Viable,
    ) -> &mut [Entry] {
        let (batch, mut count) = (&mut *self.0, 0);
        while count < FULL
            && let Some(child) = pending.next()
        {
            entries[child].grid().predecessors(
                |before| viable.admits(before),
                #[inline(always)]
                |before, is_real| {
                    batch[count % ROOM] = Entry::new(before, Side::Backward, 0);
                    count += usize::from(is_real);
                },
            );
        }
        &mut batch[..count]
    }
}
