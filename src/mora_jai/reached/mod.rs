//! The grids that a search has reached: a list, and an index that changes its kind as the search grows.

mod entry;
mod hashed;
mod marks;
mod numbering;

pub use entry::{Entry, Side};
pub use hashed::Hashed;

use super::census::Viable;
use super::grid::Grid;
use super::thresholds::Thresholds;
use crate::search::{Memory, OutOfMemory, Paged};
use marks::Marks;

/// What an index made of a batch.
pub struct Sifted {
    /// How many grids were new.
    pub new: usize,
    /// The first that the other side had reached.
    pub meeting: Option<Entry>,
}

enum Index {
    Hashed(Hashed),
    Marks(Marks),
}

/// Both sides share one index, so a single look-up tells whether a grid is new, known, or a meeting.
pub struct Reached {
    /// In the order of arrival.
    pub entries: Paged<Entry>,
    pub viable: Viable,
    index: Index,
    marks_from: usize,
    memory: Memory,
}

impl Reached {
    /// Holds `start`.
    pub fn new(
        start: Grid,
        viable: Viable,
        thresholds: Thresholds,
        memory: &Memory,
    ) -> Result<Self, OutOfMemory> {
        let index = Index::Hashed(Hashed::new(memory)?);
        let marks_from = (thresholds.marks)(viable.palette().len());
        let mut reached =
            Self { entries: Paged::new(memory), viable, index, marks_from, memory: memory.clone() };
        reached.insert_all(&mut [Entry::new(start, Side::Forward, 0)])?;
        Ok(reached)
    }

    /// The check that grids must pass before they are inserted. Marks make their own, for less.
    #[inline(always)]
    pub fn filter(&self) -> Option<&Viable> {
        matches!(self.index, Index::Hashed(_)).then_some(&self.viable)
    }

    /// Adds the entries of a batch whose grids are new, up to the first one that the other side has reached, and
    /// gives that one. `entries` is left in disorder.
    pub fn insert_all(&mut self, entries: &mut [Entry]) -> Result<Option<Entry>, OutOfMemory> {
        let Sifted { new, meeting } = match &mut self.index {
            Index::Hashed(hashed) => hashed.sift(entries),
            Index::Marks(marks) => marks.sift(entries, &self.viable)?,
        };
        self.entries.extend(&entries[..new])?;
        Ok(meeting)
    }

    /// A number below [`Self::places`] that is this grid's alone until the index grows, if the forward side has
    /// reached it.
    #[inline(always)]
    pub fn place_of(&self, grid: Grid) -> Option<usize> {
        match &self.index {
            Index::Hashed(hashed) => hashed.place_of(grid),
            Index::Marks(marks) => marks.place_of(grid),
        }
    }

    pub fn places(&self) -> usize {
        match &self.index {
            Index::Hashed(hashed) => hashed.places(),
            Index::Marks(marks) => marks.places(),
        }
    }

    /// Hands the backward entries from `first` on to the forward side, so that it no longer meets them.
    pub fn turn_forward(&mut self, first: usize) {
        for index in first..self.entries.len() {
            let entry = self.entries[index];
            match &mut self.index {
                Index::Hashed(hashed) => hashed.turn_forward(entry),
                Index::Marks(marks) => marks.turn_forward(entry),
            }
            self.entries[index] = Entry::new(entry.grid(), Side::Forward, 0);
        }
    }

    /// Does a step of growth if one is due. While it answers `true`, nothing may be inserted.
    #[inline(always)]
    pub fn grow_if_crowded(&mut self) -> Result<bool, OutOfMemory> {
        match &mut self.index {
            Index::Marks(_) => Ok(false),
            Index::Hashed(hashed) if self.entries.len() < self.marks_from => {
                hashed.grow_if_crowded(&self.entries)
            }
            Index::Hashed(_) => self.change_to_marks().map(|()| true),
        }
    }

    #[cold]
    fn change_to_marks(&mut self) -> Result<(), OutOfMemory> {
        let mut marks = Marks::new(&self.viable, &self.memory)?;
        for index in 0..self.entries.len() {
            marks.sift(&mut [self.entries[index]], &self.viable)?;
        }
        self.index = Index::Marks(marks);
        Ok(())
    }
}
