//! A board with the blocks' places left open: only which blocks lie in each row and column, and the walls.

use crate::sliding::generate::Frame;
use crate::sliding::model::{Axis, Cell, Rect};

pub(super) const MAX_SIDE: i32 = 6;
const MAX_LANES: usize = 2 * MAX_SIDE as usize;

/// The lengths of the blocks that a lane may hold, in order. More would fill a lane of six.
pub(super) const CREWS: [&[i32]; 6] = [&[], &[2], &[3], &[2, 2], &[2, 3], &[3, 2]];

/// The cells of a small board, as bits: eight to a row.
pub(super) fn bit(Cell { x, y }: Cell) -> u64 {
    1 << (8 * y + x)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Roster {
    /// An index into [`CREWS`] for each of [`Frame::lanes`].
    pub crews: [u8; MAX_LANES],
    pub walls: u64,
}

impl Roster {
    pub const EMPTY: Self = Self { crews: [0; MAX_LANES], walls: 0 };

    pub fn cells_filled(&self) -> i32 {
        let blocks: i32 = self.crews.iter().flat_map(|&crew| CREWS[crew as usize]).sum();
        blocks + self.walls.count_ones() as i32
    }
}

/// A row or a column.
#[derive(Clone, Copy)]
pub(super) struct Lane {
    pub axis: Axis,
    pub first: Cell,
    pub length: i32,
}

impl Lane {
    pub fn cell(self, offset: i32) -> Cell {
        self.first.shifted(self.axis, offset)
    }

    pub fn block(self, offset: i32, length: i32) -> Rect {
        let (width, height) = if self.axis == Axis::X { (length, 1) } else { (1, length) };
        Rect { x: 0, y: 0, width, height }.at(self.cell(offset))
    }
}

impl Frame {
    /// The target's row first. Then columns and rows take turns, so that crossing lanes are close in the list.
    pub(super) fn lanes(&self) -> Vec<Lane> {
        let Rect { width, height, .. } = self.area;
        let row = |y| Lane { axis: Axis::X, first: Cell { x: 0, y }, length: width };
        let column = |x| Lane { axis: Axis::Y, first: Cell { x, y: 0 }, length: height };
        let mut lanes = vec![row(self.goal.y)];
        for step in 1..=MAX_SIDE {
            lanes.extend((step <= width).then(|| column(width - step)));
            lanes.extend((step < height).then(|| row((self.goal.y + step) % height)));
        }
        lanes
    }
}
