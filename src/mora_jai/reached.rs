//! The grids that a two-sided search has reached.

use super::grid::Grid;
use crate::search::{Memory, OutOfMemory, Paged, Slots};

const GRID_BITS: u32 = 36;
const NUMBER: u32 = (1 << 30) - 1;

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

    pub fn parent(self) -> usize {
        (self.0 >> GRID_BITS) as usize % Self::MAX_PARENTS
    }

    /// `| side: 2 bits | the grid's nibbles read as a decimal number: 30 bits |`. The whole grid is in the
    /// slot, so a look-up reads nothing else.
    #[inline(always)]
    fn slot(self) -> u32 {
        let digits = self.0 as u32;
        let pairs = digits - (digits >> 4 & 0x0f0f_0f0f) * (16 - 10);
        let fours = pairs - (pairs >> 8 & 0x00ff_00ff) * (256 - 100);
        let eight = fours - (fours >> 16) * (65_536 - 10_000);
        let high = (self.0 >> 32) as u32;
        high & !NUMBER | (eight + (high & 15) * 100_000_000)
    }
}

#[inline(always)]
fn home(slot: u32) -> u32 {
    Slots::home_of(slot & NUMBER)
}

/// Both sides share one table, so a single look-up tells whether a grid is new, known, or a meeting.
pub struct Reached {
    /// In the order of arrival.
    pub entries: Paged<Entry>,
    slots: Slots,
}

impl Reached {
    pub fn new(memory: &Memory) -> Result<Self, OutOfMemory> {
        Ok(Self { entries: Paged::new(memory), slots: Slots::new(memory)? })
    }

    /// Adds the entries whose grids are new, up to the first one that the other side has reached, and gives
    /// that one. `entries` is left in disorder.
    #[inline(never)]
    pub fn insert_all(&mut self, entries: &mut [Entry]) -> Result<Option<Entry>, OutOfMemory> {
        self.prefetch(entries);
        let slots = &mut self.slots;
        let (mut new, mut meeting) = (0, None);
        'entries: for index in 0..entries.len() {
            let entry = entries[index];
            let slot = entry.slot();
            let mut place = home(slot);
            let mut found = slots.get(place);
            while Slots::is_other(found, slot) {
                if (found ^ slot) & NUMBER == 0 {
                    meeting = Some(entry);
                    break 'entries;
                }
                place = place.wrapping_add(1);
                found = slots.get(place);
            }
            slots.set(place, slot);
            entries[new] = entry;
            new += usize::from(found == 0);
        }
        self.entries.extend(&entries[..new])?;
        Ok(meeting)
    }

    /// See [`Slots::is_large`].
    #[inline(always)]
    pub fn prefetch(&self, entries: &[Entry]) {
        if self.slots.is_large() {
            let mut places = [0; 128];
            for (place, entry) in places.iter_mut().zip(entries.iter()) {
                *place = home(entry.slot());
            }
            self.slots.prefetch(places.into_iter().take(entries.len()));
        }
    }

    /// A number below [`Self::places`] that is this grid's alone until the table grows, if it has been reached.
    #[inline(always)]
    pub fn place_of(&self, grid: Grid) -> Option<usize> {
        let slot = Entry::new(grid, Side::Forward, 0).slot();
        let mut place = home(slot);
        while Slots::is_other(self.slots.get(place), slot) {
            place = place.wrapping_add(1);
        }
        (self.slots.get(place) != 0).then_some((place & self.slots.mask()) as usize)
    }

    pub fn places(&self) -> usize {
        self.slots.mask() as usize + 1
    }

    /// Hands the entries from `first` on to the forward side, so that it no longer meets them.
    pub fn turn_forward(&mut self, first: usize) {
        for index in first..self.entries.len() {
            let entry = &mut self.entries[index];
            let mut place = home(entry.slot());
            while self.slots.get(place) != entry.slot() {
                place = place.wrapping_add(1);
            }
            *entry = Entry::new(entry.grid(), Side::Forward, 0);
            self.slots.set(place, entry.slot());
        }
    }

    /// Does a step of growth if one is due. While it answers `true`, nothing may be inserted.
    #[inline(always)]
    pub fn grow_if_crowded(&mut self) -> Result<bool, OutOfMemory> {
        if !self.slots.is_crowded(self.entries.len()) {
            return Ok(false);
        }
        self.slots.grow(self.entries.len(), |index, _| {
            let slot = self.entries[index].slot();
            (home(slot), slot)
        })?;
        Ok(true)
    }
}
